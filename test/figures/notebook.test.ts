import {expect, onTestFinished, test, vi} from "vitest";
import {rowsOf, trialsOf} from "../../src/components/notebook/scope/trials.js";
import {Guard, TaskTimer, TIME_LIMIT} from "../../src/components/notebook/kernel/guard.js";
import {GUARD, instrument} from "../../src/components/notebook/kernel/instrument.js";
import {judge} from "../../src/components/notebook/kernel/judge.js";
import * as scope from "../../src/components/notebook/scope/index.js";
import {NAMES} from "../../src/components/notebook/scope/names.js";
import {fetchOnce} from "../../src/components/notebook/site-code.js";

/** Runs code under a guard whose clock moves on a little each time that it is read. */
function guarded(source) {
  let time = 0;
  const timer = new TaskTimer({now: () => (time += 0.5), nextTask: () => new Promise(() => {})});
  const {code, checkpoints} = instrument(`() => {${source}}`);
  const guard = new Guard(checkpoints, timer, {onWork() {}, onStop() {}});
  return {run: Function(GUARD, `return ${code}`)(guard), time: () => time};
}

test("every name in scope is described, and no other", () => {
  expect(
    NAMES.filter(({own}) => own)
      .map(({name}) => name)
      .sort()
  ).toEqual(Object.keys(scope).sort());
});

test.each([
  "let n = 0; for (let i = 0; i < 3; i++) for (const j of [1, 2]) n += j; return n",
  "let n = 0; do n++; while (n < 3); while (n < 5) if (n++ > 9) break; else continue; return n",
  "let list, n = 0; do list = Array(++n).fill(0); while (list.length < 3); return list",
  "outer: for (;;) for (;;) break outer; return [1, 2].map((a) => (b) => ({a, b})).map((f) => f(3))",
  "function* f(g = () => 4) { for (const key in {a: 1}) yield key + g() } return [...f()]",
  "class A { get b() { return 1 } c() {} } return new A().b"
])("guards change no result: %s", async (source) => {
  expect(await guarded(source).run()).toEqual(Function(source)());
});

test.each([
  "for (;;);",
  "do {} while (true)",
  "const f = (n) => n < 1 || f(n - 1) + f(n - 1); f(200)",
  "(() => { for (let i = 0; i < 10; ); })()",
  "(() => { for (let i = 0; i < 10; i--); })()",
  "while (true) for (let i = 0; i < 3; i++);"
])("guards stop, at the time limit: %s", (source) => {
  const {run, time} = guarded(source);
  expect(run).toThrow(/endless loop/);
  expect(time() / TIME_LIMIT).toBeCloseTo(1, 2);
});

test.each([
  "let n = 0; for (let i = 0; i < 3e7; i++) n++; return n",
  "let left = 3e7, n = 0; while (left > 0) left--, n++; return n"
])("a loop that gets somewhere goes on past the limit: %s", (source) => {
  const {run, time} = guarded(`return (() => {${source}})()`);
  expect(run()).toBe(3e7);
  expect(time()).toBeGreaterThan(2 * TIME_LIMIT);
});

test("a sweep tries every combination before the next seed", () => {
  const trials = trialsOf({a: [1, 2], b: "fixed"}, 2);
  expect(trials.map((trial) => Object.values(trial).join())).toEqual([
    "1,fixed,1",
    "2,fixed,1",
    "1,fixed,2",
    "2,fixed,2"
  ]);
  expect(rowsOf({a: 1}, [5, {b: 6}])).toEqual([
    {a: 1, value: 5},
    {a: 1, b: 6}
  ]);
});

test.each([
  [() => trialsOf({a: []}), /a is an empty list/],
  [() => trialsOf({seed: [1]}, 2), /seed is among the parameters/],
  [() => trialsOf({a: Array(2000).fill(0)}, 2000), /over 1,000,000 trials/],
  [() => rowsOf({a: 1}, undefined), /returned nothing/],
  [() => rowsOf({a: 1}, {a: 2}), /"a", which is a parameter/]
])("a sweep refuses what would mislead: %#", (call, cause) => {
  expect(call).toThrow(cause);
});

test.each([
  [new Set([1, 2]), new Set([2, 1 + 1e-9]), new Set([1, 3]), "new Set([1, 3])"],
  [new Set([1, 1 + 1e-9]), new Set([1 + 1e-9, 1]), new Set([1, 3]), "new Set([1, 3])"],
  [new Set([1]), new Set([1]), {}, "new Set([1])"],
  [{}, {}, new Set([1]), "new Set([1])"],
  [new Map([["a", [1]]]), new Map([["a", [1]]]), new Map([["a", [2]]]), 'new Map([["a", [2]]])'],
  [new Date(0), new Date(0), new Date(1000), 'new Date("1970-01-01T00:00:01.000Z")']
])("an exercise compares what is in a set, a map or a date: %#", (wanted, right, wrong, words) => {
  const checks = {book: () => wanted, cases: [[]]};
  expect(judge("f", () => right, checks).passed).toBe(1);
  expect(judge("f", () => wrong, checks).faults).toEqual([expect.stringContaining(words)]);
});

test("a file whose download breaks off is fetched again", async () => {
  const broken = new Response(new ReadableStream({pull: (stream) => stream.error(new Error("cut off"))}));
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValueOnce(broken).mockResolvedValue(new Response("whole"));
  onTestFinished(() => fetch.mockRestore());
  await expect(fetchOnce("kernel.txt")).rejects.toThrow("cut off");
  expect(await (await fetchOnce("kernel.txt")).text()).toBe("whole");
  await fetchOnce("kernel.txt");
  expect(fetch).toHaveBeenCalledTimes(2);
});
