// What the site's build writes out for the editor: every figure's cells, the exercises, and the starters. A built page
// holds only transpiled cells, which cannot be shown or redefined.
import {builtFile, fetchSiteFile} from "../kit/code-host.js";

export interface SourceCell {
  mode: "js" | "ts" | "md";
  value: string;
  /** True for a cell from outside the figure, such as the page's imports. */
  hidden?: boolean;
}

/** A cell outside a figure that shows something of it, such as a number in a sentence. */
export interface Quote {
  /** The start of the id by which Framework marks the cell's place in the page. */
  mark: string;
  /** Its expression, if the sandbox can work it out. */
  code?: string;
}

export interface FigureCode {
  cells: SourceCell[];
  quotes: Quote[];
  /** What the quotes need besides the figure's cells. */
  support: SourceCell[];
}

/** A programming exercise. docs/exercises.md describes its parts. */
export interface Program {
  /** The function that the student completes. */
  name: string;
  start: SourceCell;
  checks: SourceCell;
  /** The students' edition of an assignment has `results` instead. */
  answer?: SourceCell;
  /** What the answer gives for each case, as devalue writes it. */
  results?: string;
}

export interface SiteCode {
  /** By "PAGE/ID". */
  figures: Record<string, FigureCode>;
  /** By "PAGE/NAME". */
  programs: Record<string, Program>;
  starters: Record<string, {title: string; cells: SourceCell[]}>;
  /** The title of each page. */
  titles: Record<string, string>;
}

const fetched = new Map<string, Promise<Blob>>();

/** Fetches each address once, unless that fails. */
export function fetchOnce(address: string): Promise<Blob> {
  if (!fetched.has(address)) {
    const content = fetchSiteFile(address).then((response) => response.blob());
    fetched.set(address, content);
    content.catch(() => fetched.delete(address));
  }
  return fetched.get(address)!;
}

export async function siteCode(): Promise<SiteCode> {
  return JSON.parse(await (await fetchOnce(builtFile("cells"))).text());
}

/** Fetches the site's own data files that some cells name, and those that its modules may ask for at any time. */
export function siteFilesFor(cells: readonly {value: string}[]): Promise<{name: string; content: Blob}[]> {
  const links = [...document.querySelectorAll<HTMLLinkElement>("link[rel=cellwork][data-file]")];
  const needed = links.filter(
    ({dataset}) => "always" in dataset || cells.some(({value}) => value.includes(dataset.file!))
  );
  return Promise.all(needed.map(async ({dataset, href}) => ({name: dataset.file!, content: await fetchOnce(href)})));
}
