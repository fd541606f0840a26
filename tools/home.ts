// The copy of Cellwork that is running, whether it is a checkout or an installed package. The project that it works
// on, which is the book or a course, is the current folder.
import {existsSync, readFileSync} from "node:fs";
import {createRequire} from "node:module";
import {dirname, join, resolve} from "node:path";

export interface Manifest {
  version: string;
  license: string;
  engines: object;
  bin: object;
  files: string[];
  exports: Record<string, string | Record<string, string>>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
  /** The development packages that are needed to build a site. A program that only imports Cellwork gets none of them. */
  courseDependencies: string[];
}

export const home = dirname(createRequire(import.meta.url).resolve("cellwork/package.json"));
export const manifest = JSON.parse(readFileSync(join(home, "package.json"), "utf8")) as Manifest;
export const isBook = resolve(".") === home;

/** Under this condition, the package's entries lead to their TypeScript and not to lib/. */
export const SOURCE_CONDITION = "cellwork-source";

/** npm leaves a lockfile out of a package, so the build copies it here, for courses. */
export const LOCKFILE = "lib/course-lock.json";

/** Where a course records what Cellwork gave it. */
export const ORIGIN = "vendor/origin.json";

/** A file under src/: the project's own if it has one, and otherwise Cellwork's. */
export function sourceFile(path: string): string {
  return existsSync(join("src", path)) ? join("src", path) : join(home, "src", path);
}
