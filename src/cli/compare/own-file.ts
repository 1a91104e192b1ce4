// Compiles a user's file to JS and to WASM, and finds the functions that it exports.
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Builds, OwnFunction } from "../../compare/functions.js";
import { decimal, integer } from "../arguments.js";
import { UsageError } from "../failure.js";
import { plural } from "../plural.js";
import { readText } from "./files.js";

type Asc = typeof import("assemblyscript/asc");
type Esbuild = typeof import("esbuild");

/** The minimal runtime, like the stub, adds nothing to hot loops; but it can free memory between calls. */
const ASC_FLAGS = "-O3 --noAssert --uncheckedBehavior always --runtime minimal --bindings raw --noColors".split(" ");

const INTEGER_TYPE = /^[iu](8|16|32|64|size)$/;
const NUMBER_TYPE = /^([iu](8|16|32|64|size)|f32|f64|bool)$/;

interface Signature {
  name: string;
  parameters: { name: string; type: string; optional: boolean }[];
  returns: string;
}

async function loadCompilers(): Promise<{ asc: Asc; esbuild: Esbuild }> {
  const [asc, esbuild] = await Promise.allSettled([import("assemblyscript/asc"), import("esbuild")]);
  if (asc.status === "fulfilled" && esbuild.status === "fulfilled") return { asc: asc.value, esbuild: esbuild.value };
  const failures = Object.entries({ assemblyscript: asc, esbuild }).filter(([, { status }]) => status === "rejected");
  const missing = failures.map(([name]) => name);
  throw new Error(
    `comparing your own file needs ${missing.join(" and ")}, installed beside tightloop: npm install --save-dev ${missing.join(" ")}`,
  );
}

/** Gives asc's output files by their extensions. */
async function runAsc(asc: Asc, path: string, flags: string[] = []): Promise<Record<string, string | Uint8Array>> {
  const outputs: Record<string, string | Uint8Array> = {};
  const { error, stderr } = await asc.main(
    [relative(".", path), "--outFile", "out.wasm", "--textFile", "out.wat", ...ASC_FLAGS, ...flags],
    {
      // An asconfig.json that happens to be here is for some other build.
      readFile: (name, folder) =>
        name.endsWith("asconfig.json") ? null : readText(resolve(folder, name)).catch(() => null),
      writeFile(name, contents) {
        outputs[name.slice(name.lastIndexOf("out.") + "out.".length)] = contents;
      },
    },
  );
  if (!error) return outputs;
  const messages = stderr
    .toString()
    .replace(/^FAILURE .*/m, "")
    .replace(/ in (\S.*)\((\d+),(\d+)\)$/gm, " in $1:$2:$3")
    .trim();
  throw new UsageError(`${path} does not compile as AssemblyScript:\n\n${messages || error.message}`);
}

/** The declarations that asc writes give each parameter's and each result's true type in a doc comment. */
function readSignatures(declarations: string): Signature[] {
  const functions = declarations.matchAll(/\/\*\*((?:(?!\*\/).)*)\*\/\s*export function ([^(]+)\(([^)]*)\)/gs);
  return [...functions].map(([, comment, name, list]) => ({
    name,
    parameters: [...comment.matchAll(/@param (\S+) `(.*)`/g)].map(([, name, type], i) => ({
      name,
      type,
      optional: list.split(",")[i].includes("?"),
    })),
    returns: /@returns `(.*)`/.exec(comment)?.[1] ?? "void",
  }));
}

/** A JS module that exports the WASM functions through asc's own bindings, as a user's program would call them. */
function wasmModuleSource(bindings: string, bytes: Uint8Array, signatures: Signature[], allocates: boolean): string {
  const exported = signatures.map(({ name, parameters }, i) => {
    // The bindings leave this out where all the parameters are numbers.
    const before = parameters.some(({ optional }) => optional) ? "wasm.__setArgumentsLength(args.length);" : "";
    const after = allocates ? "wasm.__collect();" : "";
    const wrapped = `(...args) => { ${before} const answer = wasm.${name}(...args); ${after} return answer; }`;
    return `const f${i} = ${before || after ? wrapped : `wasm.${name}`}; export { f${i} as ${name} };`;
  });
  return `${bindings.replace("export async function instantiate", "async function instantiate")}
const wasm = await instantiate(new WebAssembly.Module(Buffer.from("${Buffer.from(bytes).toString("base64")}", "base64")), {});
${exported.join("\n")}`;
}

