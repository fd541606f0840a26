import {readFileSync} from "node:fs";
import {describe, expect, test} from "vitest";
import {bundle} from "../../tools/bundle.js";
import {syntaxProblems} from "../../tools/check/syntax.js";
import {typeProblems} from "../../tools/check/types.js";
import {canQuote, firstReleaseModule} from "../../tools/first-release/resolve.js";
import {pageOf as readPage} from "../../tools/site/cells.js";
import {filesIn} from "../../tools/site/files.js";
import {entriesOf} from "../../tools/site/page-imports.js";
import {jobModulesIn, parse} from "../../tools/site/syntax.js";

const fence = (code, info = "js") => `\`\`\`${info}\n${code}\n\`\`\`\n`;
const pageOf = (text, path = "made") => readPage(`${path}.md`, text);

test("a page's cells are found with their lines, wherever Framework would run them", () => {
  const text = [
    "---\ntitle: ${no}\n---",
    "First ${a},\nthen ${a} and `${no}`.",
    `> ${fence("b", "ts").replaceAll("\n", "\n> ")}`,
    fence("no", "js run=false"),
    "<!-- ${no} -->\n<p>\n${c}</p>",
    fence("<b>${d}</b>", "html")
  ].join("\n\n");
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const found = pageOf(saved).cells.map(({code, line}) => `${code.trim()} ${line}`);
    expect(found).toEqual(["a 5", "a 6", "b 9", "c 20", "d 23"]);
  }
});

test("a page's bundle exports each name as its cells call it, on the line that imports it", () => {
  const code = `import one, {two as three} from "./a.js";\nimport * as four from "b";\nimport type {Five} from "c";
const jobs = jobsOf(() => import("../components/model.js"));`;
  const {page, workers} = entriesOf(pageOf(`# Title\n\n${fence(code, "ts")}`, "week/one"));
  expect(page.contents.split("\n").slice(3)).toEqual([
    'export {default as one} from "./a.js";export {two as three} from "./a.js";',
    'export * as four from "b";'
  ]);
  expect(workers).toMatchObject([
    {contents: expect.stringMatching(/^\n{6}import \* as jobs from "..\/components\/model.js"/)}
  ]);
});

test.each([
  ["const a = 1;\nconst a = 2;", "js", 3],
  ["\nconst a: number = 1;", "js", 3],
  ["const a: = 1;", "ts", 2],
  ["\n\nexport const a = 1;", "js", 4],
  ["elsewhere = 1;", "js", 2]
])("the cell %j cannot be parsed as %s", (code, language, line) => {
  expect(syntaxProblems(pageOf(fence(code, language)))).toMatchObject([{file: "src/made.md", line}]);
});

test("cells are type-checked as other cells see their names", () => {
  // Each line that ends in a comment must be reported, and no other.
  const cells = [
    'import {dualMesh} from "cellwork/mesh";\nimport {figure} from "cellwork/kit";',
    'const made = figure("made");\nconst center = view(made.choice("center", {label: "A", options: {centroid: "B"}}));',
    'const wrong = view(made.choice("wrong", {label: "A", options: {middle: "B"}}));',
    "const bounds = [0, 0, 1, 1];\nconst points = made.draggable([0, 0], bounds);\nconst late = Promise.resolve(1);",
    'const options = {bounds, center: "incenter"};\nconst seen = {};\nseen.count = late.toFixed(points.length);',
    "dualMesh(points, options);\ndualMesh(points, {bounds, center});\ndualMesh(points, {bounds, center: wrong}); // no",
    "points.next(); // no\nmade.drawn(); // no",
    "late.then(); // no\ndisplay(missing); // no"
  ];
  const text = cells.map((code) => fence(code)).join("\n");
  const pages = [pageOf(text), pageOf(fence("missing.name") + fence("const a: string = 1;", "ts"), "plain")];
  const refused = text.split("\n").flatMap((line, index) => (line.endsWith("// no") ? `src/made.md:${index + 1}` : []));
  expect(typeProblems(pages).map(({file, line}) => `${file}:${line}`)).toEqual([...refused, "src/plain.md:5"]);
});

describe("the table of the first release's paths", () => {
  const {imports, excerpts} = JSON.parse(readFileSync("tools/first-release/paths.json", "utf8"));

  test("leads to names that exist", async () => {
    const modules = Object.keys(imports).map((path) => firstReleaseModule(path).replaceAll(/^export \*.*/gm, ""));
    let count = 0;
    const contents = modules.join("\n").replace(/(\w+)(?: as \w+)?(?=[,}])/g, (_, name) => `${name} as name${count++}`);
    const made = bundle({stdin: {contents, resolveDir: "src/components"}, format: "esm", packages: "external"});
    await expect(made).resolves.toHaveLength(1);
    expect(count).toBeGreaterThan(274);
  });

  test.each(Object.keys(excerpts))("finds the excerpt %s", (key) => expect(canQuote(...key.split(" "))).toBe(true));
});

test("no worker loads what needs a page", async () => {
  const files = filesIn("src/components").filter((path) => path.endsWith(".ts"));
  const modules = files.flatMap((path) => {
    const code = readFileSync(`src/components/${path}`, "utf8");
    const found = code.includes("jobsOf(") ? jobModulesIn(parse(code, path)) : [];
    return found.map(({specifier}) => `src/components/${path}/../${specifier.replace(/js$/, "ts")}`);
  });
  expect(modules.length).toBeGreaterThan(12);
  const [{inputs}] = await bundle({entryPoints: modules, outdir: "unused", format: "esm", packages: "external"});
  const needsPage = (file) =>
    /from "(htl|@observablehq\/plot)"|\bdocument\./.test(readFileSync(file, "utf8").replace(/^import type.*/gm, ""));
  // These paint on a canvas that they are given, which in a worker is an OffscreenCanvas.
  expect(inputs.filter((file) => !file.includes("/draw/") && needsPage(file))).toEqual([]);
});
