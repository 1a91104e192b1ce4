// Compiles each folder of assembly/ that has an index.ts to build/<target>/<folder>.wasm.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const kernelNames = readdirSync("assembly").filter((name) => existsSync(`assembly/${name}/index.ts`));

/** @param {string} folder */
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file)));

/** @param {string} file */
const modifiedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The text that importing a .wasm file gives. @param {string} file */
export const inlineKernel = (file) => JSON.stringify([...readFileSync(file)]);

/** @param {"release" | "checked"} target */
export async function compileKernels(target) {
  for (const name of kernelNames) {
    const output = `build/${target}/${name}.wasm`;
    const inputs = [
      "asconfig.json",
      "package-lock.json",
      ...filesIn("assembly/shared"),
      ...filesIn(`assembly/${name}`),
    ];
    if (inputs.every((input) => modifiedAt(input) < modifiedAt(output))) continue;
    const asc = await import("assemblyscript/asc");
    const args = [`assembly/${name}/index.ts`, "--target", target, "--outFile", output];
    const { error } = await asc.main(args, { stderr: process.stderr });
    if (error) throw error;
  }
}
