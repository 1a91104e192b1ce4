// Writes the cell data of an RLE file, with assembly/life/rle.ts.
import { MAX_RUN } from "../limits.js";
import type { Region } from "../region.js";
import { BATCH_LENGTH, type Segments } from "../segments.js";
import { Workspace } from "../workspace.js";
import type { TextBuilder } from "./text-builder.js";

/** It holds no universe, so it is not disturbed by listing one's cells. */
let workspace: Workspace | undefined;

/** For segments that come row by row. */
export function writeRleData(text: TextBuilder, batches: Iterable<Segments>, { x, y }: Region): void {
  workspace ??= new Workspace();
  const { kernel, numbers } = workspace;
  const address = kernel.startRle(x, y, MAX_RUN);
  let length = 0;
  for (const segments of batches) {
    for (let i = 0; i < segments.length; i++) {
      numbers[length++] = segments[i];
      if (length < BATCH_LENGTH) continue;
      text.putCodes(workspace.view(address, kernel.writeRle(length / 3, false)));
      length = 0;
    }
  }
  text.putCodes(workspace.view(address, kernel.writeRle(length / 3, true)));
}
