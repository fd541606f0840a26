// Checks, previews and builds the site in the current folder, which is the book or a course.
import {type FSWatcher, readdirSync, statSync, watch, writeFileSync} from "node:fs";
import {join} from "node:path";
import {translator} from "../../src/components/draw/language/words.js";
import {type Problem, describeProblems} from "../check/problems.js";
import {syntaxProblems} from "../check/syntax.js";
import {typeProblems} from "../check/types.js";
import {starterPages} from "../editor/starters.js";
import {isBook} from "../home.js";
import {writeNotices} from "../notices/page.js";
import {writeServiceWorker} from "../offline/build.js";
import {Bundler} from "./bundler.js";
import type {Page} from "./cells.js";
import {CONTENTS, type Contents, type Edition, OUTPUTS, readContents} from "./contents.js";
import {withoutAnswers} from "./editions.js";
import {writeHostFiles} from "./hosting.js";
import {type CourseLanguage, WORDS, readLanguage} from "./language.js";
import {mendPages} from "./mend-pages.js";
import {workOffline} from "./npm-cache.js";
import {writeResizer} from "./resizer.js";
import {Staging, writtenPages} from "./staging.js";

/** An editor may save by deleting a file and writing another. It has finished after this many milliseconds. */
const SAVING_TIME = 100;

export async function checkSite(): Promise<void> {
  contents();
  const pages = writtenPages("teacher");
  await checkedBundles(pages, readLanguage(console.warn), {checksTypes: true});
  console.log(`Found no problem in ${pages.length} pages, or in what they import.`);
}

export async function buildSite(edition: Edition): Promise<void> {
  const listed = contents();
  const language = readLanguage(console.warn);
  const site = OUTPUTS[edition];
  const staging = new Staging(".cellwork-site", {edition, previewing: false});
  staging.copy();
  const pages = [...writtenPages(edition), ...(await staging.generatedPages())];
  const isWithheld = ({path}: Page): boolean =>
    edition === "students" && listed.pages.some((page) => page.path === path && page.assignment);
  const published = await Promise.all(pages.map((page) => (isWithheld(page) ? withoutAnswers(page) : page)));
  // The book's own types, those of its cells too, are checked by `npm run typecheck`. A course has no other check.
  const bundling = checkedBundles(published, language, {checksTypes: !isBook});
  const [bundles] = await Promise.all([bundling, workOffline(staging.root)]);
  staging.write(bundles);
  await runFramework("build", staging);
  staging.remove();
  mendPages(site, listed.language);
  // The notices describe what Framework wrote, and the service worker lists that and the notices.
  await writeNotices(site, translator(language.language, language.translations));
  await writeResizer(site);
  await writeServiceWorker(site);
  writeHostFiles(site);
  // An older course does not know to keep this folder out of its repository.
  if (edition === "teacher") writeFileSync(join(site, ".gitignore"), "*\n");
}

/**
 * It shows the teacher's edition. `args` are for Framework's own `preview`. Types are not checked, so that an edit shows
 * at once.
 */
export async function previewSite(args: string[]): Promise<void> {
  const staging = new Staging(".cellwork-preview", {edition: "teacher", previewing: true});
  let language = readLanguage(console.warn);
  let bundler = new Bundler({minify: false, language});
  let listed = JSON.stringify(contents());
  let generated: Page[] = [];

  async function update(): Promise<void> {
    if (JSON.stringify(readLanguage()) !== JSON.stringify(language)) {
      language = readLanguage(console.warn);
      bundler = new Bundler({minify: false, language});
    }
    // The bundles are written before their pages, since Framework reads a page as soon as it changes.
    const pages = writtenPages("teacher");
    const site = await bundler.bundleSite([...pages, ...generated]);
    const hasNewBundles = staging.write(site.files);
    staging.copy();
    const before = JSON.stringify(generated);
    generated = await staging.generatedPages();
    if (JSON.stringify(generated) !== before) return update();
    report([...pages.flatMap(syntaxProblems), ...site.problems]);
    const listedBefore = listed;
    listed = JSON.stringify(readContents());
    // A page can swap its cells while it runs, but not its bundle, which holds the state of its figures.
    if (hasNewBundles || listed !== listedBefore) staging.reload();
    // These come last, because no page waits for them.
    staging.write((await bundler.bundleEditor([...pages, ...generated], site)).files);
  }

  await Promise.all([update(), workOffline(staging.root)]);
  watchProject(update);
  await runFramework("preview", staging, args);
}

function contents(): Contents {
  return readContents(".", ({path}) =>
    console.warn(`${CONTENTS} lists "${path}", but there is no src/${path}.md: left out.`)
  );
}

/** Framework builds a site whose cells are broken without a word, so they are checked first. */
async function checkedBundles(
  pages: Page[],
  language: CourseLanguage,
  {checksTypes}: {checksTypes: boolean}
): Promise<Map<string, string>> {
  const bundler = new Bundler({minify: true, language});
  const site = await bundler.bundleSite(pages);
  // Each step stops the next, which would only give the same faults again in other words.
  refuse([...pages.flatMap(syntaxProblems), ...site.problems]);
  if (checksTypes) refuse(typeProblems(isBook ? [...pages, ...starterPages()] : pages));
  const editor = await bundler.bundleEditor(pages, site);
  refuse(editor.problems);
  return new Map([...site.files, ...editor.files]);
}

function refuse(problems: Problem[]): void {
  if (problems.length > 0) throw new Error(`The site has faults.\n${describeProblems(problems)}`);
}

function report(problems: Problem[]): void {
  if (problems.length > 0) console.error(describeProblems(problems));
}

async function runFramework(command: string, {config}: Staging, args: string[] = []): Promise<void> {
  process.argv.splice(2, Infinity, command, "--config", config, ...args);
  await import("@observablehq/framework/dist/bin/observable.js");
}

/** Each folder has a watcher of its own, because a recursive one loses a file that an editor replaces. */
function watchProject(update: () => Promise<void>): void {
  let watchers: FSWatcher[] = [];
  let updating = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const follow = (): void => {
    for (const watcher of watchers) watcher.close();
    const paths = readdirSync("src", {recursive: true, encoding: "utf8"}).map((path) => join("src", path));
    const folders = ["src", ...paths.filter((path) => statSync(path, {throwIfNoEntry: false})?.isDirectory())];
    watchers = [
      watch(".", (_, name) => (name === CONTENTS || name === WORDS) && changed()),
      ...folders.map((folder) => watch(folder, changed))
    ];
  };
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      updating = updating
        .then(follow)
        .then(update)
        .catch(({message}: Error) => console.error(message));
    }, SAVING_TIME);
  };
  follow();
}
