import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sh } from "./shell.js";

/** Packs the package, and installs the tarball in an empty folder, once for all the checks. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "tightloop-"));
  const tarball = join(folder, sh(`npm pack --silent --pack-destination "${folder}"`).trim().split("\n").at(-1));
  const app = join(folder, "app");
  mkdirSync(app);
  sh(`npm init -y && npm pkg set type=module && npm install "${tarball}"`, app);
  cpSync("tests/package/smoke.js", join(app, "smoke.mjs"));
  provide("tarball", tarball);
  provide("app", app);
  return () => rmSync(folder, { recursive: true });
}
