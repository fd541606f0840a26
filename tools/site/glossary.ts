// A link to an entry of the glossary carries its definition, and each entry leads back to the pages that link to it.
import {existsSync, readFileSync} from "node:fs";
import {createMarkdownIt} from "@observablehq/framework/dist/markdown.js";
import type MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token.mjs";
import {sourceFile} from "../home.js";
import {GLOSSARY, type Page} from "./contents.js";
import {ADDRESS, LINK, pageAt} from "./dead-links.js";
import {filesIn} from "./files.js";
import {escapeHtml} from "./html.js";

/** Where the glossary has its index of first letters. */
const LETTERS = "{{letters}}";

/** An entry is a heading of the second level, and its definition is the paragraph that follows. */
interface Term {
  id: string;
  name: string;
  definition: string;
}

function textOf(inline?: Token): string {
  const wordsOf = ({type, content}: Token): string =>
    type === "softbreak" ? " " : type === "html_inline" ? "" : content.replace(/^\$(.+)\$$/, "$1");
  return (inline?.children ?? []).map(wordsOf).join("");
}

/**
 * A course that has no glossary of its own gets the entries of Cellwork's that its pages link to. One that has an
 * ordinary page of that name, with no place for the letters, gets null: that page and the links to it are left alone.
 */
export function siteTerms(): Term[] | null {
  const pages = filesIn("src").filter((path) => /\.md(\.[jt]s)?$/.test(path));
  const own = pages.find((path) => path.startsWith(`${GLOSSARY}.md`));
  if (own) return own.endsWith(".md") && readFileSync(`src/${own}`, "utf8").includes(LETTERS) ? readTerms() : null;
  const linked = pages.flatMap((path) => idsLinkedIn(readFileSync(`src/${path}`, "utf8")));
  return readTerms().filter(({id}) => linked.includes(id));
}

/** Every page asks for the terms, and making the ids of their headings is slow. So the last answer is kept. */
let parsed: {source: string; terms: Term[]} | undefined;

export function readTerms(source = readFileSync(sourceFile(`${GLOSSARY}.md`), "utf8")): Term[] {
  if (parsed?.source !== source) parsed = {source, terms: parseTerms(source)};
  return parsed.terms;
}

function parseTerms(source: string): Term[] {
  // Curly quotes change the ids of headings, so this must set them as the site does.
  const tokens = createMarkdownIt({typographer: true}).parse(source, {});
  return tokens.flatMap((token, index) => {
    if (token.type !== "heading_open" || token.tag !== "h2") return [];
    const definition = tokens[index + 3]?.type === "paragraph_open" ? textOf(tokens[index + 4]) : "";
    return {id: token.attrGet("id")!, name: textOf(tokens[index + 1]), definition};
  });
}

export function glossary(markdown: MarkdownIt, pages: Page[], terms = siteTerms): void {
  const reported = new Set<string>();
  const report = (id: string): void => {
    if (!reported.has(id)) console.warn(`The glossary has no entry #${id}, so links to it are set as plain words.`);
    reported.add(id);
  };
  const render = markdown.renderer.render.bind(markdown.renderer);
  markdown.renderer.render = (tokens, options, env) => {
    const html = render(tokens, options, env);
    const isGlossary = env.path === `/${GLOSSARY}`;
    const known = isGlossary || html.includes(GLOSSARY) ? terms() : null;
    if (!known) return html;
    return isGlossary ? withUses(html, known, pages) : withDefinitions(html, known, env.path, report);
  };
}

function withDefinitions(html: string, terms: Term[], path: string, onMissing: (id: string) => void): string {
  const seen = new Set<Term>();
  return html.replace(LINK, (link, attributes: string, words: string) => {
    const address = ADDRESS.exec(attributes)?.[2] ?? "";
    const [, id] = address.split("#");
    if (!id || pageAt(address, path) !== `/${GLOSSARY}`) return link;
    const term = terms.find((term) => term.id === id);
    if (!term) {
      onMissing(id);
      return words;
    }
    const anchor = seen.has(term) ? "" : ` id="term-${term.id}"`;
    seen.add(term);
    return `<a ${attributes} class="term"${anchor} title="${escapeHtml(term.definition)}">${words}</a>`;
  });
}

function withUses(html: string, terms: Term[], pages: Page[]): string {
  const sources = pages
    .filter(({path}) => path !== GLOSSARY && existsSync(`src/${path}.md`))
    .map((page) => ({...page, linked: idsLinkedIn(readFileSync(`src/${page.path}.md`, "utf8"))}));
  const [introduction, ...entries] = html.split(/(?=^<h2 id=)/m);
  const sorted = terms.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const sections = sorted.map(({id}) => {
    const entry = entries.find((entry) => entry.startsWith(`<h2 id="${id}"`)) ?? "";
    const uses = sources
      .filter(({linked}) => linked.includes(id))
      .map(({path, name}) => `<a href="./${path}#term-${id}">${escapeHtml(name)}</a>`);
    return `<div class="entry">${entry}${uses.length > 0 ? `<p class="uses">${uses.join(" · ")}</p>` : ""}</div>\n`;
  });
  return introduction.replace(`<p>${LETTERS}</p>\n`, () => letterIndex(sorted)) + sections.join("");
}

export function idsLinkedIn(source: string): string[] {
  return [...source.matchAll(/\bglossary(?:\.html)?#([^\s)"'>]+)/g)].map(([, id]) => id);
}

function letterIndex(terms: Term[]): string {
  const letterOf = ({name}: Term): string => [...name.normalize("NFD").toUpperCase()][0] ?? "";
  const firsts = terms.filter((term) => terms.find((other) => letterOf(other) === letterOf(term)) === term);
  return `<p class="letters">${firsts.map((term) => `<a href="#${term.id}">${escapeHtml(letterOf(term))}</a>`).join("")}</p>\n`;
}
