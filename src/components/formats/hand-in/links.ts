// Finds the links in whatever a student sent, and reads the work that each holds. No link is ever fetched.
import {InputError} from "../../models/input.js";
import {parseFragment} from "../link.js";
import {unpackFromLink, unpackHandIn} from "./codec.js";
import {type Answer, HAND_IN_ANCHOR, HAND_IN_KEY, type HandIn} from "./work.js";

/** What one link or file turned out to be. */
export type Finding =
  /** `isWhole` is false for a link to one exercise, which says nothing of the page's others. */
  | {kind: "work"; handIn: HandIn; isWhole: boolean}
  | {kind: "damaged"; cause: string}
  /** A link to a figure or a notebook, which only a person can judge. Its address is from the site's root. */
  | {kind: "other"; address: string};

const SCHEME = /(?:https?|file):\/\//i;
/** Comparing every link with every other is slow, so it is skipped if there are more links than this. */
const MOST_LINKS = 100;

/** Finds the links that hold work, in text or HTML. With none, it gives the first link to one of the `pages`. */
export function linksIn(text: string, pages: string[] = []): string[] {
  const words = text
    .replace(/&(?:amp|#0*38|#x26);(?:amp;)?/gi, "&")
    .split(/(?:[\s"<>“”]|&nbsp;|&quot;)+/)
    .flatMap((word) => withoutRedirect(word).split(/(?=(?<!=)https?:\/\/)/i))
    // A sentence's own punctuation is no part of a link.
    .map((word) => word.replace(/(?<![.,;:!?()\]'…])[.,;:!?()\]'…]+$/, ""));
  const links = [...new Set(words.filter(isLink))];
  if (links.length === 0)
    return words.filter((word) => SCHEME.test(word) && pagesFitting(word, pages).length > 0).slice(0, 1);
  // A page may show a shortened copy beside the real one.
  const isShortened = (link: string): boolean =>
    links.some((other) => other.length > link.length && other.startsWith(link) && other[link.length] !== "&");
  return links.length > MOST_LINKS ? links : links.filter((link) => !isShortened(link));
}

const isLink = (word: string): boolean => /#[\w-]*\?v/i.test(word) || word.includes(`#${HAND_IN_ANCHOR}?`);

/** Mail programs and shared documents put a link inside one of their own. */
function withoutRedirect(word: string): string {
  if (!/%23[\w-]*%3Fv%3D/i.test(word) || word.includes("#")) return word;
  return [...new URLSearchParams(word.slice(word.indexOf("?"))).values()].find(isLink) ?? word;
}

/** The words before a line's first link, or else in the column after it, which are taken for a student's name. */
export function studentNameIn(line: string): string {
  const words = line.split(/\s+/).filter((word) => !isLink(word));
  const label = SCHEME.test(line)
    ? line.split(SCHEME)[0] || (line.split("\t")[1] ?? "").split(SCHEME)[0]
    : words.join(" ");
  return label
    .slice(0, 400)
    .replace(/["<[]/g, " ")
    .replace(/\s+/g, " ")
    .replace(/[ ,;:|(–-]+$/, "")
    .trim();
}

/** `pages` are the paths of the site's pages. The link may be to another copy of the site, under any host and path. */
export function readLink(link: string, pages: string[]): Finding {
  const hash = /#.*/.exec(link)?.[0] ?? "";
  const {anchor, values, version} = parseFragment(hash);
  try {
    if (values?.has(HAND_IN_KEY)) return {kind: "work", handIn: unpackHandIn(values.get(HAND_IN_KEY)!), isWhole: true};
    const answers = answersIn(values ?? new Map());
    const hasWork = Object.keys(answers).length > 0;
    if (!values) throw new InputError("the link is only the page's address, with no work in it");
    if (!hasWork && anchor === HAND_IN_ANCHOR) throw new InputError("the link is damaged or cut short");
    if (Number(version) > 1) throw new InputError("the link comes from a newer version of the book");
    const page = pageOf(link, pages);
    return hasWork
      ? {kind: "work", handIn: {page, name: "", answers}, isWhole: false}
      : {kind: "other", address: `${page}.html${hash}`};
  } catch (error) {
    if (error instanceof InputError) return {kind: "damaged", cause: error.message};
    throw error;
  }
}

const pathOf = (link: string): string => `/${link.split(/[?#]/)[0]}`.replace(/\/$/, "/index").replace(/\.html$/, "");

function pagesFitting(link: string, pages: string[]): string[] {
  return pages.filter((page) => [page, encodeURI(page)].some((name) => pathOf(link).endsWith(`/${name}`)));
}

function pageOf(link: string, pages: string[]): string {
  const fitting = pagesFitting(link, pages);
  const name = pathOf(link).split("/").at(-1)!.slice(0, 60);
  if (fitting.length === 0) throw new InputError(`the link is to ${name}, which is no page of this site`);
  return fitting.reduce((longest, page) => (page.length > longest.length ? page : longest));
}

/** The challenges and programs in a link to a figure, an exercise or a whole page. */
function answersIn(values: Map<string, string>): HandIn["answers"] {
  const answers = [...values].flatMap(([key, text]): [string, Answer][] => {
    const [, figure, name] = /^([^]*)\.([^.]*)$/.exec(key) ?? [];
    if (name === "edited-code" && figure.startsWith("program-")) return [[figure, {code: codeIn(text)}]];
    if (name !== "challenge" || !text) return [];
    const own = [...values].filter(([other]) => other.startsWith(`${figure}.`));
    const named = own.map(([other, value]) => [other.slice(figure.length + 1), value]);
    return [[`challenge-${text}`, {figure, values: Object.fromEntries(named)}]];
  });
  return Object.fromEntries(answers);
}

/** Edited code is packed as a notebook is, and a program has one cell. */
function codeIn(packed: string): string {
  const json = unpackFromLink(packed);
  try {
    const {value} = JSON.parse(json).cells[0];
    if (typeof value === "string") return value;
  } catch {
    // The text is not a notebook, so the error below applies.
  }
  throw new InputError("the link holds no program");
}
