// Finds the cells of a page as Framework does, and on which lines they are.
import {parseInfo} from "@observablehq/framework/dist/info.js";
import {createMarkdownIt} from "@observablehq/framework/dist/markdown.js";
import type Token from "markdown-it/lib/token.mjs";

const SCRIPTS = ["js", "jsx", "ts", "tsx"];
/** Framework runs a fence in one of these as a template literal. */
const TEMPLATES = ["html", "svg", "tex", "dot", "mermaid"];
const FRONT_MATTER = /^---\n[^]*?\n---(?=\n|$)/;

export interface Cell {
  code: string;
  /** The ending that the code would have as a file, such as "js". */
  language: string;
  /** The line of the page on which the code starts, counting from 1. */
  line: number;
  /** Whether it is an expression in the prose, between ${ and }. */
  inline: boolean;
}

export interface Page {
  /** Such as "week-1/intro". */
  path: string;
  /** Its source, such as "src/week-1/intro.md". */
  file: string;
  cells: Cell[];
}

const markdown = createMarkdownIt();

/** The language of a token that Framework runs as a script. */
export function languageOf({type, info}: Token): string | undefined {
  if (type === "placeholder") return "js";
  const {tag, attributes} = parseInfo(info);
  return type === "fence" && SCRIPTS.includes(tag) && attributes.run?.toLowerCase() !== "false" ? tag : undefined;
}

export function cellsOf(source: string): Cell[] {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ""));
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({index}) => index + 1)];
  const cells: Cell[] = [];
  let reached = 0;
  for (const token of markdown.parse(text, {})) {
    const language = languageOf(token);
    const {tag, attributes} = parseInfo(token.info);
    const isTemplate = token.type === "fence" && TEMPLATES.includes(tag) && attributes.run === undefined;
    if (token.map) reached = lineStarts[token.map[token.type === "fence" && !isTemplate ? 1 : 0]] ?? text.length;
    if (language) cells.push({code: token.content, language, line: token.map![0] + 2, inline: false});
    const children = isTemplate ? markdown.parse(`<div>${token.content}`, {})[0].children : token.children;
    for (const {content} of children?.filter(languageOf) ?? []) {
      // Markdown keeps no lines for what is inside a paragraph, so the expression is looked for in the text.
      reached = Math.max(reached, text.indexOf(`\${${content.split("\n")[0]}`, reached)) + 1;
      cells.push({
        code: content,
        language: "js",
        line: lineStarts.findLastIndex((start) => start < reached) + 1,
        inline: true
      });
    }
  }
  return cells;
}
