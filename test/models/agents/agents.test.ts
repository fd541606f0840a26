import {readFileSync} from "node:fs";
import {polygonContains} from "d3-polygon";
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {convert} from "../../../src/components/models/agents/authoring.js";
import {EnemyBounds, Mount, Mounted, Replies, Rider} from "../../../src/components/models/agents/world.js";
import {Game, populate} from "../../../src/components/models/agents/game.js";
import {Harness} from "../../../src/components/models/agents/harness.js";
import {
  RIDING,
  aggregate,
  mounting,
  resting,
  scouting,
  wandering
} from "../../../src/components/models/agents/linkers.js";
import {MESSAGES} from "../../../src/components/models/agents/messages.js";
import {checkTree} from "../../../src/components/models/agents/trees.js";
import {lostMount, twoRiders} from "../../../src/components/models/agents/trials.js";
import {expectRefusal, pairs, seeded} from "../../support.js";

describe.each(["entities", "attached", "dataflow"])("with messages as %s", (courier) => {
  /** A unit run: only the message systems, and those named. */
  function unit(systems = []) {
    const harness = new Harness({courier, systems});
    for (const name of ["rider", "mount"]) harness.add(name, {kind: name, near: [50, 50]});
    return {harness, store: harness.game.world.store, rider: harness.entity("rider"), mount: harness.entity("mount")};
  }

  test.each([twoRiders, lostMount])("the integration run $name ends as expected", (trial) => {
    for (const [got, expected] of Object.values(trial(new Harness({courier})))) expect(got).toBe(expected);
  });

  test("a rider mounts and dismounts, and no message is left behind", () => {
    const {harness, store, rider, mount} = unit();
    harness.send("rider", MESSAGES.mount, mount);
    harness.run(2);
    expect([store.get(rider, Rider), store.get(mount, Mount), store.has(rider, Mounted)]).toEqual([
      {mount},
      {rider},
      true
    ]);
    harness.send("rider", MESSAGES.dismount);
    harness.run(2);
    expect([store.get(mount, Mount), store.has(rider, Mounted)]).toEqual([{rider: 0}, false]);
    expect(
      store
        .usage()
        .archetypes.flatMap(({components}) => components)
        .filter(({name}) => /Message/.test(name))
    ).toEqual([]);
  });

  test("of two claims in one frame, the first to be sent wins, whatever the order of the rows", () => {
    const {harness, store, rider, mount} = unit();
    harness.add("rival", {kind: "rider", near: [50, 50]});
    for (const name of ["rival", "rider"]) harness.send(name, MESSAGES.mount, mount);
    harness.run(2);
    expect(store.get(mount, Mount).rider).toBe(harness.entity("rival"));
    expect([store.get(rider, Replies).mount, store.has(rider, Mounted)]).toEqual([-2, false]);
  });

  test("a message whose user is gone is dropped and counted, and one that names a stale handle is refused", () => {
    const {harness, store, rider, mount} = unit();
    harness.destroy("mount");
    harness.add("successor", {kind: "mount", near: [50, 50]});
    harness.send("rider", MESSAGES.mount, mount);
    harness.run(2);
    expect(store.get(rider, Replies).mount).toBe(-1);
    harness.destroy("rider");
    harness.send("rider", MESSAGES.mount, harness.entity("successor"));
    harness.run(2);
    expect([
      harness.game.courier.undeliverable,
      store.count({}),
      store.get(harness.entity("successor"), Mount)
    ]).toEqual([1, 1, {rider: 0}]);
  });

  test.each(["rider", "mount"])("destroying a %s in mid-ride sets the other free", (name) => {
    const {harness, store, rider, mount} = unit(["carry"]);
    harness.send("rider", MESSAGES.mount, mount);
    harness.run(2);
    harness.destroy(name);
    harness.run(1);
    expect(name === "rider" ? store.get(mount, Mount) : store.get(rider, Rider)).toEqual(
      name === "rider" ? {rider: 0} : {mount: 0}
    );
    expect(store.count({all: [Mounted]})).toBe(0);
  });

  test("an agent whose entity is destroyed with a message on its way has failed", () => {
    const harness = new Harness({courier});
    harness.add("rider", {kind: "rider", near: [50, 50]}, "root { action [Wander] }");
    harness.run(1);
    harness.destroy("rider");
    harness.run(3);
    expect([harness.waitForTree("rider"), harness.game.world.store.count({})]).toEqual(["failed", 0]);
  });

  test("in a long game, riders ride, keep to the land, and never share a mount", () => {
    const game = new Game({courier, seed: 3});
    populate(game, RIDING, {rider: 12, mount: 4, enemy: 6});
    const {world, field} = game;
    const [land, rides] = [new Set(field.land), new Set()];
    let [frames, wet] = [0, 0];
    for (; frames < 700; frames++) {
      game.runFrame();
      for (const {entity} of game.agents) {
        const {mount} = world.store.get(entity, Rider);
        if (mount !== 0 && world.store.get(mount, Mount).rider !== entity) expect.fail("a mount has another rider");
        if (mount !== 0) rides.add(`${entity} ${mount}`);
        if (!land.has(field.mesh.find(...world.placeOf(entity)))) wet++;
      }
    }
    expect(rides.size).toBeGreaterThan(8);
    expect(wet / (12 * frames)).toBeLessThan(0.01);
  });
});

