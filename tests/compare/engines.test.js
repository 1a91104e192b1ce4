import { expect, test, vi } from "vitest";
import { Engines } from "../../src/compare/engines.ts";

test("an engine that gives no answer is ended, and the next request gets a new one", async () => {
  const terminate = vi.fn();
  const startEngine = vi
    .fn(({ onReply }) => ({ post: () => onReply({ ms: 1, checksum: 7 }), terminate }))
    .mockReturnValueOnce({ post() {}, terminate });
  const engines = new Engines({ startEngine }, { isolate: true, patienceMs: 1 });
  const ask = () => engines.ask("mine", { type: "sample", durationMs: 1 });

  await expect(ask()).rejects.toThrow(/^no answer within/);
  expect(terminate).toHaveBeenCalledOnce();
  await expect(ask()).resolves.toEqual({ ms: 1, checksum: 7 });
});
