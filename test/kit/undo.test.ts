// @vitest-environment jsdom
import {range} from "d3-array";
import {randomLcg} from "d3-random";
import {describe, expect, test} from "vitest";
import {Viewport} from "../../src/components/draw/viewport.js";
import {numberCodec} from "../../src/components/kit/parameters/codecs.js";
import {Parameters} from "../../src/components/kit/parameters/parameters.js";
import {DraggablePoints} from "../../src/components/kit/stage/draggable.js";
import {fakeStatus, fakeStore, pass, useFakeDevice} from "./fakes.js";
import {playWalk} from "./walk.js";

useFakeDevice();

function settings() {
  const store = fakeStore();
  const parameters = new Parameters("figure", store, fakeStatus(), new AbortController().signal);
  const [count, seed] = ["count", "seed"].map((name) => parameters.declare(name, 3, numberCodec({})));
  const zoom = parameters.declareAs("view", "view", 1, numberCodec({}));
  const {history} = parameters;
  const gesture = (act) => (act(), history.endStep());
  return {store, parameters, history, count, seed, zoom, gesture};
}

describe("Undo", () => {
  test("takes back all of one gesture, and Redo makes it again", () => {
    const {store, history, count, seed, gesture} = settings();
    gesture(() => count.set(4));
    gesture(() => [count.set(5), count.set(6), seed.set(9)]);
    history.undo();
    expect(store.state).toEqual({count: "4"});
    history.redo();
    expect([store.state, history.canRedo]).toEqual([{count: "6", seed: "9"}, false]);
  });

  test("has nothing to take back after a gesture that changed nothing", () => {
    const {history, count, gesture} = settings();
    gesture(() => count.set(3));
    expect(history.canUndo).toBe(false);
  });

  test("loses what could be redone to a new edit, but not to one that is cancelled", () => {
    const {store, history, count, seed, gesture} = settings();
    gesture(() => count.set(4));
    history.undo();
    seed.set(9);
    history.cancelStep();
    expect([store.state, history.canUndo, history.canRedo]).toEqual([{}, false, true]);
    gesture(() => seed.set(9));
    expect(history.canRedo).toBe(false);
  });

  test("keeps the zoom until every edit is undone", () => {
    const {store, history, count, zoom, gesture} = settings();
    gesture(() => count.set(4));
    gesture(() => zoom.set(8));
    history.undo();
    expect(store.state).toEqual({view: "8"});
    history.undo();
    expect([store.state, history.canUndo]).toEqual([{}, false]);
  });

  test("takes back a worked answer in one step", () => {
    const {store, history, count, gesture} = settings();
    gesture(() => count.set(4));
    store.replace({seed: "9", view: "2"});
    history.undo();
    expect(store.state).toEqual({count: "4"});
  });
});

describe("a moved point", () => {
  const BOUNDS = [0, 0, 100, 100];

  function dragged() {
    const figure = settings();
    const {parameters, count, seed, gesture} = figure;
    const points = new DraggablePoints(parameters);
    const scatter = () => range(2 * count.value).map((index) => (index * seed.value) % 100);
    const change = (act) => (gesture(act), points.track(scatter(), BOUNDS, {}), [...points.points]);
    change(() => {});
    change(() => points.move(2, [70, 80], Viewport.fitting(BOUNDS, 100, 100)));
    return {...figure, change};
  }

  test("stays when the count is raised, and comes back after the count has dropped below it", () => {
    const {count, change} = dragged();
    expect(change(() => count.set(4))).toEqual([0, 3, 6, 9, 70, 80, 18, 21]);
    expect(change(() => count.set(2))).toEqual([0, 3, 6, 9]);
    expect(change(() => count.set(3))).toEqual([0, 3, 6, 9, 70, 80]);
  });

  test("stays when the raising is undone", () => {
    const {count, history, change} = dragged();
    change(() => count.set(4));
    expect(change(() => history.undo())).toEqual([0, 3, 6, 9, 70, 80]);
  });

  test("does not apply to the points of another seed, and is back when that is undone", () => {
    const {seed, history, change} = dragged();
    expect(change(() => seed.set(1))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(change(() => history.undo())).toEqual([0, 3, 6, 9, 70, 80]);
  });
});

describe("a run", () => {
  const shown = ({frame: {step, distance}}) => ({step, distance});

  test("goes back to a checkpoint, and not to its start, when an action is undone", async () => {
    const run = await playWalk({state: {step: "1000"}, walker: {checkpoints: true}});
    await run.act("act", [2]);
    run.parameters.history.undo();
    await pass();
    expect(run.frame).toMatchObject({step: 1000, distance: 1000, work: 1000});
  });

  test.each(range(100))("with seed %d: any gestures are undone, redone, and given by the link", async (seed) => {
    const random = randomLcg(seed / 100);
    const upTo = (most) => 1 + Math.floor(most * random());
    const options = {openAt: 5, lastStep: 400, walker: {checkpoints: seed % 2 === 0}};
    const run = await playWalk(options);
    const {parameters, player, store} = run;
    const {history} = parameters;
    const gestures = [
      () => parameters.get("speed").set(upTo(9)),
      () => parameters.get("start").set(upTo(9)),
      () => player.act([upTo(3) + 1]),
      () => player.seek(upTo(400)),
      () => player.reset(),
      () => history.undo(),
      () => history.redo(),
      () => store.replace({speed: String(1 + upTo(9)), step: String(upTo(99)), acts: "1,2"})
    ];
    const perform = (gesture) => (gesture(), history.endStep(), pass(100));
    const opening = shown(run);
    for (let count = 0; count < 15; count++) await perform(gestures[upTo(gestures.length) - 1]);
    const [present, link] = [shown(run), {...store.state}];

    let undone = 0;
    for (; history.canUndo; undone++) await perform(() => history.undo());
    expect([shown(run), store.state]).toEqual([opening, {}]);
    while (undone-- > 0) await perform(() => history.redo());
    expect(shown(run)).toEqual(present);
    run.lifetime.abort();
    expect(shown(await playWalk({...options, state: link}))).toEqual(present);
  });
});
