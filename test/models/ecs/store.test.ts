import {expect, test} from "vitest";
import {
  Commands,
  Store,
  buffer,
  component,
  createWith,
  singleton,
  tag
} from "../../../src/components/models/ecs/index.js";
import {seededRandom} from "../../../src/components/models/random.js";
import {expectRefusal, range} from "../../support.js";

const Place = component("Place", ["x", "y"]);
const Health = component("Health", ["points"], "i32");
const Tint = component("Tint", ["r", "g", "b"], "f32");
/** So wide that a chunk holds only a few, and a small test fills many. */
const Path = buffer("Path", ["x", "y"], {capacity: 150});
const Short = buffer("Short", ["value"], {type: "i32", capacity: 2});
const [Red, Asleep] = [tag("Red"), tag("Asleep")];
const ALL = [Place, Health, Tint, Path, Short, Red, Asleep];

const blank = ({kind, fields}) => (kind === "buffer" ? [] : Object.fromEntries(fields.map((field) => [field, 0])));
const contentOf = (store, entity, part) =>
  part.kind === "buffer" ? [...store.getBuffer(entity, part)] : part.kind === "data" ? store.get(entity, part) : {};
const ascending = (values) => values.toSorted((a, b) => a - b);

test.each(range(12))("the store holds what a plain Map does, through random operations with seed %d", (seed) => {
  const random = seededRandom(seed);
  const whole = (below) => Math.floor(below * random());
  const pick = (items) => items[whole(items.length)];
  const some = (chance) => ALL.filter(() => random() < chance);
  const store = new Store();
  const commands = new Commands(store);
  const model = new Map();
  const everMade = [];
  let deferred = [];

  const matches = ({all, none}) =>
    [...model]
      .filter(([, parts]) => all.every((part) => parts.has(part)) && !none.some((part) => parts.has(part)))
      .map(([entity]) => entity);
  const anyQuery = () => ({all: some(0.25), none: some(0.15)});
  const changes = {
    destroy: (entity) => model.delete(entity),
    add: (entity, part) => model.get(entity).has(part) || model.get(entity).set(part, blank(part)),
    remove: (entity, part) => model.get(entity).delete(part)
  };
  const operations = [
    ...Array(4).fill(() => {
      const parts = some(0.5);
      const entity = store.create(store.archetype(...parts.toSorted(() => random() - 0.5)));
      everMade.push(entity);
      model.set(entity, new Map(parts.map((part) => [part, blank(part)])));
    }),
    ...Array(3).fill(() => {
      const [entity, parts] = pick([...model]) ?? [0, new Map()];
      for (const part of parts.keys()) {
        if (part.kind === "data")
          store.set(
            entity,
            part,
            parts.set(part, Object.fromEntries(part.fields.map((field) => [field, whole(1000)]))).get(part)
          );
        if (part.kind !== "buffer") continue;
        const length = part.fields.length * pick([0, 1, part.capacity, part.capacity + 1]);
        store.setBuffer(
          entity,
          part,
          parts
            .set(
              part,
              range(length).map(() => whole(1000))
            )
            .get(part)
        );
      }
    }),
    ...Array(4).fill(() => {
      const [verb, part, later] = [
        pick(["add", "add", "add", "remove", "remove", "destroy"]),
        pick(ALL),
        random() < 0.4
      ];
      const target =
        random() < (verb === "destroy" ? 0.05 : 0.3) ? anyQuery() : pick(later ? everMade : [...model.keys()]);
      if (target === undefined) return;
      const entities = typeof target === "object" ? matches(target) : [target];
      const apply = () =>
        entities.filter((entity) => model.has(entity)).forEach((entity) => changes[verb](entity, part));
      (later ? commands : store)[verb](target, part);
      if (later) deferred.push(apply);
      else apply();
    }),
    () => {
      commands.playBack();
      for (const apply of deferred) apply();
      deferred = [];
    },
    () => {
      const query = {all: [Health], none: some(0.15)};
      const [entities, values] = [store.entities(query), store.copyOut(query, Health)];
      expect([...values]).toEqual(entities.map((entity) => model.get(entity).get(Health).points));
      store.copyBack(
        query,
        Health,
        values.map((value) => value + 1)
      );
      for (const entity of entities) model.get(entity).get(Health).points++;
    }
  ];

  for (let turn = 1; turn <= 1200; turn++) {
    pick(operations)();
    if (turn % 100 !== 0) continue;
    const query = anyQuery();
    expect(ascending(store.entities(query))).toEqual(ascending(matches(query)));
    expect(everMade.filter((entity) => store.alive(entity))).toEqual([...model.keys()]);
    const stored = [...model.keys()].map((entity) =>
      ALL.map((part) => store.has(entity, part) && contentOf(store, entity, part))
    );
    expect(JSON.stringify(stored)).toBe(
      JSON.stringify([...model.values()].map((parts) => ALL.map((part) => parts.get(part) ?? false)))
    );
    const long = [...model.values()].flatMap((parts) =>
      [Path, Short].filter((part) => parts.get(part)?.length > part.capacity * part.fields.length)
    );
    expect(store.usage().overflows).toBe(long.length);
  }
  expect(new Set(everMade).size, "no handle is given twice").toBe(everMade.length);
  expect(store.counters.relabels * store.counters.fills * store.counters.skipped).toBeGreaterThan(0);
});

function crowd(count) {
  const store = new Store();
  const archetype = store.archetype(Place);
  return {store, entities: range(count).map(() => store.create(archetype))};
}

