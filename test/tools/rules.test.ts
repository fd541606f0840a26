import {ESLint} from "eslint";
import {expect, test} from "vitest";
import {findChrome} from "../../tools/chrome.js";
import {sourceOf} from "../../tools/markdown/excerpts.js";

const eslint = new ESLint();

async function brokenRules(file, code) {
  const [{messages}] = await eslint.lintText(code, {filePath: `src/components/${file}`});
  return messages.map(({ruleId}) => ruleId);
}

test.each([
  ["models/mesh/a.ts", 'import "../../formats/csv.js";'],
  ["formats/a.ts", 'export type {Pen} from "../draw/pen.js";'],
  ["draw/a.ts", 'void import("../kit/figure.js");'],
  ["kit/a.ts", 'import.meta.resolve("../figures/life/jobs.js");'],
  ["figures/wind/a.ts", 'import "../life/pair.js";'],
  ["figures/life/sandbox/a.ts", 'import "../../wind/flow.js";'],
  ["kit/a.ts", 'import "../site/link.js";'],
  ["kit/a.ts", 'import "../models/wind/compass.js";'],
  ["kit/a.ts", "location.reload();"],
  ["draw/a.ts", 'import "../subjects/mesh/cells.js";'],
  ["subjects/wind/a.ts", 'import "../../figures/wind/jobs.js";'],
  ["notebook/a.ts", 'import "../site/link.js";'],
  ["../a.md", '```js\nimport "./components/kit/figure.js";\n```'],
  ["models/a.ts", 'import "npm:d3";'],
  ["formats/a.ts", 'import "node:fs";'],
  ["draw/a.ts", 'new Worker("a.js");'],
  ["models/a.ts", "Math.random();"],
  ["models/a.ts", "performance.now();"]
])("the linter refuses, in %s, %s", async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([expect.stringMatching(/^no-restricted/)]);
});

test("the linter refuses a circle of imports, even of types", async () => {
  const code = 'export type {Figure} from "./figure.js";';
  expect(await brokenRules("kit/status.ts", code)).toEqual(["cellwork/no-circles"]);
});

test("the linter allows imports that run the right way", async () => {
  expect(await brokenRules("figures/wind/a.ts", 'import "./flow.js"; import "../../models/plane.js";')).toEqual([]);
});

test("a CHROME_PATH that is wrong is an error, not a reason to look elsewhere", () => {
  expect(findChrome({CHROME_PATH: process.execPath})).toBe(process.execPath);
  expect(() => findChrome({CHROME_PATH: "/no/such/chrome"})).toThrow(/no such file/);
});

test("an excerpt is the function with its comment, and one that is gone fails the build", () => {
  const file = "src/components/models/mesh/centers.ts";
  expect(sourceOf(file, "centroid")).toMatch(/^\/\*\* .* \*\/\nfunction centroid\([^]*\n}\n$/);
  expect(() => sourceOf(file, "orthocentre")).toThrow(/no function named orthocentre/);
});
