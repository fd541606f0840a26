import {relative, sep} from "node:path";
import type {BuildFailure} from "esbuild";
import {SOURCE_CONDITION, manifest} from "../home.js";

/** A fault in a project's source. */
export interface Problem {
  file: string;
  /** Counting from 1. */
  line: number;
  message: string;
}

/** Editors and terminals make a link of the form file:line. */
export function describeProblems(problems: Problem[]): string {
  const lines = problems.map(
    ({file, line, message}) => `${relative(".", file).replaceAll(sep, "/")}:${line}: ${message}`
  );
  return [...new Set(lines)].join("\n");
}

/** The problems for which esbuild gave up. Any other error is thrown again. */
export function bundlingProblems(error: unknown, file: string): Problem[] {
  const {errors} = error as Partial<BuildFailure>;
  if (!errors) throw error;
  return errors.map(({text, location}) => ({
    file: location?.file ?? file,
    line: location?.line ?? 1,
    message: withEntryNames(text)
  }));
}

/** esbuild names the file behind one of Cellwork's entries, but the author wrote the entry's name. */
function withEntryNames(message: string): string {
  return Object.entries(manifest.exports).reduce((text, [entry, targets]) => {
    const source = typeof targets === "string" ? targets : targets[SOURCE_CONDITION];
    const pattern = new RegExp(`"[^"]*${source.slice(2).replace("*", "([\\w-]+)")}"`);
    return text.replace(pattern, `"cellwork${entry.slice(1).replace("*", "$1")}"`);
  }, message);
}
