// Works out, from a built site's own files, which packages it carries.
import {existsSync, readFileSync} from "node:fs";
import {basename, join, posix} from "node:path";
import {fonts} from "../site/fonts.js";
import {packageOf, packagesBundledIn} from "../bundle.js";
import {manifestOf} from "./licence.js";

const FRAMEWORK = "node_modules/@observablehq/framework";
/** What Framework builds into each part of its client. */
const CLIENT: Record<string, string[]> = {
  "_observablehq/runtime.": ["@observablehq/runtime", "@observablehq/inspector", "isoformat"],
  "_observablehq/search.": ["minisearch"],
  "_observablehq/stdlib/inputs.": ["@observablehq/inputs", "isoformat"]
};

/** The folders of the packages whose code is in one of the site's files. */
export function librariesIn(site: string, path: string): string[] {
  const folders = /\.(js|json|html|txt)$/.test(path) ? packagesBundledIn(readFileSync(join(site, path), "utf8")) : [];
  const name = /^_npm\/((?:@[^/]+\/)?[^/@]+)@/.exec(path)?.[1];
  if (name) folders.push(...locate(name, "."));
  if (path.startsWith("_observablehq/")) folders.push(FRAMEWORK);
  for (const [start, names] of Object.entries(CLIENT)) {
    if (path.startsWith(start)) folders.push(...names.flatMap((part) => locate(part, FRAMEWORK)));
  }
  return withDependencies(folders);
}

/** The folder of the package that a file comes from, if it is a font. */
export function fontsIn(path: string): string[] {
  return packageOf(fonts[basename(path)] ?? "");
}

/** A package may come with its dependencies built in, where no bundler sees them, so they are credited with it. */
function withDependencies(folders: string[]): string[] {
  const found = new Set(folders);
  for (const folder of found) {
    const {bin, dependencies = {}} = manifestOf(folder);
    // Where a package has a command, they are mostly that command's.
    if (bin) continue;
    for (const name of Object.keys(dependencies).filter((name) => !name.startsWith("@types/"))) {
      for (const dependency of locate(name, folder)) found.add(dependency);
    }
  }
  return [...found];
}

/** Where Node would find a package from a folder, if anywhere. */
function locate(name: string, from: string): string[] {
  const folder = posix.join(from, "node_modules", name);
  if (existsSync(folder)) return [folder];
  return from === "." ? [] : locate(name, posix.dirname(from));
}
