// Writes lib/: the library with its types, the kit's stylesheet, the command line, and the lockfile for courses.
import {execFileSync} from "node:child_process";
import {copyFileSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {basename, dirname, join} from "node:path";
import {build} from "esbuild";
import {LOCKFILE} from "../home.js";
import {filesIn} from "../site/files.js";
import {paletteStyles} from "../site/html.js";
import {applyEdits, jobModulesIn, parse, replacing} from "../site/syntax.js";

rmSync("lib", {recursive: true, force: true});
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.lib.json"], {stdio: "inherit"});
for (const path of filesIn("lib")) if (path.endsWith(".js")) addWorkers(join("lib", path));
await build({
  entryPoints: ["src/styles/kit.css"],
  outfile: "lib/kit.css",
  bundle: true,
  banner: {css: paletteStyles()}
});
await build({
  entryPoints: ["tools/package/cli.ts"],
  outfile: "lib/cli.js",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm"
});
copyFileSync("package-lock.json", LOCKFILE);

/** Gives each module of jobs a worker's script, and starts it in the form that Vite and other bundlers recognise. */
function addWorkers(file: string): void {
  const code = readFileSync(file, "utf8");
  if (!code.includes("jobsOf(")) return;
  const edits = jobModulesIn(parse(code, file)).map(({node, specifier}) => {
    const worker = specifier.replace(/\.js$/, ".worker.js");
    writeFileSync(
      join(dirname(file), worker),
      `import {serveJobs} from "cellwork/worker";\nimport * as jobs from "./${basename(specifier)}";\n\nserveJobs(jobs);\n`
    );
    return replacing(node, `() => new Worker(new URL("${worker}", import.meta.url), {type: "module"})`);
  });
  writeFileSync(file, applyEdits(code, edits));
}
