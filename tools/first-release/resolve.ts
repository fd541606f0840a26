// The first release had no public kit, so its pages import files under src/components. paths.json is the one table of
// those paths: for each, it gives the files that hold its names today, and what each name is called there.
import {existsSync, readFileSync} from "node:fs";
import {join, posix, relative, resolve, sep} from "node:path";
import {home, isBook, sourceFile} from "../home.js";

interface Paths {
  /** By old path and then by today's file: the names, as in an export clause, or "*" for all. */
  imports: Record<string, Record<string, string>>;
  /** By the old file and the name that an excerpt gives: today's file. */
  excerpts: Record<string, string>;
  /** A page must have only one copy of these, so the table is used even if the project has kept the old file. */
  replaced: string[];
}

const {imports, excerpts, replaced} = JSON.parse(
  readFileSync(join(home, "tools/first-release/paths.json"), "utf8")
) as Paths;

/** An import can lead to one of the old paths only if it is relative and ends in that path's file name. */
export const MAYBE_OLD_PATH = RegExp(
  `^\\.(.*/)?(${[...new Set(Object.keys(imports).map((path) => posix.basename(path)))].join("|")})$`
);

export const isReplaced = (path: string): boolean => replaced.includes(path);

/** The entry of the table that an import asks for, if any. A file that the project really has comes first. */
export function firstReleasePath(specifier: string, folder: string): string | undefined {
  if (!/^[./]/.test(specifier)) return undefined;
  const target = specifier.startsWith("/") ? resolve(join("src", specifier)) : resolve(folder, specifier);
  const path = relative("src/components", target).replaceAll(sep, "/");
  const exists = [target, target.replace(/\.js$/, ".ts")].some(existsSync);
  // In the book itself, these paths are those of today's files.
  if (exists && isBook) return undefined;
  return Object.hasOwn(imports, path) && (!exists || isReplaced(path)) ? path : undefined;
}

/** The module that stands in for an old path. Its own paths start from Cellwork's src/components. */
export function firstReleaseModule(path: string): string {
  const lines = Object.entries(imports[path]).map(([file, names]) => {
    return `export ${names === "*" ? names : `{${names}}`} from "./${file}";`;
  });
  return lines.join("\n");
}

/** Whether the table has all of these names under an old path. */
export function isInTable(path: string, names: string[]): boolean {
  const clauses = Object.values(imports[path] ?? {}).flatMap((clause) => clause.split(", "));
  const known = clauses.map((clause) => clause.split(" ").at(-1));
  return known.includes("*") || (known.length > 0 && names.every((name) => known.includes(name)));
}

/** Whether Cellwork still has a function that a page quotes. */
export function canQuote(file: string, name: string): boolean {
  const path = join(home, "src/components", excerpts[`${file} ${name}`] ?? file);
  return existsSync(path) && new RegExp(`\\b(function\\*?|fn) ${name}\\b`).test(readFileSync(path, "utf8"));
}

/** The file from which to quote a function, given its path under src/components. */
export function quotedFile(file: string, name: string): string {
  const isOwn = !isBook && existsSync(join("src/components", file));
  return sourceFile(`components/${isOwn ? file : (excerpts[`${file} ${name}`] ?? file)}`);
}