test("a chunk is 16 KiB, and what rows do not use is wasted", () => {
  // A handle and two doubles are 24 bytes, and 682 of those fit.
  const usage = crowd(683).store.usage();
  expect(usage.archetypes[0].chunks.map(({length}) => length)).toEqual([682, 1]);
  expect(usage.wastedBytes).toBe(2 * 16_384 - 683 * 24);
});

test.each([
  ["data", "one by one", Health, {moves: 100, fills: 50, relabels: 0, bytesCopied: 150 * 24}],
  ["a tag", "one by one", Red, {moves: 100, fills: 50, relabels: 0, bytesCopied: 150 * 24}],
  ["data", "to a whole query", Health, {moves: 100, fills: 0, relabels: 0, bytesCopied: 100 * 24}],
  ["a tag", "to a whole query", Red, {moves: 0, fills: 0, relabels: 1, bytesCopied: 0}]
])("adding %s %s costs what it should", (_, how, added, costs) => {
  const {store, entities} = crowd(100);
  for (const target of how === "one by one" ? entities : [{all: [Place]}]) store.add(target, added);
  expect(store.counters).toMatchObject(costs);
  expect(store.count({all: [Place, added]})).toBe(100);
});

test("a buffer overflows past twelve items, and comes back", () => {
  const Corners = buffer("Corners", ["x", "y"]);
  const store = new Store();
  const entity = createWith(store, [Corners]);
  const overflowsWith = (items) => (store.setBuffer(entity, Corners, range(2 * items)), store.usage().overflows);
  expect([12, 13, 12].map(overflowsWith)).toEqual([0, 1, 0]);
});

test("a singleton starts at zero, and each store has its own", () => {
  const Clock = singleton("Clock", ["tick", "rate"], "i32");
  const [one, other] = [new Store(), new Store()];
  one.setSingleton(Clock, {tick: 3});
  expect([one.getSingleton(Clock), other.getSingleton(Clock)]).toEqual([
    {tick: 3, rate: 0},
    {tick: 0, rate: 0}
  ]);
});

test("a stale handle never reaches the entity that took its slot", async () => {
  const {
    store,
    entities: [old]
  } = crowd(1);
  const commands = new Commands(store);
  commands.add(old, Red);
  store.destroy(old);
  const newcomer = createWith(store, [Place, {x: 5}]);
  expect(newcomer % 2 ** 24).toBe(old % 2 ** 24);
  commands.playBack();
  expect([store.alive(old), store.has(old, Place), store.has(newcomer, Red), store.counters.skipped]).toEqual([
    false,
    false,
    false,
    1
  ]);
  for (const misuse of [() => store.get(old, Place), () => store.destroy(old), () => store.add(old, Red)])
    await expectRefusal(misuse, /entity 0:1 does not exist/);
});

test("a change of structure during an iteration is refused, and works as a command", async () => {
  const {store} = crowd(10);
  const commands = new Commands(store);
  for (const change of [
    (it) => store.add(it, Red),
    (it) => store.remove(it, Place),
    (it) => store.destroy(it),
    () => store.create(),
    () => commands.playBack()
  ]) {
    await expectRefusal(() => store.each({}, change), /during an iteration/);
  }
  store.each({}, (entity) => commands.add(entity, Health, {points: 7}));
  expect(store.count({all: [Health]})).toBe(0);
  commands.playBack();
  expect([...store.copyOut({all: [Health]}, Health)]).toEqual(Array(10).fill(7));
});

test("a recorded query leaves alone an entity that came to match it later", () => {
  const {store} = crowd(10);
  const commands = new Commands(store);
  commands.destroy({all: [Place]});
  const late = createWith(store, [Place]);
  commands.playBack();
  expect(store.entities({})).toEqual([late]);
});

test.each([
  [(store, it) => store.get(it, Health), /has no Health/],
  [(store, it) => store.set(it, Place, {z: 1}), /Place has no field named "z"/],
  [(store, it) => store.set(it, Place, {x: NaN}), /Place.x is NaN/],
  [(store, it) => store.add(it, Health, {points: 1.5}), /Health.points is 1.5/],
  [(store, it) => store.get(it, Red), /Red is a tag component/],
  [(store, it) => store.add(it, buffer("Huge", ["x"], {capacity: 5000})), /must fit a chunk/],
  [(store) => store.destroy({al: [Red]}), /the query's al/],
  [(store) => store.create(new Store().archetype(Place)), /this store's/],
  [(store) => store.copyOut({}, Place), /must include Place/],
  [(store) => store.copyBack({all: [Place]}, Place, new Float64Array(4)), /the matches need 2/],
  [() => component("Twice", ["x", "x"]), /different names/]
])("misuse is refused by name, and changes nothing: %#", async (misuse, message) => {
  const {
    store,
    entities: [entity]
  } = crowd(1);
  const before = store.usage();
  await expectRefusal(() => misuse(store, entity), message);
  expect(store.usage()).toEqual(before);
});

test("a chunk that fills and loses a row over and over is listed as having room only once", () => {
  const store = new Store();
  const archetype = store.archetype(Path);
  for (let row = 1; row < archetype.capacity; row++) store.create(archetype);
  for (let turn = 0; turn < 100; turn++) store.destroy(store.create(archetype));
  expect(archetype["partlyFilled"]).toHaveLength(1);
});

test("a query whose list is null is refused", async () => {
  const store = new Store();
  store.create();
  await expectRefusal(() => store.count({all: null}), /the query's all is null/);
});
