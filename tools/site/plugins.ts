// How esbuild follows the imports of a page, a worker or a thumbnail.
import {readFileSync} from "node:fs";
import {dirname, join, relative, resolve, sep} from "node:path";
import type {Loader, Plugin} from "esbuild";
import {MAYBE_OLD_PATH, firstReleaseModule, firstReleasePath} from "../first-release/resolve.js";
import {home} from "../home.js";
import {type WorkerEntry, workersIn} from "./page-imports.js";
import {applyEdits, isReplaced, nodesIn, parse, pathIn, replacing} from "./syntax.js";

/** A page's cells have these without importing them, so a bundle uses the page's copy. */
const SHARED = ["d3", "htl", "@observablehq/plot", "@observablehq/inputs"];
/** Framework has these built in. */
export const BUILT_IN = /^(observablehq:|https?:|npm:@observablehq\/(stdlib|runtime|tex)$)/;

/** Imports are written as Framework allows: `npm:name`, a bare name, a relative path, or a path from src/. */
export function frameworkImports({inPage}: {inPage: boolean}): Plugin {
  return {
    name: "framework-imports",
    setup(bundler) {
      bundler.onResolve({filter: BUILT_IN}, ({path}) => ({path, external: true}));
      bundler.onResolve({filter: new RegExp(`^(npm:|(${SHARED.join("|")})$)`)}, ({path, kind, resolveDir}) => {
        const name = path.replace(/^npm:/, "").replace(/(?<=.)@[^/]*|\/\+esm$/g, "");
        if (inPage && SHARED.includes(name)) return {path: `npm:${name}`, external: true};
        return name === path ? null : bundler.resolve(name, {kind, resolveDir});
      });
      bundler.onResolve({filter: /^\//}, ({path, kind}) =>
        path.startsWith(home) || path.startsWith(resolve("."))
          ? null
          : bundler.resolve(`.${path}`, {kind, resolveDir: resolve("src")})
      );
    }
  };
}

/** The paths that pages imported in the first release lead to where their names are kept today. */
export const firstReleaseImports: Plugin = {
  name: "first-release",
  setup(bundler) {
    // esbuild waits for a plugin's answer at each import that matches, so the filter is as narrow as it can be.
    bundler.onResolve({filter: MAYBE_OLD_PATH}, ({path, resolveDir}) => {
      const old = firstReleasePath(path, resolveDir);
      return old === undefined ? null : {path: old, namespace: "first-release", sideEffects: false};
    });
    bundler.onLoad({filter: /./, namespace: "first-release"}, ({path}) => ({
      contents: firstReleaseModule(path),
      resolveDir: join(home, "src/components")
    }));
  }
};

/**
 * A bundle does not lie where its sources did. So each `jobsOf` is pointed at its worker, which is passed to `onWorker`,
 * and each file that a module names is given by its path from src/, which is passed to `onFile`.
 */
export function movedPaths(onWorker: (worker: WorkerEntry) => void, onFile?: (path: string) => void): Plugin {
  return {
    name: "moved-paths",
    setup(bundler) {
      bundler.onLoad({filter: /\.[jt]sx?$/, namespace: "file"}, ({path}) => {
        const isOwn = path.startsWith(resolve("src") + sep);
        if (!isOwn && !path.startsWith(join(home, "src") + sep)) return null;
        const code = readFileSync(path, "utf8");
        if (!/jobsOf|FileAttachment|import\.meta\.resolve/.test(code)) return null;
        const script = parse(code, path);
        const {edits, workers} = workersIn(script, path);
        workers.forEach(onWorker);
        for (const node of isOwn ? nodesIn(script) : []) {
          const named = pathIn(node, "FileAttachment", "import.meta.resolve");
          if (named === undefined || /^\w+:/.test(named) || isReplaced(node, edits)) continue;
          const file = named.startsWith("/") ? join("src", named) : resolve(dirname(path), named);
          const fromSource = relative("src", file).replaceAll(sep, "/");
          if (pathIn(node, "FileAttachment")) onFile?.(fromSource);
          edits.push(replacing(node, `${node.getChildAt(0).getText()}(${JSON.stringify(`/${fromSource}`)})`));
        }
        return {contents: applyEdits(code, edits), loader: path.split(".").at(-1) as Loader};
      });
    }
  };
}
