import {expect, onTestFinished, test, vi} from "vitest";
import {rulesCodec} from "../../src/components/subjects/life/codecs.js";
import {PRESETS} from "../../src/components/models/life/presets.js";
import {RateMeter} from "../../src/components/figures/life/sandbox/view.js";
import {sandbox} from "../../src/components/figures/life/sandbox/run.js";
import {RECOUNT, TOOL_NAMES} from "../../src/components/figures/life/sandbox/settings.js";
import {actionsCodec} from "../../src/components/kit/player/history.js";
import {expectRefusal} from "../support.js";

const FIRST = {rules: PRESETS.worms.rules, count: 400, size: 600};
const dab = (tool, x, y, radius = 100) => [TOOL_NAMES.indexOf(tool), x, y, radius];

async function stepped(run, steps) {
  for (let step = 0; step < steps; step++) await run.step();
  return run;
}
const started = async () => stepped(await sandbox({seed: 1})(FIRST), 10);

test("changes made one by one while paused give the world that a link gives by making them at once", async () => {
  const last = {...FIRST, count: 500, size: 700, rules: PRESETS.fish.rules};
  const [slow, quick] = [await started(), await started()];
  for (const change of [
    dab("erase", 300, 300),
    {...FIRST, count: 20, size: 333},
    dab("add", 500, 200),
    last,
    dab("push", 100, 100)
  ]) {
    if (Array.isArray(change)) slow.act(change);
    else slow.set(change);
    await slow.read();
  }
  quick.set(last);
  for (const each of [dab("erase", 300, 300), dab("add", 500, 200), dab("push", 100, 100)]) quick.act(each);
  expect(await (await stepped(slow, 20)).read()).toEqual(await (await stepped(quick, 20)).read());
});

test("setting the count after painting gives exactly that many particles, and a later dab adds more", async () => {
  const run = await started();
  run.act(dab("add", 500, 200));
  const added = (await run.read()).count - FIRST.count;
  run.act([RECOUNT]);
  run.set({...FIRST, count: 3000});
  expect([added > 0, (await run.read()).count]).toEqual([true, 3000]);
  run.act(dab("add", 500, 200));
  expect((await run.read()).count).toBeGreaterThan(3000);
});

test("a checkpoint takes the world back to before its step's dabs, exactly", async () => {
  const [run, untouched] = [await started(), await started()];
  const rewind = await run.checkpoint();
  run.act(dab("erase", 300, 300));
  run.set({...FIRST, count: 90, size: 700});
  await stepped(run, 5);
  rewind();
  run.set(FIRST);
  expect(await (await stepped(run, 20)).read()).toEqual(await (await stepped(untouched, 20)).read());
});

test("a saved world carries on exactly, even after a change of engine", async () => {
  const run = await started();
  run.act(dab("erase", 300, 300));
  run.set({...FIRST, engine: "threads"});
  const {count, engine} = await run.read();
  expect([count < 400, engine]).toEqual([true, "threads"]);
  const reopened = await sandbox(await run.save())({...FIRST, count});
  expect((await (await stepped(reopened, 30)).read()).particles).toEqual(
    (await (await stepped(run, 30)).read()).particles
  );
  run.dispose();
});

test("the followed particle stays the same one when others are erased, and is let go when it is", async () => {
  const run = await started();
  run.act(dab("follow", 900, 300));
  const {followed} = await run.read();
  expect(Math.hypot(followed[0] - 900, followed[1] - 300)).toBeLessThan(80);
  run.act(dab("erase", 300, 300, 250));
  expect((await run.read()).followed).toEqual(followed);
  run.act(dab("erase", ...followed));
  expect((await run.read()).followed).toBeUndefined();
});

test.each([
  [{count: -1}, /count is -1/],
  [{friction: NaN}, /frictionHalfLife is NaN/],
  [{colors: ["url(x)"]}, /colors\[0\]/],
  [{engine: "gpu"}, /"gpu" cannot run here.*Another one runs/]
])("settings of %j get a notice, and the world runs on", async (changes, notice) => {
  const [run, untouched] = [await started(), await started()];
  run.set({...FIRST, ...changes});
  const frame = await (await stepped(run, 5)).read();
  expect(frame.notices.join()).toMatch(notice);
  expect(frame.particles).toEqual((await (await stepped(untouched, 5)).read()).particles);
});

test("too many particles for the world or for all pairs get a notice, and the other settings still apply", async () => {
  // Without shared memory, "auto" has only one engine to take, so it spends no seconds timing them on this crowd.
  vi.stubGlobal("crossOriginIsolated", false);
  onTestFinished(() => void vi.unstubAllGlobals());
  const crowded = {...FIRST, count: 30_000, size: 100, engine: "allPairs", force: 0};
  const steered = await started();
  steered.set(crowded);
  for (const run of [steered, await sandbox({seed: 1})(crowded)]) {
    const {notices, count, bounds, engine} = await run.read();
    expect(notices).toEqual([
      expect.stringMatching(/size is 100; 30,000 .* at least 199/),
      expect.stringMatching(/at most 20,000/)
    ]);
    expect([count, bounds[3], (await run.save()).scene.params.forceScale]).toEqual([30_000, 199, 0]);
    expect(engine).not.toBe("allPairs");
    run.dispose();
  }
});

test("rules and acts survive a link, and damaged ones are refused", async () => {
  for (const {rules} of Object.values(PRESETS))
    expect(rulesCodec.decode(rulesCodec.encode(rules), "rules")).toEqual(rules);
  await expectRefusal(() => rulesCodec.decode("1,0,0,1;30,130,30,30;100", "rules"), /rMin of A to B would be 130/);
  await expectRefusal(() => rulesCodec.decode("1,0,0,1;30", "rules"), /rMax in rules/);
  expect(actionsCodec.decode("3,0,1.5;3,2", "acts")).toEqual([
    [3, 0, 1.5],
    [3, 2]
  ]);
  for (const text of ["3,0;2,0", "3,", "3,x", "-1,0", "1.5,0"])
    await expectRefusal(() => actionsCodec.decode(text, "acts"), /acts is damaged/);
});

test("frames and steps are counted apart", () => {
  const rates = new RateMeter();
  const notes = Array.from({length: 12}, (_, frame) => rates.record({step: 3 * frame, playing: true}, 50 * frame));
  expect(notes.at(-1)).toBe("20 frames and 60 steps a second");
  expect(rates.record({step: 34, playing: true}, 3000)).toBe("");
  expect(rates.record({step: 35, playing: true}, 5000)).toBe("0.5 frames and 0.5 steps a second");
  expect(rates.record({step: 35, playing: false}, 5100)).toBe("paused");
});
