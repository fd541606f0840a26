// contents.json is the one list of a site's pages. The sidebar, the front page's cards and `cellwork new` all read it.
import {existsSync, readFileSync} from "node:fs";
import {join} from "node:path";

export interface Page {
  /** The page is src/PATH.md. */
  path: string;
  name: string;
  /** Its heading in the sidebar. */
  group?: string;
  /** The sentence on its card. A page without one has no card. */
  summary?: string;
  /** If true, the students' edition has none of this page's answers. */
  assignment?: boolean;
}

export interface Contents {
  title: string;
  /** A tag such as "fr", for screen readers and for numbers. By default English. */
  language?: string;
  pages: Page[];
}

type Link = {name: string; path: string};
type Section = {name: string; pages: Link[]};

export const CONTENTS = "contents.json";

/** Every site has this page, since the chapters link to it. It is Cellwork's, unless the course has its own. */
export const GLOSSARY = "glossary";
/** The page that describes the library. A course has it only if it asks for it. */
export const REFERENCE = "reference";

/** The folder that each edition is built in. editions.ts says how they differ. */
export const OUTPUTS = {students: "dist", teacher: "dist-teacher"};
export type Edition = keyof typeof OUTPUTS;

export interface SiteOptions {
  edition: Edition;
  previewing: boolean;
}

export function hasPage(path: string, project = "."): boolean {
  if (path.replace(/^\//, "") === GLOSSARY) return true;
  return ["md", "md.js", "md.ts"].some((extension) => existsSync(join(project, "src", `${path}.${extension}`)));
}

/** Leaves out the pages whose files are gone, so that deleting a chapter takes one step. */
export function readContents(project = ".", onMissing?: (page: Page) => void): Contents {
  const {pages, ...site} = parseContents(readFileSync(join(project, CONTENTS), "utf8"));
  const missing = pages.filter(({path}) => !hasPage(path, project));
  for (const page of missing) onMissing?.(page);
  return {...site, pages: pages.filter((page) => !missing.includes(page))};
}

export function parseContents(json: string): Contents {
  try {
    // Some Windows editors begin a file with a byte order mark, which counts as white space.
    const contents = JSON.parse(json.trimStart()) as Contents;
    checkText("the title", contents?.title);
    if (contents.language !== undefined) checkText("the language", contents.language);
    if (!Array.isArray(contents.pages)) throw new Error(`"pages" must be a list`);
    contents.pages.forEach(checkPage);
    return contents;
  } catch (error) {
    throw new Error(`${CONTENTS}: ${(error as Error).message}`);
  }
}

function checkPage(page: Page, index: number, pages: Page[]): void {
  checkText(`the path of page ${index + 1}`, page?.path);
  const {path, name, group, summary, assignment = false, ...others} = page;
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_/-]*$/u.test(path)) {
    throw new Error(`the path "${path}" may hold only letters, digits, - _ and /; for src/week-1.md, write "week-1"`);
  }
  if (pages.findIndex((other) => other.path === path) < index) throw new Error(`"${path}" is listed twice`);
  checkText(`the name of "${path}"`, name);
  if (group !== undefined) checkText(`the group of "${path}"`, group);
  if (summary !== undefined) checkText(`the summary of "${path}"`, summary);
  if (typeof assignment !== "boolean")
    throw new Error(`the assignment of "${path}" is ${JSON.stringify(assignment)}; use true or false, with no quotes`);
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`"${path}" has a field "${unknown}"; use path, name, group, summary and assignment`);
}

function checkText(what: string, value: unknown): void {
  if (typeof value !== "string" || !value.trim()) {
    throw new Error(`${what} is ${JSON.stringify(value) ?? "missing"}; it must be some text in double quotes`);
  }
}

/** The pages as Framework takes them. Neighbours in one group share a heading. */
export function sidebarOf(pages: Page[]): (Link | Section)[] {
  const sidebar: (Link | Section)[] = [];
  for (const {path, name, group} of pages) {
    const link = {name, path: `/${path}`};
    const last = sidebar.at(-1);
    if (group === undefined) sidebar.push(link);
    else if (last && "pages" in last && last.name === group) last.pages.push(link);
    else sidebar.push({name: group, pages: [link]});
  }
  return sidebar;
}
