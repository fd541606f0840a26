// The notebook's sandbox can load nothing, so its whole program is bundled as one script, which the page hands to it.
import {createHash} from "node:crypto";
import {join} from "node:path";
import type {BuildOptions, Plugin} from "esbuild";
import {home} from "../home.js";
import type {Entry} from "./page-imports.js";

export const KERNEL: Entry = {
  path: "/data/notebook-kernel.txt",
  file: join(home, "src/components/notebook/kernel/entry.ts"),
  contents: 'export * from "./main.js";'
};

/** htl parses each listener as a placeholder, onclick="::1", which the sandbox's policy would report as a script. */
const PLACEHOLDERS = Array.from({length: 64}, (_, index) => createHash("sha256").update(`::${index}`).digest("base64"));

export function kernelOptions(): BuildOptions {
  return {
    format: "iife",
    globalName: "kernel",
    define: {HTL_PLACEHOLDERS: JSON.stringify(PLACEHOLDERS.map((hash) => `'sha256-${hash}'`).join(" "))},
    loader: {".css": "text"},
    plugins: [
      withoutTypeScript({required: true}),
      // Code that is quoted in a Markdown cell stays plain, which saves a parser for each language.
      leaveOut("highlighter", /\/highlight\.js$/, "export function highlight() {}"),
      // notebook-kit loads packages from a CDN, each when it is first used. Only the one that reads CSV is bundled.
      {
        name: "d3-dsv",
        setup: (bundler) =>
          bundler.onResolve({filter: /^https:.*\/d3-dsv\//}, ({kind}) =>
            bundler.resolve("d3-dsv", {kind, resolveDir: home})
          )
      },
      leaveOut(
        "network",
        /^https:|^\.\/(dot|duckdb|inputs|leaflet|mapboxgl|mermaid|tex|vega-lite|xlsx|zip)\.js$/,
        `throw new Error("this needs a package that the notebook does not have"); module.exports = {};`
      )
    ]
  };
}

/** The compiler is over 3 MB. notebook-kit reads these two of its tables as soon as it loads. */
export function withoutTypeScript({required}: {required: boolean}): Plugin {
  return leaveOut("compiler", /^typescript$/, "module.exports = {ModuleKind: {}, ScriptTarget: {}};", required);
}

/** Replaces some of notebook-kit's imports. If it is `required` and finds none, the bundle fails. */
function leaveOut(name: string, filter: RegExp, contents: string, required = true): Plugin {
  return {
    name,
    setup(bundler) {
      let found = false;
      bundler.onResolve({filter}, ({path, importer}) => {
        if (!importer.includes("notebook-kit")) return null;
        found = true;
        return {path, namespace: name};
      });
      bundler.onLoad({filter: /./, namespace: name}, () => ({contents}));
      bundler.onEnd(({errors}) => {
        if (required && !found && errors.length === 0)
          throw new Error(`notebook-kit no longer imports its ${name} as ${filter}`);
      });
    }
  };
}
