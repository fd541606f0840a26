// Bundles code for the site. Each bundle ends with a comment that names the packages in it, for the site's notices.
import {mkdirSync, writeFileSync} from "node:fs";
import {dirname} from "node:path";
import {type BuildOptions, build} from "esbuild";
import {SOURCE_CONDITION} from "./home.js";

const STAMP = /\/\*! packages: (node_modules\/[^*]*) \*\//g;

export interface Output {
  path: string;
  text: string;
  /** All the files that were read to make this bundle. */
  inputs: string[];
}

const DEFAULTS: BuildOptions = {
  bundle: true,
  minify: true,
  logLevel: "error",
  // Framework parses no later JavaScript than this.
  target: "es2022",
  conditions: [SOURCE_CONDITION, "module"],
  // Cellwork's source is compiled alike in the book and in a course, whatever their tsconfig.json says.
  tsconfigRaw: {compilerOptions: {useDefineForClassFields: true}}
};

/** Takes esbuild's options, and gives the files without writing them. */
export async function bundle(options: BuildOptions): Promise<Output[]> {
  const {outputFiles, metafile} = await build({...DEFAULTS, ...options, write: false, metafile: true});
  const outputs = Object.values(metafile.outputs);
  return outputFiles.map(({path, text}, index) => {
    const used = Object.entries(outputs[index].inputs).filter(([, {bytesInOutput}]) => bytesInOutput > 0);
    const packages = new Set(used.flatMap(([input]) => packageOf(input)));
    const stamp = packages.size > 0 ? `/*! packages: ${[...packages].sort().join(" ")} */\n` : "";
    return {path, text: text + stamp, inputs: Object.keys(metafile.inputs)};
  });
}

export async function bundleToDisk(options: BuildOptions): Promise<void> {
  for (const {path, text} of await bundle(options)) {
    mkdirSync(dirname(path), {recursive: true});
    writeFileSync(path, text);
  }
}

/** The folder of the innermost package that a path lies in, if any. */
export function packageOf(path: string): string[] {
  return /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path) ?? [];
}

/** The folders of the packages that were bundled into some text. */
export function packagesBundledIn(text: string): string[] {
  return [...text.matchAll(STAMP)].flatMap(([, folders]) => folders.split(" "));
}
