// Writes lib/: the library with its types, the command line, and the lockfile that a course starts from.
import {execFileSync} from "node:child_process";
import {copyFileSync, rmSync} from "node:fs";
import {build} from "esbuild";
import {LOCKFILE} from "../home.js";

rmSync("lib", {recursive: true, force: true});
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.lib.json"], {stdio: "inherit"});
await build({
  entryPoints: ["tools/package/cli.ts"],
  outfile: "lib/cli.js",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm"
});
copyFileSync("package-lock.json", LOCKFILE);
