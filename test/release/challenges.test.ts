import {expect, test} from "vitest";
import {CHALLENGES, expectSolvable, strip, verdict} from "../browser/challenges.js";
import {STILL, openFigure} from "../browser/reader.js";

test.each(CHALLENGES)("$page: $name is unsolved at first, and its answer can be handed in", expectSolvable);

const stacked = (fingerprint, indices, place) => [fingerprint, ...indices.flatMap((index) => [index, ...place(index)])];

test.each([
  ["lost-site", "a site near the border", "moved=85297,2,459,883", "✓ Solved."],
  [
    "lost-site",
    "the worked answer, zoomed in",
    "moved=85297,0,334,769 view=2,0,0 pane=2",
    "✓ Solved, as in the worked answer."
  ],
  ["lost-site", "uniform points", "method=uniform", "Not yet."],
  ["lost-site", "another seed, and no drag", "seed=4 count=2000", "Not yet."],
  ["lost-site", "cells that are not centroid cells", "moved=85297,0,334,769 amount=99", "Not yet."],
  ["snug-rows", "its only answer", "capacity=10", "✓ Solved."],
  ["quickest-order", "one of its few answers", "starts=0,2,6,8,8", "✓ Solved."],
  [
    "pitteway",
    "sites on one line",
    `moved=${stacked(486458, [0, 1, 2, 3, 4, 5, 6], (index) => [50 * index, 0])}`,
    "Not yet."
  ],
  ["pitteway", "sites in one place", `moved=${stacked(486458, [0, 1, 2, 3, 4], () => [0, 0])}`, "Not yet."],
  ["no-cell", "two sites in one place", "moved=582304,3,0,0,10,5,0,4,0,0,11,5,0", "Not yet."],
  ["loud-wave", "other points", "method=jittered across=12 up=0", "Not yet."],
  ["share-the-rain", "an east wind", "from=90 speed=3", "Not yet."],
  [
    "boil",
    "long steps, after many short ones",
    `dt=60 friction=5 step=400 history=[[250,{"dt":4}],[399,{"dt":100}]]`,
    "Not yet."
  ]
])("%s, with %s", async (challenge, _, settings, outcome) => {
  const {page: file, id} = CHALLENGES.find(({name}) => name === challenge);
  const query = `challenge=${challenge} ${settings}`.replace(/\s*(\S+)/g, `&${id}.$1`);
  const {page, root} = await openFigure(`${file}#${id}?v=1${query}`, STILL);
  await verdict(page, id).toMatch(/solved/);
  expect(await strip(page, id).getByRole("status").innerText()).toBe(outcome);
  expect(await root.locator(".message").allTextContents()).toEqual([]);
});
