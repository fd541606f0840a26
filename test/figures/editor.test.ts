import {describe, expect, test} from "vitest";
import {commentOf, findInCells, findInFile} from "../../src/components/notebook/reference/lookup.js";
import {carriedValues, withValues} from "../../src/components/notebook/starters/carried.js";
import {ChapterParameters} from "../../src/components/notebook/starters/chapter-parameters.js";
import {STARTER_NAMES} from "../../src/components/notebook/starters/index.js";
import {figuresOf} from "../../tools/editor/figure-cells.js";
import {referenceOf} from "../../tools/editor/reference.js";
import {starters} from "../../tools/editor/starters.js";
import {pageOf} from "../../tools/site/cells.js";
import {figuresIn} from "../names.js";

describe("a figure's cells", () => {
  const fence = (code) => `~~~js\n${code}\n~~~\n`;
  const page = [
    fence(
      'import {figure} from "cellwork/kit";\nimport {a, b} from "./mine.js";\nconst size = a + 1;\nconst other = b;'
    ),
    '<figure id="one">\n',
    fence('const one = figure("one");\nconst twice = 2 * size;'),
    "</figure>\n",
    '<figure id="two">\n',
    fence('const two = figure("two");\nconst half = 0.5;'),
    "</figure>\n",
    "It is ${twice + other}, or ${twice * half}, but not ${size}."
  ].join("\n");
  const {cells, quotes, support} = figuresOf(pageOf("week/made.md", page))["week/made/one"];

  test("come with only what they need from the page, by paths from the site's root", () => {
    expect(cells).toEqual([
      {
        mode: "js",
        hidden: true,
        value: 'import {figure} from "cellwork/kit";\nimport {a} from "/week/mine.js";\nconst size = a + 1;'
      },
      {mode: "js", value: 'const one = figure("one");\nconst twice = 2 * size;'}
    ]);
  });

  test("are followed by the prose that quotes them, unless it needs another figure too", () => {
    expect(quotes.map(({code}) => code)).toEqual(["twice + other", undefined]);
    expect(support.map(({value}) => value)).toEqual(['import {b} from "/week/mine.js";', "const other = b;"]);
  });
});

describe("a name leads to its declaration", () => {
  const reference = referenceOf(["cellwork/kit", "cellwork/cells", "cellwork/figures/points"]);
  const cells = [
    {value: 'import {figure} from "cellwork/kit";\nimport {jobs as work} from "cellwork/figures/points";'},
    {value: 'const mine = figure("mine");\nconst centroid = 1;'}
  ];

  test.each([
    [{name: "scatterPoints"}, "scatterPoints"],
    [{name: "draw", owner: "mine"}, "Figure.draw"],
    [{name: "range", owner: "mine"}, "Declarations.range"],
    [{name: "samples", owner: "work"}, "samples"],
    [{name: "segments", owner: "pen"}, "Pen.segments"],
    [{name: "centroid"}, undefined],
    [{name: "range", owner: "d3"}, undefined],
    [{name: "map", owner: "list"}, undefined],
    [{name: "constructor"}, undefined]
  ])("%j", (use, name) => {
    expect(findInCells(reference, cells, use)?.name).toBe(name);
  });

  test("with its comment and its source, whose names lead on", () => {
    const found = findInCells(reference, cells, {name: "figure"});
    expect(commentOf(reference, found)).toMatch(/^Makes a figure: .*```js\nconst spiral.*```$/s);
    expect(reference.files[found.file].text.slice(found.start, found.end)).toMatch(/^export function figure\(.*\}$/s);
    expect(findInFile(reference, found.file, {name: "checkObject"}).file).toBe(
      "cellwork/src/components/models/input.ts"
    );
  });
});

describe("starters", () => {
  const all = starters();

  test("the menu lists each once", () => {
    expect(STARTER_NAMES.toSorted()).toEqual(Object.keys(all).sort());
  });

  test.each(STARTER_NAMES.slice(2))(
    "%s takes parameters that its chapter has, each into a place of its own",
    (name) => {
      const asked = [];
      const chapter = new ChapterParameters(new Map());
      chapter.get = (keys) => void asked.push(...keys.split(" "));
      const names = Object.keys(carriedValues(name, chapter));
      const offered = figuresIn(name).flatMap(([id, parameters]) =>
        parameters.map((parameter) => `${id}.${parameter}`)
      );
      expect(asked.filter((key) => !offered.includes(key))).toEqual([]);

      const marks = names.map((_, index) => 9900 + index);
      const filled = withValues(all[name].cells, Object.fromEntries(names.map((key, index) => [key, marks[index]])));
      expect(
        JSON.stringify(filled)
          .match(/\b99\d\d\b/g)
          .map(Number)
          .sort()
      ).toEqual(marks);
    }
  );

  test("life takes a whole matrix", () => {
    const chapter = new ChapterParameters(new Map([["sandbox.rules", "1,-0.5,0,0.25;20;90"]]));
    const {value} = withValues(all.life.cells, carriedValues("life", chapter)).at(-1);
    expect(value).toContain("attraction: [[1, -0.5], [0, 0.25]],\n  rMin: 20,\n  rMax: 90,\n  width: 1800,");
  });
});