test("a rider's polygon encloses the enemies in sight, and no others", () => {
  const harness = new Harness({systems: []});
  harness.add("rider", {kind: "rider", near: [50, 50]});
  const places = [
    [38, 42],
    [62, 40],
    [60, 62],
    [40, 60],
    [50, 50],
    [98, 98]
  ];
  places.forEach((near, i) => harness.add(`enemy ${i}`, {kind: "enemy", near}));
  harness.send("rider", MESSAGES.enclose);
  harness.run(2);
  const {world} = harness.game;
  const polygon = pairs(world.store.getBuffer(harness.entity("rider"), EnemyBounds));
  const [inner, far] = [4, 5].map((i) => world.placeOf(harness.entity(`enemy ${i}`)));
  expect(polygon.toSorted()).toEqual([0, 1, 2, 3].map((i) => world.placeOf(harness.entity(`enemy ${i}`))).toSorted());
  expect([polygonContains(polygon, inner), polygonContains(polygon, far)]).toEqual([true, false]);
});

test("an authoring shares its handle with every owner", () => {
  const holders = [{entity: 0}, {entity: 0}];
  const entity = convert(new Game().world, {kind: "mount", near: [1, 1]}, holders);
  expect(holders).toEqual([{entity}, {entity}]);
});

test("the ECS side imports nothing of the object side", () => {
  for (const file of ["systems", "messages", "world", "field"]) {
    expect(readFileSync(`src/components/models/agents/${file}.ts`, "utf8")).not.toMatch(
      /from ".*(agent|linkers|couriers|game|trees)\.js"/
    );
  }
});

test("either linker can supply the errand, but one must, and only one", async () => {
  const game = new Game();
  populate(game, aggregate(wandering, scouting, resting), {rider: 5, mount: 20, enemy: 0});
  for (let frame = 0; frame < 300; frame++) game.runFrame();
  expect(game.world.store.count({all: [Mounted]})).toBe(0);
  await expectRefusal(() => game.retrain(aggregate(wandering, scouting)), /line 7: branch "Errand" is unknown/);
  await expectRefusal(
    () => game.retrain(aggregate(wandering, scouting, resting, mounting)),
    /already a root named Errand/
  );
  await expectRefusal(() => aggregate(scouting, scouting), /two linkers bring a task named SeesEnemies/);
  game.retrain(RIDING);
  for (let frame = 0; frame < 150; frame++) game.runFrame();
  expect(game.world.store.count({all: [Mounted]})).toBeGreaterThan(0);
});

test("the harness refuses a name twice, and gives up on a tree that never ends", async () => {
  const harness = new Harness();
  harness.add("rider", {kind: "rider", near: [0, 0]}, "root { wait }");
  await expectRefusal(() => harness.add("rider", {kind: "rider", near: [0, 0]}), /already a test entity/);
  expect(() => harness.waitForTree("rider", {frames: 5})).toThrow(/still running after 5 frames/);
});

test.each([
  ["action [Mount]", "action [Muont]", /^line 26: action "Muont" is unknown; use Wander/],
  ["action [Mount]", "acton [Mount]", /^line 26: unexpected token: acton/],
  ["action [Mount]", "condition [Mount]", /^line 26: condition "Mount" is unknown/],
  ["action [Mount]", "action [constructor]", /^line 26: action "constructor"/],
  ["action [Mount]", "action [Mount", /^line 26: this \[ is not closed/],
  ["action [Mount]", "/* one\ntwo */ action [Mount] while(Sees)", /^line 27: while "Sees"/],
  ["action [Mount]", "branch [Errand]", /^line 21: Errand leads back to itself/],
  ["action [Mount]", "sequence { }", /^line 26: a sequence node must have at least/],
  ["wait [200]", "wait [-1]", /^line 17: a wait node/],
  ["wait [200]", "wait [200] } }", /^line 18: this } closes nothing/],
  ["root {", "root [Main] {", /^line 1: one root must have no name/],
  ["wait [200]", "branch [Errand] ".repeat(20), /over 80 nodes/]
])("a tree with %j turned to %j is refused at its line", (from, to, message) =>
  expectRefusal(() => checkTree({...RIDING, tree: RIDING.tree.replace(from, to)}), message)
);

test("a garbled tree is refused with a line, or runs", () => {
  const junk = fc.constantFrom(
    "",
    "{",
    "}",
    "]",
    "(",
    ",",
    '"',
    "/*",
    "root",
    " lotto ",
    " wait ",
    "$x",
    " until(IsMounted) ",
    " entry(Mount) ",
    "0",
    "\n"
  );
  const game = new Game();
  populate(game, RIDING, {rider: 2, mount: 3, enemy: 3});
  fc.assert(
    fc.property(fc.nat(RIDING.tree.length), fc.nat(9), junk, (at, cut, text) => {
      try {
        game.retrain({...RIDING, tree: RIDING.tree.slice(0, at) + text + RIDING.tree.slice(at + cut)});
      } catch (error) {
        expect(error).toMatchObject({name: "InputError", message: expect.stringMatching(/^line \d+: /)});
      }
      for (let frame = 0; frame < 3; frame++) game.runFrame();
    }),
    seeded(1500)
  );
});

test.each(["", " \n", "/* nothing yet */"])(
  "the empty tree %j is refused, and the message shows the smallest valid tree",
  (tree) => {
    const smallest = `root { action [${Object.keys(RIDING.actions)[0]}] }`;
    expect(() => checkTree({...RIDING, tree})).toThrow(`the tree is empty; the smallest tree is ${smallest}`);
    expect(() => checkTree({...RIDING, tree: smallest})).not.toThrow();
  }
);