async function buildWasm(asc: Asc, path: string): Promise<{ source: string; signatures: Signature[] }> {
  const plain = await runAsc(asc, path);
  const signatures = readSignatures(String(plain["d.ts"]));
  const allocates = String(plain.wat).includes("memory.grow");
  const { js, wasm } = allocates ? await runAsc(asc, path, ["--exportRuntime"]) : plain;
  return { source: wasmModuleSource(String(js), wasm as Uint8Array, signatures, allocates), signatures };
}

/** AssemblyScript's portable library gives JS `i32()`, `unchecked()` and their kin. */
async function buildJs(esbuild: Esbuild, path: string): Promise<string> {
  const portableLibrary = fileURLToPath(import.meta.resolve("assemblyscript/std/portable/index.js"));
  try {
    const { outputFiles } = await esbuild.build({
      entryPoints: [resolve(path)],
      inject: [portableLibrary],
      bundle: true,
      format: "esm",
      // Bundling turns each top-level const into a var, which V8 cannot fold. This inlines them first.
      minifySyntax: true,
      write: false,
      logLevel: "silent",
      tsconfigRaw: {},
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new UsageError(`${path} does not compile to JS: ${(error as Error).message}`);
  }
}

function readArgument(text: string): number {
  return /\.|e-/i.test(text) ? decimal(text) : integer(text);
}

function whyUnfit({ parameters, returns }: Signature, args: number[]): string | undefined {
  const other = parameters.find(({ type }) => !NUMBER_TYPE.test(type));
  if (other) return `its parameter ${other.name} is not a number`;
  if (returns === "void") return "it returns nothing that could be checked";
  const needed = parameters.filter(({ optional }) => !optional).map(({ name }) => name);
  if (args.length < needed.length)
    return `it needs ${plural(needed.length, "number")} from --args: ${needed.join(", ")}`;
  const whole = parameters.find(({ type }, i) => INTEGER_TYPE.test(type) && !Number.isInteger(args[i] ?? 0));
  return whole && `its parameter ${whole.name} is an ${whole.type}, which cannot take a fraction`;
}

function callOf(signature: Signature, allArgs: number[]): OwnFunction {
  const { name, parameters, returns } = signature;
  const args = allArgs.slice(0, parameters.length);
  const unfit = whyUnfit(signature, args);
  const wasmArgs = unfit ? [] : args.map((value, i) => (/^[iu]64$/.test(parameters[i].type) ? BigInt(value) : value));
  return { name, args, wasmArgs, returns, unfit };
}

const asUrl = (source: string): string => `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;

export async function compileOwnFile(
  path: string,
  argTexts: string[],
): Promise<{ functions: OwnFunction[]; builds: Builds }> {
  const args = argTexts.map(readArgument);
  // Reports a missing file before the slow part.
  await readText(path);
  const { asc, esbuild } = await loadCompilers();
  const { source, signatures } = await buildWasm(asc, path);
  const functions = signatures.map((signature) => callOf(signature, args));
  if (functions.length === 0) throw new UsageError(`${path} exports no function`);
  if (functions.every(({ unfit }) => unfit)) {
    throw new UsageError(functions.map(({ name, unfit }) => `cannot time ${name}: ${unfit}`).join("\n"));
  }
  const most = Math.max(...signatures.map(({ parameters }) => parameters.length));
  if (args.length > most)
    throw new UsageError(
      `--args has ${plural(args.length, "number")}, but no function in ${path} takes more than ${most}`,
    );
  return { functions, builds: { js: asUrl(await buildJs(esbuild, path)), wasm: asUrl(source) } };
}
