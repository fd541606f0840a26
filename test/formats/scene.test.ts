import {readFileSync} from "node:fs";
import fc from "fast-check";
import {expect, test} from "vitest";
import {readScene, writeScene} from "../../src/components/formats/scene.js";
import {checkScene} from "../../src/components/models/life/scene.js";
import {awkwardScene} from "../models/life/awkward.js";
import {expectRefusal} from "../support.js";

const SAMPLE = readFileSync("test/samples/scene-v1.json", "utf8");
const read = (text) => readScene(new TextEncoder().encode(text), "mine.json");

test("a scene of version 1 opens whole, and is written back as it was", async () => {
  const {scene, colors} = await read(SAMPLE);
  expect(scene.params).toMatchObject({frictionHalfLife: Infinity, boundary: "bounce", restitution: 0.75});
  expect([...scene.positions]).toEqual([100, 100, 150.5, 120, 600, 0]);
  expect(colors).toEqual([null, "#123abc"]);
  expect(writeScene(scene, {colors})).toBe(SAMPLE);
});

test("any scene comes back to the bit", async () => {
  for (let seed = 0; seed < 50; seed++) {
    expect((await read(writeScene(awkwardScene(seed)))).scene).toEqual(checkScene(awkwardScene(seed)));
  }
});

test.each([
  ['"version": 1', '"version": 2', /version is 2; it needs a newer Cellwork/],
  ["cellwork-life-scene", "other", /format is "other"/],
  ['"dt":0.01', '"dt":null', /In mine.json, dt is null/],
  ['"rMin":[30', '"rMin":[300', /rMin\[0\] is 300/],
  ["[0,1,1]", "[0,1]", /kinds has 2 values/],
  ["#123abc", "<script>", /colors\[1\] is "<script>"/],
  ['"params"', '"parms"', /params is missing/],
  ["]\n}", "", /damaged or cut short/]
])("a scene with %s turned to %s is refused by name", (from, to, message) =>
  expectRefusal(() => read(SAMPLE.replace(from, to)), message)
);

test("a garbled scene is a valid one or an InputError", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(SAMPLE.length),
      fc.nat(8),
      fc.constantFrom("", "null", "-", "9e99", "{}", "[]", '"', ",", "0"),
      async (at, cut, junk) => {
        const outcome = await read(SAMPLE.slice(0, at) + junk + SAMPLE.slice(at + cut)).then(
          ({scene}) => checkScene(scene) && "valid",
          ({name}) => name
        );
        expect(["valid", "InputError"]).toContain(outcome);
      }
    ),
    {seed: 1, numRuns: 2000}
  ));
