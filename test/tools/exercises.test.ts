import {readFileSync, readdirSync} from "node:fs";
import MarkdownIt from "markdown-it";
import {expect, test} from "vitest";
import {extendMarkdown} from "../../tools/markdown/index.js";

const render = (text) => extendMarkdown(new MarkdownIt({html: true})).render(text);
const AIDS = "\n\nHint: Look.\n\nAnswer: So.\n:::\n";
const program = (...fences) =>
  `::: program f\nDo it.\n\n${fences.map((code) => `~~~js\n${code}\n~~~\n`).join("")}${AIDS}`;

test("a list of boxes becomes choices, and a question without one gets a place to write", () => {
  const page = render(`::: predict\nWhich?\n\n- [ ] *This*\n- [x] That${AIDS}\n::: predict\nWhy?${AIDS}`);
  expect(page).toMatch(/name="exercise-1"><span><em>This<\/em> <b class="wrong">[^]*That <b class="right">/);
  expect(page).toMatch(/id="exercise-2"[^]*Why\?[^]*<textarea/);
  expect(page).toMatch(/Hint<\/summary><p>Look\.<\/p>[^]*Reveal<\/summary><p>So\./);
});

test.each([
  ["::: predict\nWhy?\n\nAnswer: So.\n:::", /line 3 needs a paragraph that starts with "Hint:"/],
  ["::: predict\nWhy?\n\nHint: Look.\n:::", /"Answer:"/],
  ["::: predict\nWhy?\n\nAnswer: So.\n\nHint: Look.\n:::", /hint after its answer/],
  [`::: predict\nWhich?\n\n- [ ] This\n- [ ] That${AIDS}`, /marks no choice/],
  [`::: challenge\nDo it.${AIDS}`, /is named ""/],
  [`::: challenge a"b\nDo it.${AIDS}`, /is named "a"b"/],
  [program("function f() {}", "const cases = [];"), /has 2 js fences; give three/],
  [program("const f = 1;", "const cases = [];", "function f() {}"), /has no function to complete/],
  [program("function f() {}", "const cases = [];", "function g() {}"), /has no function f in its answer/]
])("a mistake in %j is named", (text, message) => {
  expect(() => render(`# Title\n\n${text}`)).toThrow(message);
});

const CHAPTERS = readdirSync("src").filter((file) => /^(?!index|teach|notebook|notices).*\.md$/.test(file));

test.each(CHAPTERS)("%s has at least three exercises, of all three kinds", (file) => {
  const kinds = readFileSync(`src/${file}`, "utf8").match(/(?<=^::: )\w+/gm);
  expect(kinds.length).toBeGreaterThanOrEqual(3);
  expect(new Set(kinds)).toEqual(new Set(["predict", "challenge", "program"]));
});
