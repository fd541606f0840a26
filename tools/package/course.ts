// A course is a project like the book's own, with a copy of the figures' code. So it needs no Cellwork to build.
import {cpSync, mkdirSync, writeFileSync} from "node:fs";
import {basename, dirname, join, resolve} from "node:path";
import {CONTENTS, type Page, readContents} from "../site/contents.js";
import {filesIn} from "../site/files.js";
import {fillFolder} from "./folder.js";
import {LOCKFILE, home, manifest} from "../home.js";

export interface CourseOptions {
  /** The paths of the book's pages, in the course's order. */
  chapters?: string[];
  title?: string;
}

const TEMPLATE = join(home, "tools/package/template");
const FOLDERS = ["src", "tools", "docs"];
const FILES = ["observablehq.config.ts", "tsconfig.json", "LICENSE", ".github/workflows/pages.yml"];
/** The kernels come compiled, which spares a teacher their compiler. */
const NOT_COPIED = /^(src\/\.observablehq\/|tools\/(package\/|(chrome|kernels|measure-rooms)\.ts))/;
const NOT_INSTALLED = /eslint|prettier|playwright|^(assemblyscript|fast-check|vite|vitest)$/;
/** It speaks to the teacher, not the class. */
const ONLY_IF_NAMED = "teach";

const EXAMPLE: Page = {
  path: "example",
  name: "An example page",
  group: "Your pages",
  summary: "A sunflower in a few lines, with notes on how to write a page of your own."
};

export function createCourse(folder: string, {chapters, title = titleOf(folder)}: CourseOptions = {}): void {
  if (!title.trim()) throw new Error("--title is empty. Give the course a name, or leave the option out.");
  const book = readContents(home).pages;
  const pages = chapters ? choose(book, chapters) : book.filter(({path}) => path !== ONLY_IF_NAMED);
  const leftOut = book.filter((page) => !pages.includes(page)).map(({path}) => `src/${path}.md`);
  const sources = FOLDERS.flatMap((name) => filesIn(join(home, name)).map((path) => `${name}/${path}`));
  const copied = [...FILES, ...sources].filter((path) => !NOT_COPIED.test(path) && !leftOut.includes(path));

  const copy = (source: string, path: string): void => {
    mkdirSync(dirname(join(folder, path)), {recursive: true});
    cpSync(source, join(folder, path));
  };
  const write = (path: string, value: object): void =>
    writeFileSync(join(folder, path), `${JSON.stringify(value, null, 2)}\n`);

  fillFolder(folder, () => {
    for (const path of copied) copy(join(home, path), path);
    // npm leaves .gitignore and .npmrc out of a package, so the template spells them with an underscore.
    for (const path of filesIn(TEMPLATE)) copy(join(TEMPLATE, path), path.replace(/^_/, "."));
    copy(join(home, LOCKFILE), "package-lock.json");
    write("package.json", courseManifest());
    write(CONTENTS, {title: title.trim(), pages: [...pages, EXAMPLE]});
  });
}

function choose(book: Page[], chapters: string[]): Page[] {
  const advice = `Choose from ${book.map(({path}) => path).join(", ")}.`;
  if (chapters.length === 0) throw new Error(`--chapters is empty. ${advice}`);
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

function courseManifest(): object {
  const {version, engines, scripts, dependencies, devDependencies} = manifest;
  const packages = Object.entries({...dependencies, ...devDependencies}).filter(([name]) => !NOT_INSTALLED.test(name));
  return {
    name: "course",
    description: `A course made with Cellwork ${version}.`,
    private: true,
    type: "module",
    engines,
    scripts: {
      setup: "node tools/install-missing.js",
      prestart: "npm run setup",
      start: scripts.start,
      prebuild: "npm run setup",
      build: scripts["build:site"],
      serve: scripts.serve
    },
    dependencies: Object.fromEntries(packages.sort(([a], [b]) => a.localeCompare(b, "en")))
  };
}
