// npm runs this after `npm ci`, before `npm pack`, and when installing from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// A global install from git gets here without the dev dependencies, and hands its --global down to us.
if (!existsSync("node_modules/assemblyscript")) {
  execSync("npm ci --include=dev --ignore-scripts --global=false --location=project --prefix=.", { stdio: "inherit" });
}
await import("./build.js");
