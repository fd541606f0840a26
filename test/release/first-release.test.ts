// What was written against the first release, in a course of today. That release is read from git's history.
import {cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, symlinkSync} from "node:fs";
import {join, resolve} from "node:path";
import {afterAll, beforeAll, describe, expect, test} from "vitest";
import {filesIn} from "../../tools/site/files.js";
import {hostSite} from "../../tools/static-host.js";
import {LESS_WORK, expectSound, readThrough, withoutGraphicsCard} from "../browser/pages.js";
import {STILL, open} from "../browser/reader.js";
import {MINUTES, edit, fencesIn, host, scratchFolder, write} from "./installed.js";

const FIRST_RELEASE = "6abe5f3";
const EXPORTED = "test/samples/exported-pages-v1";
const PAGES = Object.keys(JSON.parse(readFileSync("test/samples/names-v1.json", "utf8"))).filter((name) =>
  name.endsWith(".html")
);

const {at, run} = scratchFolder();
const cellwork = (...args) => run(process.execPath, [resolve("lib/cli.js"), ...args]);
const old = (path) => at("old", path);

beforeAll(async () => {
  mkdirSync(at("old"));
  await run("git", ["archive", "--output", at("old.tar"), FIRST_RELEASE], process.cwd());
  await run("tar", ["-xf", at("old.tar")], at("old"));
});

describe("in a new course", () => {
  let site;

  beforeAll(async () => {
    await cellwork("new", "course", "--chapters", "points");
    const pages = readdirSync(old("src")).filter((name) => name.endsWith(".md"));
    for (const path of ["contents.json", ...pages.map((name) => `src/${name}`)]) cpSync(old(path), at("course", path));
    cpSync(old("tools/package/template/src/example.md"), at("course/src/example.md"));
    cpSync(EXPORTED, at("course/src"), {recursive: true});
    const pasted = ["figures", "exercises"].flatMap((name) =>
      fencesIn(readFileSync(old(`docs/${name}.md`), "utf8"), "md")
    );
    write(at("course/src/pasted.md"), ["# Pasted\n", ...pasted].join("\n"));
    await run("npm", ["run", "build"], at("course"));
    site = await hostSite({folder: at("course/dist"), base: "/a/"});
  }, 10 * MINUTES);
  afterAll(() => site?.close());

  const options = () => ({site: site.address, ...STILL, prepare: (page) => page.addInitScript(withoutGraphicsCard)});

  test.each([...PAGES, "example.html", "pasted.html"])("its page %s runs", async (address) => {
    await expectSound(await readThrough(address + (LESS_WORK[address] ?? ""), options()));
  });

  test.each(readdirSync(EXPORTED))("its exported notebook %s runs", async (name) => {
    const {page} = await readThrough(name.replace(/md$/, "html"), options());
    await page.locator("main .surface canvas, main svg[class^=plot]").first().waitFor();
  });
});

test("a copied course is upgraded with its teacher's work", {timeout: 10 * MINUTES}, async () => {
  // The first release's own command makes the course. It needs only its kernels and a lockfile to be built.
  symlinkSync(resolve("node_modules"), old("node_modules"), "junction");
  const tsx = (...args) => run(process.execPath, ["--import", "tsx", ...args], at("old"));
  await tsx("tools/kernels.ts");
  write(old("lib/course-lock.json"), readFileSync(old("package-lock.json")));
  await tsx("tools/package/cli.ts", "new", at("copy"), "--chapters", "points,triangles,duals");

  const inCopy = (path) => join(at("copy"), path);
  edit(inCopy("src/duals.md"), "You have some points", "You have some wells");
  edit(inCopy("src/components/figures/points/darts.ts"), /title: "[^"]*"/, 'title: "My darts"');
  edit(inCopy("tools/site/head.ts"), "What every page has", "What all pages have");
  const written = {
    "src/components/mine/jobs.ts":
      'import {meanOf} from "../models/statistics.js";\nexport const mean = (values) => `${meanOf(values)} in a ${typeof document === "undefined" ? "worker" : "page"}`;',
    "src/components/mine/index.ts":
      'import {jobsOf} from "../kit/work/jobs.js";\nimport type * as work from "./jobs.js";\nexport const jobs = jobsOf<typeof work>(import.meta.resolve("./jobs.js"));',
    "src/mine.md": `# My page\n\n<figure id="mine">\n\n\`\`\`js
import {figure} from "./components/kit/figure.js";
import {jobs} from "./components/mine/index.js";
const mean = figure("mine").work("mean", jobs.mean([1, 2]));
\`\`\`\n\n</figure>\n\nIt is \${mean}.`,
    "notes/plan.txt": "Week one"
  };
  for (const [path, text] of Object.entries(written)) write(inCopy(path), text);
  const teachers = [
    ...Object.keys(written),
    "src/duals.md",
    "src/components/figures/points/darts.ts",
    "tools/site/head.ts"
  ];
  const contentsOf = () => [...teachers, "contents.json"].map((path) => readFileSync(inCopy(path), "utf8"));
  const before = contentsOf();

  const {stdout} = await cellwork("upgrade", "copy");
  expect(contentsOf()).toEqual(before);
  expect(stdout).toMatch(
    /from Cellwork 0.1.0[^]*wrote or changed them:[^]*darts.ts[^]*no longer have any effect.*\n {2}tools\/site\/head.ts\n/
  );
  expect(readFileSync(inCopy("src/triangles.md"), "utf8")).toBe(readFileSync("src/triangles.md", "utf8"));
  for (const path of ["docs", "src/components/kit/figure.ts", "src/components/models/wind", "observablehq.config.ts"])
    expect([path, existsSync(inCopy(path))]).toEqual([path, false]);
  const files = filesIn(at("copy"));
  await cellwork("upgrade", "copy");
  expect(filesIn(at("copy"))).toEqual(files);

  rmSync(old("node_modules"));
  await run("npm", ["ci"], at("copy"));
  await run("npm", ["run", "build"], at("copy"));
  const site = await host(inCopy("dist"));
  const {page, figure} = await open("mine.html", {site, ...STILL});
  await page.getByText("It is 1.5 in a worker.").waitFor();
  await page.goto(`${site}points.html`);
  await (await figure("darts")).root.getByText("My darts").waitFor();
  for (const name of ["points", "duals", "example"])
    await expectSound(await readThrough(`${name}.html`, {site, ...STILL}));
});
