// A course of the first release is a copy of all of Cellwork's source, which its teacher may have changed anywhere. An
// upgrade keeps as much of that copy as the teacher's work needs, and no more. course.json lists what the copy held.
import {existsSync, readFileSync} from "node:fs";
import {join, posix} from "node:path";
import {home} from "../home.js";
import {canQuote, isInTable, isReplaced} from "./resolve.js";

export const FIRST_RELEASE = JSON.parse(readFileSync(join(home, "tools/first-release/course.json"), "utf8")) as {
  version: string;
  files: Record<string, string>;
  scripts: Record<string, string>;
  dependencies: string[];
  unchecked?: undefined;
};

const COMPONENTS = "src/components/";
/** An upgrade runs where no compiler is installed, so imports are found by pattern. Those of types alone are skipped. */
const IMPORT =
  /\b(?:import|export)\s+(?!type\b)([^;"'`()=]*?)\s*from\s*["']([^"']+)["']|\bimport(?:\.meta\.resolve)?\s*\(?\s*["']([^"']+)["']/g;
const EXCERPT = /^```excerpt\s+(\S+)\s+(\w+)/gm;

interface Import {
  /** A file of the course, or the name of a package. */
  target: string;
  isFile: boolean;
  /** Whether today's Cellwork has all that it asks for. */
  isSupplied: boolean;
}

interface InUse {
  /** The files that must stay as they are. */
  files: Set<string>;
  /** The packages that those files import. */
  packages: Set<string>;
  /** Whether a file is one of the first release's that nothing will read. */
  isObsolete(path: string): boolean;
}

export function copiedCodeInUse(folder: string, teachers: string[], untouched: Set<string>): InUse {
  const imports = new Map([...teachers, ...untouched].map((path) => [path, importsOf(folder, path)]));
  const filesOf = (path: string): Import[] => imports.get(path)?.filter(({isFile}) => isFile) ?? [];

  // A change reaches every file that imports the changed one, however indirectly.
  const affected = new Set(teachers.filter((path) => path.startsWith(COMPONENTS)));
  for (const changed of affected) {
    for (const path of imports.keys()) if (filesOf(path).some(({target}) => target === changed)) affected.add(path);
  }

  const isCopied = (path: string): boolean => path in FIRST_RELEASE.files && !path.endsWith(".md");
  const isPage = (path: string): boolean => path.startsWith("src/") && path.endsWith(".md");
  const isOwnWork = (path: string): boolean =>
    path.startsWith("src/") && !(isCopied(path) && path.startsWith(COMPONENTS));
  const files = new Set([...teachers.filter(isOwnWork), ...[...affected].filter(isPage)]);
  for (const path of files) {
    // Old code is not mixed with today's, and a data loader runs without the table.
    const canUseTable = !isCopied(path) && (isPage(path) || path.startsWith(COMPONENTS));
    for (const {target, isSupplied} of filesOf(path)) {
      if (!canUseTable || !isSupplied || affected.has(target)) files.add(target);
    }
  }
  const packages = [...files].flatMap((path) => imports.get(path) ?? []).filter(({isFile}) => !isFile);
  return {
    files,
    packages: new Set(packages.map(({target}) => target)),
    isObsolete: (path) => /^(src\/components\/|tools\/|observablehq)/.test(path) && isCopied(path) && !files.has(path)
  };
}

function importsOf(folder: string, path: string): Import[] {
  if (!/\.([jt]sx?|md)$/.test(path) || (!path.startsWith("src/") && !path.startsWith("tools/"))) return [];
  const text = readFileSync(join(folder, path), "utf8");
  const quoted = [...text.matchAll(EXCERPT)].map(([, file, name]) => ({
    target: COMPONENTS + file,
    isFile: true,
    isSupplied: canQuote(file, name)
  }));
  const imported = [...text.matchAll(IMPORT)].flatMap(([, clause = "*", from, specifier = from]): Import[] => {
    if (!/^[./]/.test(specifier)) {
      return [{target: /^(?:npm:)?((?:@[^/]+\/)?[^/@]*)/.exec(specifier)![1], isFile: false, isSupplied: true}];
    }
    const module = posix.join(specifier.startsWith("/") ? "src" : posix.dirname(path), specifier);
    const inTable = posix.relative(COMPONENTS, module);
    const target = [module.replace(/\.js$/, ".ts"), module].find((file) => existsSync(join(folder, file)));
    const names = clause.startsWith("{")
      ? clause
          .slice(1, -1)
          .split(",")
          .map((name) => name.trim().split(/\s+/)[0])
      : ["*"];
    const values = names.filter((name) => name !== "" && name !== "type");
    return target && !isReplaced(inTable) ? [{target, isFile: true, isSupplied: isInTable(inTable, values)}] : [];
  });
  return [...quoted, ...imported];
}
