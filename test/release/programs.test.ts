// Every programming exercise refuses its own start and a near miss, and accepts its answer.
import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {pageOf} from "../../tools/site/cells.js";
import {codeIn, picturesIn} from "../browser/code-reader.js";
import {PAGES} from "../browser/pages.js";
import {STILL, accessibilityFaults, open} from "../browser/reader.js";
import {CHAPTERS} from "../support.js";

/** A mistake that students make, as a change to the answer, and the start of the message that it must get. */
const SLIPS = {
  "has-room": [">= radius", "> radius", "hasRoom(50, 50, [[56, 58]], 10) gave false, but should give true."],
  "in-circle": ["> 0", ">= 0", "inCircle([0, 0], [4, 0], [4, 4], [0, 4]) gave true, but should give false."],
  incenter: [
    "bx - cx, by - cy",
    "bx - ax, by - ay",
    "center(0, 0, 4, 0, 0, 3) gave [1.090909, 1.090909], but should give [1, 1]."
  ],
  "least-power": [
    "- site.weight",
    "+ site.weight",
    "ownerOf(4, 0, [{x: 0, y: 0, weight: 0}, {x: 10, y: 0, weight: 40}]) gave 0"
  ],
  centroid: [
    "(ax * by - bx * ay)",
    "Math.abs(ax * by - bx * ay)",
    "centroidOf([[10, 10], [16, 10], [13, 13], [10, 13]]) gave"
  ],
  "lloyd-step": [": site;", ": [0, 0];", "lloydStep([[0, 0], [50, 50]], [[1, 1], [3, 1]]) gave [[2, 1], [0, 0]]"],
  "sphere-corner": [
    "value / Math.hypot(...normal)",
    "value",
    "cornerOf([1, 0, 0], [0, 1, 0], [0, 0, 1]) gave [1, 1, 1]"
  ],
  "linear-weights": [
    "area(a, b, c);",
    "Math.abs(area(a, b, c));",
    "weightsOf([0, 0], [0, 4], [4, 0], [1, 2]) gave [-0.25, -0.5, -0.25]"
  ],
  drainage: [
    "heights[b] - heights[a]",
    "a - b",
    "flowsOf([-1, 0, 1], [10, 20, 30]) gave [2, 2, 1], but should give [3, 2, 1]."
  ],
  bilinear: [
    "grid[0].length - 2",
    "Infinity",
    "sample([[1, 2, 4], [8, 16, 32]], 2, 0.5) gave NaN, but should give 18."
  ],
  upwind: ["share > 0 ? cell - 1 : cell", "cell - 1", "carry([0, 8, 0, 0], -0.25) gave [0, 10, -2, 0]"],
  "force-law": ["if (distance >= rMax) return 0;", "", "force(130, 1, 30, 100) gave -0.8571429, but should give 0."],
  "nine-cells": ["across + columns", "across", "cellsAround(0, 2, 5, 5) gave"],
  "fill-the-hole": [
    "rowOf[last] = hole;",
    "",
    "remove([0, 1, 2, 3], [0, 1, 2, 3], 1) gave {entities: [0, 3, 2], rowOf: [0, -1, 2, 3]}"
  ],
  tick: [
    "state !== goOn",
    'state !== goOn && state !== "running"',
    'tick({sequence: ["succeeded", "running", "failed"]}) gave "failed"'
  ],
  "rain-shadow": ["vapour -= rain;", "", "rainAlong([0, 500, 1000], 1000) gave [0, 0.3934693, 0.3934693]"]
};

const programsOf = (page) => {
  const file = page.replace(/html$/, "md");
  return Object.entries(pageOf(file, readFileSync(`src/${file}`, "utf8")).programs);
};

async function attempt(page, name, options) {
  const visit = await open(page, {...STILL, ...options});
  const root = visit.page.locator(`[data-program="${name}"]`);
  const code = codeIn(root);
  await code.press("Try it");
  return {...visit, root, code};
}

test("every chapter has one", () => {
  expect(CHAPTERS.filter((page) => programsOf(`${page}.html`).length === 0)).toEqual([]);
});

test.for(PAGES.flatMap((page) => programsOf(page).map(([name, program]) => [name, page, program])))(
  "%s",
  async ([name, address, {answer}]) => {
    const {root, code} = await attempt(address, name);
    const [old, slip, fault] = SLIPS[name];
    const pictures = async () => {
      await root.locator(".stand-in").scrollIntoViewIfNeeded();
      const panes = await picturesIn(code.sandbox.locator("figure"));
      return new Set(panes.map(({canvases}) => canvases[0].pixels)).size;
    };
    await expect
      .poll(code.verdict)
      .toMatch(/^Not yet\. It passes \d+ of \d+ checks\.\s+\w+\(.*\) gave .*, but should give/);
    await expect.poll(pictures).toBe(2);

    await code.write(0, answer.value);
    await expect.poll(code.verdict).toMatch(/^✓ Solved, as in the worked answer\. It passes (\d+) of \1 checks/);
    await expect.poll(pictures).toBe(1);

    await code.replace(old, slip);
    await expect.poll(code.verdict).toContain(fault);
    expect(await code.verdict()).toMatch(/^Not yet/);
  }
);

test("a link to hand in waits for the teacher, and then judges the code again", async () => {
  const student = await attempt("points.html", "has-room", {permissions: ["clipboard-read", "clipboard-write"]});
  const own = "const hasRoom = (x, y, all, r) => !all.some(([u, v]) => (u - x) ** 2 + (v - y) ** 2 < r * r);";
  await student.code.write(0, own, {run: false});
  await student.code.press("Copy the link to hand in");
  await expect.poll(student.code.verdict).toBe("✓ Solved. It passes 7 of 7 checks.");
  expect(await accessibilityFaults(student.page)).toEqual([]);

  const {page} = await open(await student.page.evaluate(() => navigator.clipboard.readText()), STILL);
  const teacher = codeIn(page.locator("[data-program]"));
  await expect.poll(teacher.verdict).toMatch(/^Not run/);
  expect(await teacher.texts()).toEqual([own]);
  expect(await page.locator("iframe").count()).toBe(0);
  await teacher.press("Run the checks");
  await expect.poll(teacher.verdict).toMatch(/^✓ Solved\./);
});

test("code that throws, is endless or cannot be read is not solved, and Start over can be undone", async () => {
  const {code} = await attempt("points.html", "has-room");
  await code.write(0, "function hasRoom(x, y, points) { return points[0][0] > 0; }");
  await expect.poll(code.verdict).toMatch(/hasRoom\(50, 50, \[\], 10\) failed: Cannot read/);
  await code.write(0, "function hasRoom() { for (;;); }");
  await expect.poll(code.verdict).toMatch(/hasRoom\(50, 50, \[\], 10\) was stopped/);
  await code.write(0, "function other() {}");
  await expect.poll(code.verdict).toMatch(/Not yet.*function named hasRoom/s);
  await code.write(0, "function hasRoom( {");
  await expect.poll(code.verdict).toMatch(/^Not yet\. The code has an error/);
  await code.press("Start over");
  await expect.poll(code.verdict).toMatch(/It passes 5 of 7/);
  await code.press("Undo start over");
  expect(await code.texts()).toEqual(["function hasRoom( {"]);
});
