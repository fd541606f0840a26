import {describe, expect, test, vi} from "vitest";
import {fakeTurns, pass, useFakeDevice} from "./fakes.js";
import {playWalk} from "./walk.js";

const device = useFakeDevice();

async function expectAtRest({player}, step) {
  await pass(1000);
  expect([player.shownStep, vi.getTimerCount()]).toEqual([step, 0]);
}

describe("a playing run", () => {
  test.each([25, 50, 125])("takes 60 steps a second on a screen with %d frames a second", async (framesPerSecond) => {
    device.framesPerSecond = framesPerSecond;
    const run = await playWalk();
    // The clock starts at the first frame.
    await pass(1000 / framesPerSecond + 5000);
    expect(run.frame).toMatchObject({step: 300, distance: 300, playing: true});
    expect([run.store.state, run.status.working.size]).toEqual([{}, 0]);
  });

  test("takes the number of steps a second that it is given", async () => {
    const run = await playWalk({stepsPerSecond: 4});
    await pass(3000);
    expect(run.frame.step).toBe(12);
  });

  test("does not hurry to catch up after a stall", async () => {
    device.framesPerSecond = 0.1;
    const run = await playWalk({stepsPerSecond: 20});
    await pass(20_000);
    expect(run.frame.step).toBe(2);
  });

  test("that is too slow for its rate runs slower, and so pauses within a few steps", async () => {
    const run = await playWalk({walker: {stepTime: 100}});
    await pass(5050);
    expect(run.frame.step).toBe(50);
    await run.act("pause");
    await expectAtRest(run, 56);
  });

  test("asks for no frames off the screen, and carries on from where it was", async () => {
    const run = await playWalk({stepsPerSecond: 10});
    await pass(1000);
    await run.act("setVisible", false);
    await expectAtRest(run, 10);
    await run.act("setVisible", true);
    await pass(1000);
    expect([run.frame.step, run.store.state]).toEqual([20, {}]);
  });

  test("rests at its last step, and plays again for Play or for another job", async () => {
    const run = await playWalk({stepsPerSecond: 10, lastStep: 15});
    await pass(2000);
    await expectAtRest(run, 15);
    expect(run.frame.playing).toBe(false);
    await run.act("resume");
    await pass(2000);
    expect(run.frame).toMatchObject({step: 15, distance: 15});
    await run.setWalker({start: 100});
    expect(run.frame).toMatchObject({step: 0, distance: 100, playing: true});
    await pass(1000);
    expect(run.frame).toMatchObject({step: 10, distance: 110});
  });

  test("takes other settings as it goes, without starting over", async () => {
    const run = await playWalk({stepsPerSecond: 10});
    await pass(1000);
    await run.setSpeed(5);
    await pass(1000);
    expect(run.frame).toMatchObject({step: 20, distance: 10 + 50});
  });

  test("stops its clock and its worker when its figure ends", async () => {
    const run = await playWalk({stepsPerSecond: 10});
    await pass(1000);
    run.lifetime.abort();
    await expectAtRest(run, 10);
    expect([run.workers.running(), run.status.failures.size]).toEqual([[], 0]);
  });

  test("waits for its turn to start, and then ends the turn although it plays on", async () => {
    const turns = fakeTurns();
    const run = await playWalk({takeTurn: turns.takeTurn, walker: {stepTime: 100}});
    await pass(1000);
    expect([run.workers.started, run.status.working.size]).toEqual([[], 1]);
    turns.give();
    await pass(1000);
    expect([run.frame.playing, turns.asked, turns.ended > 0]).toEqual([true, 1, true]);
  });
});

describe("a run waits to be started", () => {
  test.each([
    ["under reduced motion", {reducedMotion: true}, {}],
    ["on a phone, if it is heavy", {phone: true}, {heavy: true}]
  ])("%s", async (_, preferences, options) => {
    Object.assign(device, preferences);
    const run = await playWalk({stepsPerSecond: 10, ...options});
    await expectAtRest(run, 0);
    expect([run.frame.playing, run.store.state]).toEqual([false, {}]);
    await run.act("resume");
    await pass(1000);
    expect(run.frame).toMatchObject({step: 10, playing: true});
  });

  test.each([
    ["light on a phone", true, false],
    ["heavy on a laptop", false, true]
  ])("but not if it is %s", async (_, phone, heavy) => {
    device.phone = phone;
    expect((await playWalk({heavy})).frame.playing).toBe(true);
  });

  test("at the step where it opens, and returns there for another job", async () => {
    const run = await playWalk({openAt: 40});
    await expectAtRest(run, 40);
    await run.act("seek", 55);
    await run.setWalker({start: 100});
    await expectAtRest(run, 40);
    expect([run.frame.distance, run.store.state]).toEqual([140, {}]);
  });
});

