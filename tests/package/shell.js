import { execSync } from "node:child_process";

/** Without what `npm run` adds, so that nothing of this checkout leaks into an install. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
);
env.PATH = env.PATH.replace(/[^:]*node_modules[^:]*:/g, "");
env.NO_COLOR = "1";
delete env.FORCE_COLOR;

export const sh = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
