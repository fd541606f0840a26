// A notebook as a page of the book, in Framework's Markdown.
import {type Cell, type Notebook, isScript} from "../document.js";
import {implicitImports} from "./imports.js";

/** The fences that a page would run. In a notebook's Markdown cell, they are only shown as code. */
const LIVE_LANGUAGES = /^(js|jsx|ts|tsx|tex|html|svg|dot|mermaid|sql|excerpt)\b/i;

function fenced(info: string, code: string): string {
  const fence = "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}${info}\n${code}\n${fence}`;
}

/** Keeps a cell's fences from running. A fence that is left open is closed, or it would take in the later cells. */
function withInertFences(markdown: string): string {
  let open = "";
  const lines = markdown.split("\n").map((line) => {
    const [, lead = "", fence = "", info = ""] =
      /^([\s>]*(?:[-*+] +|\d+\. +)?)(`{3,}(?!.*`)|~{3,})\s*(.*)$/.exec(line) ?? [];
    if (open) {
      if (fence.startsWith(open) && info === "") open = "";
      return line;
    }
    open = fence;
    const language = LIVE_LANGUAGES.exec(info)?.[1];
    return language ? lead + fence + (language === "excerpt" ? "" : `${language} run=false`) : line;
  });
  return [...lines, open].join("\n").trimEnd();
}

function blockOf(cell: Cell): string {
  const {mode, value, pinned, hidden} = cell;
  if (mode === "md") return withInertFences(value);
  if (mode === "html") return fenced("html", value);
  if (mode === "tex") return fenced("math", value);
  if (!isScript(cell)) return fenced(`${mode} run=false`, value);
  // Other cells may use a hidden one's names, so it runs, but neither its code nor its result is shown.
  if (hidden) return `<div hidden>\n\n${fenced(mode, value)}\n\n</div>`;
  const block = fenced(pinned ? `${mode} echo` : mode, value);
  // On a page, a figure that is asked for by its id needs an element with that id.
  const id = /\bfigure\(["']([\w-]+)["']/.exec(value)?.[1];
  return id ? `<figure id="${id}" data-state="loading">\n\n${block}\n\n</figure>` : block;
}

export function writePage({title, cells}: Notebook): string {
  const filled = cells.filter((cell) => cell.value.trim() !== "" && (isScript(cell) || !cell.hidden));
  // The notebook does not check types, so its cells might fail the type check of a course's build.
  const imports = [fenced("js", `// @ts-nocheck\n${implicitImports(filled)}`.trim())];
  const hasHeading = filled.some(({mode, value}) => mode === "md" && /^# /m.test(value));
  // Signs become character references, so that no part of the title is taken for markup or for code.
  const plainTitle = title.replace(/[^\p{L}\p{N} ,.?'-]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  const heading = hasHeading ? [] : [`# ${plainTitle || "Untitled"}`];
  return `${[`---\ntitle: ${JSON.stringify(title)}\n---`, ...heading, ...imports, ...filled.map(blockOf)].join("\n\n")}\n`;
}