describe("a paused run", () => {
  /** The speed is 1 up to step 10 and 5 after it, and the distance is doubled at step 20. */
  async function steeredWalk() {
    const run = await playWalk({stepsPerSecond: 10, lastStep: 100});
    await pass(1000);
    await run.setSpeed(5);
    await pass(1000);
    await run.act("act", [2]);
    await pass(1000);
    await run.act("pause");
    return run;
  }
  const STEERED = {speed: "5", step: "30", history: '[[10,{"speed":1}]]', acts: "20,2"};

  test("keeps its step, its earlier settings and its actions in the store, even as it plays on", async () => {
    const run = await steeredWalk();
    expect([run.frame.distance, run.store.state]).toEqual([170, STEERED]);
    await run.act("resume");
    expect(run.store.state).toEqual({...STEERED, "play-on": "1"});
  });

  test("that was only watched leaves the store when it plays again", async () => {
    const run = await playWalk({state: {step: "30"}});
    await run.act("resume");
    expect(run.store.state).toEqual({});
  });

  test.each([false, true])(
    "opened from a playing run's link plays on, except under reduced motion (%s)",
    async (reducedMotion) => {
      const original = await steeredWalk();
      await original.act("resume");
      await pass(1000);
      const state = {...original.store.state, ...Object.fromEntries(original.player.linkValues())};
      const {step, distance} = original.frame;
      original.lifetime.abort();
      device.reducedMotion = reducedMotion;
      const copy = await playWalk({state, stepsPerSecond: 10});
      expect(step).toBeGreaterThan(35);
      expect(copy.frame).toMatchObject({step, distance, playing: !reducedMotion});
    }
  );

  test("is replayed from the store, and stays paused", async () => {
    const run = await playWalk({state: STEERED});
    await expectAtRest(run, 30);
    expect([run.frame.distance, run.store.state]).toEqual([170, STEERED]);
  });

  test("follows the store when another link replaces it", async () => {
    const run = await playWalk({state: {step: "50"}});
    run.store.replace({step: "8", acts: "2,10"});
    await expectAtRest(run, 8);
    expect(run.frame.distance).toBe(26);
    run.store.replace({});
    await pass();
    expect(run.frame).toMatchObject({step: 0, distance: 0, playing: true});
  });

  test("shows its progress while a long replay catches up", async () => {
    const run = await playWalk({state: {step: "200"}, walker: {stepTime: 10}});
    await pass(1000);
    expect([run.status.working.get("run"), run.player.isCatchingUp]).toEqual([0.5, true]);
    await expectAtRest(run, 200);
    expect([run.status.working.size, run.player.isCatchingUp]).toEqual([0, false]);
  });

  test("scrubs both ways through what the reader did, and no further than its last step", async () => {
    const run = await steeredWalk();
    const distances = [];
    for (const step of [5, 19, 20, 0, 30, 500])
      distances.push(await run.act("seek", step).then(() => run.frame.distance));
    expect(distances).toEqual([5, 55, 120, 0, 170, 520]);
    expect(run.store.state.step).toBe("100");
  });

  test("discards later actions for one made after scrubbing back", async () => {
    const run = await steeredWalk();
    await run.act("seek", 15);
    await run.act("act", [0]);
    await run.act("seek", 30);
    expect([run.frame.distance, run.store.state.acts]).toEqual([75, "15,0"]);
  });

  test("discards later settings for a change made after scrubbing back", async () => {
    const run = await steeredWalk();
    await run.act("seek", 4);
    await run.setSpeed(2);
    await run.act("seek", 14);
    expect([run.frame.distance, run.store.state.history]).toEqual([24, '[[4,{"speed":1}]]']);
  });

  test("is reset to its start with the present settings, and stays paused", async () => {
    const run = await steeredWalk();
    await run.act("reset");
    await expectAtRest(run, 0);
    expect(run.store.state).toEqual({speed: "5", step: "0"});
    await run.act("seek", 25);
    expect(run.frame.distance).toBe(125);
  });

  test("ignores a damaged history, and says so", async () => {
    const run = await playWalk({state: {step: "3", history: "[[2,{"}});
    expect(run.frame.distance).toBe(3);
    expect([...run.status.notices.values()]).toEqual([expect.stringMatching(/walk.history is damaged/)]);
  });

  test("can be saved", async () => {
    expect(await (await playWalk({state: {step: "7"}})).player.save()).toBe("at 7");
  });

  test("is drawn again for another view, if it draws its own picture", async () => {
    let ratio = 1;
    const run = await playWalk({state: {step: "7"}, framed: true, viewOf: () => ({ratio})});
    ratio = 2;
    await run.act("reframe");
    expect(run.frame).toMatchObject({step: 7, view: {ratio: 2}});
  });
});

describe("a run that fails", () => {
  test("stops and says why, and goes on from there with other settings", async () => {
    const run = await playWalk({stepsPerSecond: 10, walker: {wall: 12}});
    await pass(2000);
    await expectAtRest(run, 12);
    expect([run.status.failures.get("run"), run.player.isPlaying]).toEqual(["it hit the wall", false]);
    await run.setSpeed(-1);
    await run.act("resume");
    await pass(1000);
    expect([run.frame.step, run.frame.distance, run.status.failures.size]).toEqual([22, 2, 0]);
  });

  test("in the middle of a frame's steps does not keep the steps that it never showed", async () => {
    const run = await playWalk({state: {step: "10"}, walker: {wall: 12}});
    await run.act("seek", 20);
    await run.setSpeed(-1);
    await run.act("seek", 15);
    expect([run.frame.distance, run.store.state.history]).toEqual([5, '[[10,{"speed":1}]]']);
  });

  test.each([
    ["resume", 20],
    ["reset", 0]
  ])("because its worker died gets another worker for %s", async (action, step) => {
    const run = await playWalk({stepsPerSecond: 10, walker: {stepTime: 90}});
    await pass(1000);
    run.workers.started[0].onerror({message: "out of memory"});
    await pass();
    expect(run.status.failures.get("run")).toMatch(/worker failed: out of memory/);
    await run.act(action);
    await pass(3000);
    expect([[...run.status.failures.values()], run.frame.distance]).toEqual([[], run.frame.step]);
    expect(run.frame.step).toBeGreaterThanOrEqual(step);
  });
});

test("a printout moves a run on to a step worth showing, unless the reader has paused it", async () => {
  device.reducedMotion = true;
  for (const [state, step] of [
    [{}, 150],
    [{step: "7"}, 7]
  ]) {
    const run = await playWalk({state, printAt: 150});
    await run.act("advanceToPrint");
    expect([run.player.advanceToPrint(), run.frame.step]).toEqual([true, step]);
  }
});
