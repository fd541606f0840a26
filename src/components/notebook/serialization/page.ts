// A notebook as a page of the book, in Framework's Markdown.
import {NAMES} from "../scope/names.js";
import {type Cell, type Notebook, namesOf} from "../document.js";

/** Exported pages import from this path, which the build maps to scope/index.ts. It must not change. */
const SCOPE = "./components/figures/notebook/scope/index.js";
/** The fences that a page would run or typeset. In a notebook's Markdown cell, they are only shown as code. */
const LIVE_LANGUAGES = /^(js|jsx|ts|tsx|tex|html|svg|dot|mermaid|sql|math|excerpt)\b/i;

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
    return language ? lead + fence + (/math|excerpt/.test(language) ? "" : `${language} run=false`) : line;
  });
  return [...lines, open].join("\n").trimEnd();
}

function blockOf({mode, value, pinned}: Cell): string {
  if (mode === "md") return withInertFences(value);
  if (mode === "html") return fenced("html", value);
  if (mode === "tex") return fenced("math", value);
  return fenced(mode === "js" ? (pinned ? "js echo" : "js") : `${mode} run=false`, value);
}

export function writePage({title, cells}: Notebook): string {
  const filled = cells.filter(({value}) => value.trim() !== "");
  const names = filled.map(namesOf);
  const [used, declared] = [
    new Set(names.flatMap(({inputs}) => inputs)),
    new Set(names.flatMap(({outputs}) => outputs))
  ];
  const imported = NAMES.filter(({name, own}) => own && used.has(name) && !declared.has(name)).map(({name}) => name);
  const imports = imported.length > 0 ? [fenced("js", `import {${imported.sort().join(", ")}} from "${SCOPE}";`)] : [];
  const hasHeading = filled.some(({mode, value}) => mode === "md" && /^# /m.test(value));
  // Signs become character references, so that no part of the title is taken for markup or for code.
  const plainTitle = title.replace(/[^\p{L}\p{N} ,.?'-]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  const heading = hasHeading ? [] : [`# ${plainTitle || "Untitled"}`];
  return `${[`---\ntitle: ${JSON.stringify(title)}\n---`, ...heading, ...imports, ...filled.map(blockOf)].join("\n\n")}\n`;
}
