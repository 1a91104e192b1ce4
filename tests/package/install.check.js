import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { scratchFolder } from "../support/cli.js";
import { sh } from "./shell.js";
import { SMOKE_ANSWERS } from "./smoke-answers.js";

const app = inject("app");

function expectUsable(folder) {
  expect(sh("npx --no tightloop queens 12", folder)).toBe("14200\n");
  expect(sh(`node -p "require('tightloop').countQueens(8)"`, folder)).toBe("92\n");
  expect(sh(`node -e "import('tightloop/primes').then((t) => console.log(t.countPrimes(1000)))"`, folder)).toBe(
    "168\n",
  );
}

describe("from npm pack", () => {
  test("npx, import and require work", () => expectUsable(app));

  // More hosts: RUNTIMES="deno run -A,bun" npm run test:package
  test.each(["node", ...(process.env.RUNTIMES?.split(",") ?? [])])("the smoke test passes on %s", (runtime) => {
    expect(sh(`${runtime} smoke.mjs`, app)).toBe(`${SMOKE_ANSWERS}\n`);
  });

  test("without the optional packages, a cluster says what to install", () => {
    const args = ["node_modules/.bin/tightloop", "queens", "12", "--redis", "redis://127.0.0.1"];
    const result = spawnSync(process.execPath, args, { cwd: app, encoding: "utf8" });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("npm install bullmq ioredis") });
  });

  test.each(["nodenext", "preserve"])("the types compile under %s, with no other package's types", (module) => {
    const subpaths = ["", "/parallel", "/cluster", "/compare"];
    const imports = subpaths.map((subpath, i) => `export * as part${i} from "tightloop${subpath}";\n`);
    const use = `import { countPrimes } from "tightloop/primes";\nexport const count: bigint = countPrimes(10n);\n`;
    writeFileSync(join(app, "typed.mts"), imports.join("") + use);
    expect(
      sh(`"${resolve("node_modules/.bin/tsc")}" --noEmit --strict --module ${module} typed.mts || true`, app),
    ).toBe("");
  });

  test("publint finds nothing wrong", () => {
    expect(sh(`npx publint run "${inject("tarball")}" --strict`)).not.toMatch(/Errors|Warnings/);
  });
});

describe("from a git URL", () => {
  let repository;
  beforeAll(() => {
    repository = mkdtempSync(join(tmpdir(), "tightloop-"));
    const files = sh("git ls-files --cached --others --exclude-standard").trim().split("\n");
    for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(repository, file));
    sh("git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test", repository);
  });
  afterAll(() => rmSync(repository, { recursive: true }));

  test("npx, import and require work", () => {
    const folder = scratchFolder();
    sh(`npm init -y && npm install "git+file://${repository}"`, folder);
    expectUsable(folder);
  });

  test("a global install works", () => {
    const prefix = scratchFolder();
    sh(`npm install -g --install-links --prefix "${prefix}" "git+file://${repository}"`, prefix);
    expect(sh("bin/tightloop queens 12", prefix)).toBe("14200\n");
  });
});
