// What a notebook keeps, and what it hands on: values, trials, reports, printouts and pages.
import {mkdtempSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {pathToFileURL} from "node:url";
import {describe, expect, onTestFinished, test} from "vitest";
import {openNotebook, packed, runCells} from "../browser/notebook-reader.js";
import {STILL, open} from "../browser/reader.js";

const poll = expect.poll;
const TALL = {viewport: {width: 1280, height: 2000}};
const CHART = 'Plot.lineY([1, 3, 2]).plot({width: 400, height: 150, y: {label: "Depth"}})';

async function runNotebook(cells, options) {
  const notebook = {title: "Wells", cells: cells.map((cell, index) => ({id: index + 1, mode: "js", ...cell}))};
  const opened = await openNotebook(`notebook.html#?v=1&notebook=${packed(notebook)}`, {...TALL, ...options});
  await opened.press("Run the notebook");
  await poll(async () => [...new Set(await opened.states())]).toEqual(["done"]);
  return opened;
}

describe("cells", () => {
  test("may be TypeScript, import the package, and hold the book's maths", async () => {
    const {shown, output} = await runNotebook([
      {mode: "ts", value: 'import {percent} from "cellwork/draw";\nconst half: number = 0.5;'},
      {value: "percent(half)"},
      {mode: "md", value: "So `$x^2$`.\n\n```math\n\\frac12\n```"},
      {value: "clustering.name.length > 0 && typeof pairCorrelation"}
    ]);
    expect([await shown(2), await shown(4)]).toEqual([
      expect.stringContaining("50"),
      expect.stringContaining("function")
    ]);
    expect(await output(3).locator("math").count()).toBe(2);
  });

  test("run again once a view's name is no longer declared twice", async () => {
    const {write, shown} = await runCells(["const n = view(Inputs.range([0, 9], {value: 4}));", "1", "n + 1"]);
    await poll(() => shown(3)).toBe("5");
    await write(2, "const n = 7;");
    await poll(() => shown(3)).toMatch(/more than once/);
    await write(2, "const m = 7;");
    await poll(() => shown(3)).toBe("5");
  });

  test.each([
    [
      "steps of life",
      "const life = await createLife(scene, {engine: 'grid'}); await life.step(1); const begin = Date.now(); await life.step(200); await life.step(Math.ceil(200 * 11000 / (Date.now() - begin + 1)));"
    ],
    ["a counted loop", "for (let i = 0; i < 110; i++) for (const end = Date.now() + 100; Date.now() < end; );"]
  ])("are not stopped in long work that makes progress: %s", async (_, work) => {
    const scene = "const scene = startScene(lifeParams({attraction: [[0.1]]}), {count: 1000, seed: 1});";
    const {shown, states} = await runCells([scene, `${work}\ndisplay("finished");`]);
    await poll(() => shown(2), {timeout: 100_000}).not.toBe("");
    expect([await shown(2), await states()]).toEqual([expect.stringContaining("finished"), ["done", "done"]]);
  });
});

test("inputs keep their values across a reload, a link and a file, until their cell gives another", async () => {
  const slider = (value) => `const n = view(Inputs.range([0, 9], {step: 1, value: ${value}}));`;
  const menu = "const pick = view(Inputs.select([{k: 'a'}, {k: 'b'}], {format: ({k}) => k}));";
  const first = await runCells([slider(4), menu, "pick.k + n"], {permissions: ["clipboard-read", "clipboard-write"]});
  const {page, output, shown, choose} = first;
  await output(1).locator("[type=number]").fill("7");
  await output(2).locator("select").selectOption("b");
  await poll(() => shown(3)).toContain("b7");
  await page.reload();
  await poll(() => shown(3)).toContain("b7");

  await choose("Share", "Copy link");
  await page.getByText("The link is copied").waitFor();
  const linked = await openNotebook(await page.evaluate(() => navigator.clipboard.readText()));
  await linked.press("Run the notebook");
  await poll(() => linked.shown(3)).toContain("b7");

  const file = await first.downloaded(() => choose("Share", "Download the notebook"));
  const filed = await openNotebook("notebook.html#?v=1&starter=blank");
  await filed.give(file, () => filed.choose("Open", "A notebook file"));
  await filed.press("Run the notebook");
  await poll(() => filed.shown(3)).toContain("b7");
  await filed.write(1, slider(2));
  await poll(() => filed.shown(3)).toContain("b2");
});

describe("a sweep", () => {
  const measure =
    "async function measure({seed}) {\n  await new Promise((done) => setTimeout(done, 60));\n  return {y: factor * seed, inWorker: typeof document === 'undefined'};\n}";
  const cells = ["const factor = 2;", measure, "const rows = view(sweep({}, measure, {seeds: 200}));"];
  const total = "rows.complete && `${d3.sum(rows, (row) => row.y)} ${rows.every((row) => row.inWorker)}`";

  test("runs in workers, pauses, resumes after a reload, and runs again only when its inputs change", async () => {
    const {page, output, shown, write, press} = await runCells([...cells, total], TALL);
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    await poll(() => shown(3)).toMatch(RegExp(`[1-9]\\d* of 200 trials, on ${cores} worker`));
    await output(3).getByText("Pause").click();
    await poll(() => shown(3)).toMatch(/paused/);
    const done = Number(/\d+/.exec(await shown(3))[0]);
    await output(3).getByText("Resume").click();
    await poll(async () => Number(/\d+/.exec(await shown(3))[0])).toBeGreaterThan(done);
    await page.waitForTimeout(600);

    await page.reload();
    await press("Run the notebook");
    await poll(() => shown(4)).toContain("40200 true");
    expect(Number(/(\d+) kept from before/.exec(await shown(3))[1])).toBeGreaterThanOrEqual(done);
    await write(2, `// A comment changes nothing.\n${measure.replace("{\n", "{ // Nor here.\n")}`);
    await poll(() => shown(3)).toMatch(/200 kept from before/);
    await write(3, cells[2].replace("200", "205"));
    await poll(() => shown(3)).toMatch(/205 of 205 trials \(200 kept/);
    await write(1, "const factor = 1;");
    await poll(() => shown(4)).toContain("21115 true");
    expect(await shown(3)).not.toMatch(/kept/);
  });

  test("says why it cannot use workers, and runs all the same", async () => {
    const {shown} = await runCells([
      "const box = html`<b>12</b>`;",
      "const rows = view(sweep({}, async () => (await new Promise((done) => setTimeout(done, 50)), +box.textContent), {seeds: 40}));",
      "rows.complete && rows[39].value"
    ]);
    await poll(() => shown(2)).toMatch(/not in workers: box cannot be copied/);
    await poll(() => shown(3)).toBe("12");
  });
});

describe("a report", () => {
  const CELLS = [
    {mode: "md", value: "The deepest is **${deepest}** m."},
    {value: "const deepest = 41;", hidden: true},
    {value: "draw(meshPicture(dualMesh([1, 1, 3, 2], {bounds: [0, 0, 4, 3]})))"},
    {value: CHART},
    {value: 'Inputs.table(d3.range(90).map((depth) => ({well: "North", depth})))'},
    {value: 'html`<p onclick=${() => {}}>Plain <a href="javascript:alert(1)">words</a></p>`'}
  ];

  test("shows text, code, figures and tables with no script or network, and opens again", async () => {
    const notebook = await runNotebook(CELLS, {colorScheme: "dark"});
    await notebook.output(3).locator("canvas[aria-label]").waitFor();
    const codes = await notebook.codes();
    const file = await notebook.downloaded(() => notebook.choose("Share", "Download the notebook"));
    const folder = mkdtempSync(join(tmpdir(), "cellwork-"));
    onTestFinished(() => rmSync(folder, {recursive: true}));
    writeFileSync(join(folder, file.name), file.buffer);

    for (const javaScriptEnabled of [true, false]) {
      const {page} = await open(pathToFileURL(join(folder, file.name)).href, {javaScriptEnabled, offline: true});
      const text = await page.locator("body").innerText();
      expect(text).toMatch(
        /^Wells\s+The deepest is 41 m\..*draw\(meshPicture.*Plot\.lineY.*Depth.*Inputs\.table.*North\s+89/s
      );
      expect(text).not.toContain("const deepest");
      expect((await page.locator("main img").boundingBox()).height).toBeGreaterThan(100);
      expect(await page.locator("main :is(script, [onclick], [href^=javascript])").count()).toBe(0);
    }
    expect(String(file.buffer)).toContain('import {draw, dualMesh, meshPicture} from "cellwork/cells";');

    const again = await openNotebook("notebook.html#?v=1&starter=blank", TALL);
    await again.give(file, () => again.choose("Open", "A notebook file"));
    await poll(again.codes).toEqual(codes);
  });

  test("says which results were not finished", async () => {
    const {page, downloaded, choose} = await runNotebook([
      {value: "sweep({}, () => new Promise(() => {}), {seeds: 2})"}
    ]);
    const {buffer} = await downloaded(() => choose("Share", "Download the notebook"));
    expect(String(buffer)).toContain("This result was still being worked out.");
    await page.getByText("Some results were not finished").waitFor();
  });

  test("is printed with each result under its cell, and nothing else", async () => {
    const {page} = await runNotebook(CELLS);
    await poll(() => page.locator(".printout img").count()).toBe(4);
    await page.emulateMedia({media: "print"});
    const boxes = await page
      .locator(".printout :is(pre, img, .output)")
      .evaluateAll((parts) =>
        parts.map((part) => ({...part.getBoundingClientRect().toJSON(), isBroken: part.naturalWidth === 0}))
      );
    expect(boxes).toHaveLength(9);
    expect(
      boxes.filter(({top, height, isBroken}, index) => isBroken || height === 0 || top < boxes[index - 1]?.bottom)
    ).toEqual([]);
    expect(await page.locator("main").innerText()).toContain("The deepest is 41 m.");
    expect(await page.locator("main").innerText()).not.toMatch(/How cells work|Add JavaScript/);
  });

  test("an exported page has the public names, and leaves hidden cells hidden", async () => {
    const {downloaded, choose} = await runNotebook([...CELLS, {mode: "md", value: "A secret", hidden: true}]);
    const page = String((await downloaded(() => choose("Share", "Export as a page"))).buffer);
    expect(page).toContain('import {draw, dualMesh, meshPicture} from "cellwork/cells";');
    expect(page).toContain("<div hidden>\n\n```js\nconst deepest = 41;\n```\n\n</div>");
    expect(page).not.toContain("A secret");
  });
});

test("a chart saves as PNG and SVG", async () => {
  const {output, downloaded} = await runCells([CHART]);
  const save = async (label) => {
    await output(1).getByLabel("Download").click();
    return (await downloaded(() => output(1).getByText(label).click())).buffer;
  };
  expect(String(await save("SVG"))).toMatch(/<svg[^>]+xmlns=.*Depth/s);
  expect((await save("PNG")).subarray(1, 4).toString()).toBe("PNG");
});

test("a reload opens at the notebook, running", async () => {
  const {page, sandbox} = await openNotebook("notebook.html#?v=1&starter=duals");
  await sandbox.locator("canvas[aria-label]").first().waitFor({state: "attached"});
  await page.locator(".cell").last().scrollIntoViewIfNeeded();
  await page.reload();
  await sandbox.locator("input[type=range]").waitFor();
  expect((await page.locator(".cell").first().boundingBox()).y).toBeGreaterThan(0);
});

test("the site's search finds a library name", async () => {
  const {page} = await open("notices.html", STILL);
  await page.getByPlaceholder("Search").fill("pairCorrelation");
  await page.locator("#observablehq-search-results").getByRole("link", {name: "Notebook"}).waitFor();
});
