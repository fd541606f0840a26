import {parseJavaScript} from "@observablehq/framework/dist/javascript/parse.js";
import {transformSync} from "esbuild";
import type {Cell, Page} from "../site/cells.js";
import {type Problem, bundlingProblems} from "./problems.js";

/** Parses a cell as Framework will. It throws if the cell cannot run. */
export function parseCell(
  {code, language, inline}: Cell,
  page: Pick<Page, "path">
): ReturnType<typeof parseJavaScript> {
  const options = {loader: language as "ts", tsconfigRaw: {compilerOptions: {verbatimModuleSyntax: true}}};
  return parseJavaScript(language === "js" ? code : transformSync(code, options).code, {path: `/${page.path}`, inline});
}

export function syntaxProblems({path, file, cells}: Page): Problem[] {
  return cells.flatMap((cell) => {
    try {
      parseCell(cell, {path});
      return [];
    } catch (error) {
      const found = error instanceof SyntaxError ? [fromParser(error)] : bundlingProblems(error, file);
      return found.map(({line, message}) => ({file, line: cell.line + line - 1, message}));
    }
  });
}

/** The parser's message ends with the line and the column, in brackets. */
function fromParser({message: whole}: SyntaxError): Omit<Problem, "file"> {
  const [, message, line = 1] = /^(.*?)(?: \((\d+):\d+\))?$/s.exec(whole)!;
  return {line: Number(line), message: `This cell cannot be parsed: ${message}`};
}
