// A course is its teacher's Markdown, components and data, contents.json, and a dependency on Cellwork.
import {createHash} from "node:crypto";
import {mkdirSync, readFileSync, writeFileSync} from "node:fs";
import {basename, dirname, join, resolve} from "node:path";
import {ORIGIN, home, manifest} from "../home.js";
import {CONTENTS, GLOSSARY, type Page, REFERENCE, readContents} from "../site/contents.js";
import {filesIn} from "../site/files.js";
import {fillFolder} from "./folder.js";
import {type CourseManifest, lockfileOf, packCellwork} from "./vendor.js";

interface CourseOptions {
  /** The paths of the book's pages, in the course's order. */
  chapters?: string[];
  /** Those of them that are assignments. */
  assigned?: string[];
  title?: string;
}

/** What Cellwork put in a course. From it, an upgrade can tell what the teacher has changed. */
export interface Origin {
  version: string;
  /** The hash of each file as it was given. */
  files: Record<string, string>;
  /** The scripts and the dependencies that were given in package.json. */
  scripts: Record<string, string>;
  dependencies: string[];
  /** TypeScript from a course of the first release, which checked no types. */
  unchecked?: string[];
}

/** Each command first installs what is missing. */
export const SCRIPTS = {
  setup: "npm install --loglevel error",
  prestart: "npm run --silent setup",
  start: "cellwork preview",
  precheck: "npm run --silent setup",
  check: "cellwork check",
  prebuild: "npm run --silent setup",
  build: "cellwork site",
  serve: "cellwork serve --site dist",
  preteacher: "npm run --silent setup",
  teacher: "cellwork site --for teacher && cellwork serve --site dist-teacher"
};

const TEMPLATE = join(home, "tools/package/template");
/** These pages speak to teachers and programmers, except the glossary, which a course gets without a copy of it. */
const ONLY_IF_NAMED = ["teach", "mark", REFERENCE, GLOSSARY];

const EXAMPLE: Page = {
  path: "example",
  name: "An example page",
  group: "Your pages",
  summary: "A forest fire with a model of its own, and notes on how to write such a page."
};

/** Git may change a file's line ends, which is no change of the teacher's. */
export function hashOf(bytes: Buffer): string {
  return createHash("sha256")
    .update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    .digest("hex")
    .slice(0, 12);
}

/** The files that a course with these chapters is given, by their paths in it. */
export function givenFiles(chapters: string[]): Map<string, Buffer> {
  const copied = ["LICENSE", ".github/workflows/pages.yml", ...chapters.map((name) => `src/${name}.md`)];
  return new Map([
    ...copied.map((path) => [path, readFileSync(join(home, path))] as const),
    // npm leaves .gitignore and .npmrc out of a package, so the template spells them with an underscore.
    ...filesIn(TEMPLATE).map((path) => [path.replace(/^_/, "."), readFileSync(join(TEMPLATE, path))] as const)
  ]);
}

export function originOf(files: Map<string, Buffer>): Origin {
  const hashes = Object.fromEntries([...files].map(([path, bytes]) => [path, hashOf(bytes)]));
  return {version: manifest.version, files: hashes, scripts: SCRIPTS, dependencies: ["cellwork"]};
}

export function writeInto(folder: string, path: string, content: Buffer | object): void {
  mkdirSync(dirname(join(folder, path)), {recursive: true});
  writeFileSync(join(folder, path), Buffer.isBuffer(content) ? content : `${JSON.stringify(content, null, 2)}\n`);
}

export function createCourse(folder: string, {chapters, assigned, title = titleOf(folder)}: CourseOptions = {}): void {
  if (!title.trim()) throw new Error("--title is empty. Give the course a name, or leave the option out.");
  const book = readContents(home).pages;
  const chosen = chapters
    ? choose(book, chapters, "--chapters")
    : book.filter(({path}) => !ONLY_IF_NAMED.includes(path));
  const assignments = assigned ? choose(chosen, assigned, "--assign") : [];
  const pages = chosen.map((page) => (assignments.includes(page) ? {...page, assignment: true} : page));
  const glossary = book.filter((page) => page.path === GLOSSARY && !chosen.includes(page));
  fillFolder(folder, (target) => {
    const tarball = packCellwork();
    const files = givenFiles(pages.map(({path}) => path)).set(tarball.path, tarball.bytes);
    const course: CourseManifest = {
      name: "course",
      private: true,
      type: "module",
      engines: manifest.engines,
      scripts: SCRIPTS,
      dependencies: {cellwork: `file:${tarball.path}`}
    };
    for (const [path, bytes] of files) writeInto(target, path, bytes);
    writeInto(target, "package.json", course);
    writeInto(target, "package-lock.json", lockfileOf(course, tarball));
    writeInto(target, CONTENTS, {title: title.trim(), pages: [...pages, EXAMPLE, ...glossary]});
    writeInto(target, ORIGIN, originOf(files));
  });
}

export function choose(book: Page[], chapters: string[], option: string): Page[] {
  const advice = `Choose from ${book.map(({path}) => path).join(", ")}.`;
  if (chapters.length === 0) throw new Error(`${option} is empty. ${advice}`);
  return [...new Set(chapters)].map((name) => {
    const page = book.find(({path}) => path === name);
    if (!page) throw new Error(`There is no chapter "${name}". ${advice}`);
    return page;
  });
}

/** geometry-101 gives "Geometry 101". */
function titleOf(folder: string): string {
  const words = basename(resolve(folder)).replace(/[-_\s]+/g, " ");
  return words.trim().replace(/^./u, (first) => first.toUpperCase()) || "A course";
}
