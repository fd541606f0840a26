// Checks the types of a project's cells, and of a course's own TypeScript.
import {existsSync} from "node:fs";
import {dirname, join, resolve, sep} from "node:path";
import ts from "typescript";
import {firstReleasePath} from "../first-release/resolve.js";
import {ORIGIN, SOURCE_CONDITION, home, isBook} from "../home.js";
import type {Origin} from "../package/course.js";
import type {Page} from "../site/cells.js";
import {importsIn, parse} from "../site/syntax.js";
import {moduleOf} from "./cells.js";
import type {Problem} from "./problems.js";

const AMBIENT = ["globals", "modules"].map((name) => join(home, `tools/check/${name}.d.ts`));

/** Cells are mostly JavaScript, which cannot give a parameter's type or say that a value is not null. */
const CELL_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  strict: false,
  allowJs: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
  paths: {"npm:*": [resolve("node_modules/@types/*"), resolve("node_modules/*")], "/*": [resolve("src/*")]},
  customConditions: isBook ? [SOURCE_CONDITION] : []
};

export function typeProblems(pages: Page[]): Problem[] {
  // The book's own components are checked with the rest of its source, by `npm run typecheck`.
  return [...cellProblems(pages), ...(isBook ? [] : componentProblems())];
}

/** The first release's paths have no types, and the first release checked none. */
function usesFirstRelease(script: ts.SourceFile, file: string): boolean {
  return importsIn(script).some((specifier) => firstReleasePath(specifier, dirname(file)) !== undefined);
}

function cellProblems(pages: Page[]): Problem[] {
  const modules = new Map(
    pages
      .filter(
        ({cells, file}) => !cells.some(({code, language}) => usesFirstRelease(parse(code, `cell.${language}`), file))
      )
      .map((page) => [resolve(`${page.file}.ts`).replaceAll(sep, "/"), {...moduleOf(page), file: page.file}])
  );
  const host = ts.createCompilerHost(CELL_OPTIONS);
  const {readFile} = host;
  host.readFile = (name) => modules.get(name)?.text ?? readFile(name);
  const program = ts.createProgram([...AMBIENT, ...modules.keys()], CELL_OPTIONS, host);
  return [...modules].flatMap(([name, {file, lines}]) =>
    problemsIn(program, name).flatMap(({line, message}) =>
      lines[line - 1] ? {file, line: lines[line - 1]!, message} : []
    )
  );
}

function componentProblems(): Problem[] {
  if (!existsSync("tsconfig.json")) return [];
  const {config, error} = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  if (error) return [problemOf(error)];
  const {fileNames, options} = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
  const {unchecked = []} = JSON.parse(ts.sys.readFile(ORIGIN) ?? "{}") as Partial<Origin>;
  const isExempt = (name: string): boolean => unchecked.some((path) => resolve(path) === resolve(name));
  const checked = fileNames.filter(
    (name) => !isExempt(name) && !usesFirstRelease(parse(ts.sys.readFile(name)!, name), name)
  );
  if (checked.length === 0) return [];
  const program = ts.createProgram(checked, options);
  return [...program.getOptionsDiagnostics().map(problemOf), ...checked.flatMap((name) => problemsIn(program, name))];
}

function problemsIn(program: ts.Program, name: string): Problem[] {
  const file = program.getSourceFile(name);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(problemOf);
}

function problemOf({file, start = 0, messageText}: ts.Diagnostic): Problem {
  return {
    file: file?.fileName ?? "tsconfig.json",
    line: (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1,
    message: ts.flattenDiagnosticMessageText(messageText, "\n")
  };
}
