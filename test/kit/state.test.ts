import {describe, expect, test} from "vitest";
import {Feed} from "../../src/components/kit/feed.js";
import {formatFragment, parseFragment} from "../../src/components/formats/link.js";
import {listCodec, numberCodec} from "../../src/components/kit/parameters/codecs.js";
import {Scale} from "../../src/components/kit/parameters/scale.js";
import {historyCodec, nextChange, record, settingsAt} from "../../src/components/kit/player/history.js";
import {transformed, viewportOf} from "../../src/components/kit/stage/camera.js";
import {expectRefusal} from "../support.js";

describe("a link", () => {
  test("carries its version, and any text comes back whole", () => {
    const values = new Map([
      ["a.list", "1,-2e+3"],
      ["a.text", "& =?#%é"]
    ]);
    const fragment = formatFragment("a", values);
    expect(fragment).toMatch(/^#a\?v=1&a.list=1,-2/);
    expect(parseFragment(fragment)).toEqual({anchor: "a", version: "1", values});
  });

  test("to a heading holds no state", () => expect(parseFragment("#why-it-settles").values).toBeNull());

  test.each([
    [() => numberCodec({min: 1, max: 9}).decode("12", "a.n"), /a.n is 12; use a finite number from 1 to 9/],
    [() => numberCodec({min: 0}).decode("", "a.n"), /a.n is ""/],
    [() => numberCodec({whole: true}).decode("1.5", "a.n"), /whole number/],
    [() => listCodec({}, (values) => values.length === 2, "two").decode("1", "a.n"), /use two/],
    [() => historyCodec.decode('[[5,{}],[3,{"a', "a.history"), /damaged/],
    [() => historyCodec.decode("[[5,{}],[3,{}]]", "a.history"), /damaged/]
  ])("with a bad value is refused by name: %#", expectRefusal);
});

test("a slider's stops are round, and include both ends", () => {
  expect(new Scale({min: 0, max: 0.35, step: 0.1}).stops).toEqual([0, 0.1, 0.2, 0.3, 0.35]);
  expect(new Scale({min: 7, max: 26, log: true}).stops).toEqual([7, 8, 10, 12, 15, 20, 25, 26]);
});

test("the history gives back the settings of every step", () => {
  const changes = [
    [10, {a: 2, b: 1}],
    [10, {a: 3, b: 1}],
    [20, {a: 3, b: 1}],
    [30, {a: 4, b: 2}]
  ];
  let [history, present] = [[], {a: 1, b: 1}];
  for (const [step, settings] of changes) [history, present] = [record(history, step, present, settings), settings];
  expect([9, 10, 29, 30].map((step) => settingsAt(history, step, present))).toEqual([
    {a: 1, b: 1},
    {a: 3, b: 1},
    {a: 3, b: 1},
    {a: 4, b: 2}
  ]);
  expect([0, 10, 30].map((step) => nextChange(history, step))).toEqual([10, 30, Infinity]);
});

test("a feed hands a late result to the newest run of its cell, and ends the older run", async () => {
  const feed = new Feed();
  const older = feed.updates();
  const waiting = older.next();
  older.return();
  feed.push("stale");
  feed.push("late");
  expect(await waiting).toMatchObject({done: true});
  expect(feed.updates().next()).toEqual({done: false, value: "late"});
});

describe("the camera", () => {
  const HOME = [1, 0, 0];
  const world = {bounds: [0, 0, 100, 100]};
  const through = (camera) => viewportOf(camera, world, 400, 400);

  test("keeps the point under the pointer still as it zooms", () => {
    const zoomed = through(transformed(through(HOME), world, 4, [-3 * 100, -3 * 300]));
    expect([zoomed.scale, ...zoomed.toWorld(100, 300)]).toEqual([16, 25, 25]);
  });

  test("cannot leave the world", () => {
    expect(transformed(through(HOME), world, 0.5, [900, 0])).toEqual(HOME);
    expect(through([2, 99, -99]).visible()).toEqual([50, 0, 100, 50]);
  });
});
