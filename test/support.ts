import {readFileSync, readdirSync} from "node:fs";
import {expect, test} from "vitest";

/** The folder of the built site that the tests read and serve. */
export const SITE = process.env.SITE ?? "dist";

/** The pages that teach, as against those that serve the others. */
export const CHAPTERS = readdirSync("src").flatMap(
  (file) => /^(?!index|teach|mark|notebook|notices|glossary|reference)(.*)\.md$/.exec(file)?.[1] ?? []
);

export function readCases(folder) {
  const root = new URL(`cases/${folder}/`, import.meta.url);
  return readdirSync(root).map((file) => JSON.parse(readFileSync(new URL(file, root), "utf8")));
}

export const pairs = (flat) => range(flat.length >> 1).map((i) => [flat[2 * i], flat[2 * i + 1]]);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const range = (count) =>
  Array(count)
    .fill(0)
    .map((_, i) => i);
export const utf8 = (text) => new TextEncoder().encode(text);

/** Remembers the result for each list of plain arguments, so that several tests can share one costly answer. */
export function memoize(compute) {
  const results = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, compute(...args));
    return results.get(key);
  };
}

/** Positive when counter-clockwise. */
export function signedArea(ring) {
  const [x, y] = ring[0] ?? [];
  const cross = ([ax, ay], [bx, by]) => (ax - x) * (by - y) - (bx - x) * (ay - y);
  return sum(ring.map((from, i) => cross(from, ring[(i + 1) % ring.length]))) / 2;
}

export async function expectRefusal(action, cause) {
  await expect(async () => action()).rejects.toMatchObject({name: "InputError", message: expect.stringMatching(cause)});
}

/** The release tests run the tests of models, formats and pages again with this set, so that they take all of their cases. */
const ALL_CASES = Boolean(process.env.ALL_CASES);

/** Gives the first few of some costly cases, or all of them in the release tests. */
export const someOf = (cases, count = 1) => (ALL_CASES ? cases : cases.slice(0, count));

/** A test of a model or a format that takes seconds, and so runs only in the release tests. */
export const costly = test.runIf(ALL_CASES);

/** Property tests draw the same inputs on every run. Outside the release tests, they stop after a tenth of them. */
export const seeded = (numRuns = 200) => ({seed: 1, numRuns: ALL_CASES ? numRuns : Math.ceil(numRuns / 10)});
