import {relative, sep} from "node:path";
import type {BuildFailure} from "esbuild";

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
  return errors.map(({text, location}) => ({file: location?.file ?? file, line: location?.line ?? 1, message: text}));
}
