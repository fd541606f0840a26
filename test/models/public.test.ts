import {readFileSync, readdirSync} from "node:fs";
import {join} from "node:path";
import {describe, expect, test} from "vitest";
import * as formats from "../../src/components/formats/index.js";
import {Game} from "../../src/components/models/agents/game.js";
import {RIDING} from "../../src/components/models/agents/linkers.js";
import * as ecs from "../../src/components/models/ecs/index.js";
import {InputError, checkNumber, formatCount, inFunction} from "../../src/components/models/input.js";
import {standardScene} from "../../src/components/models/life/baseline.js";
import * as life from "../../src/components/models/life/index.js";
import * as map from "../../src/components/models/map/index.js";
import * as mesh from "../../src/components/models/mesh/index.js";
import * as relax from "../../src/components/models/relax/index.js";
import * as wind from "../../src/components/models/wind/index.js";
import {checkPainting} from "../../src/components/models/wind/landscapes.js";
import {utf8} from "../support.js";

const EXPORTS = {...mesh, ...relax, ...map, ...wind, ...life, ...ecs, ...formats};
const BOUNDS = [0, 0, 1, 1] as const;

async function errorOf(call: () => unknown): Promise<InputError> {
  try {
    await call();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error as InputError;
  }
  throw new Error("nothing was thrown");
}

describe("a programmer's error", () => {
  // These two take no arguments that could be wrong.
  const checked = Object.entries(EXPORTS)
    .filter(([name]) => name !== "InputError" && name !== "Store")
    .flatMap(([name, exported]) =>
      name === "mapStages"
        ? Object.entries(exported).map(([stage, run]) => [`${name}.${stage}`, run])
        : [[name, exported]]
    );

  test.each(checked)("in a call of %s names it, once", async (name, exported) => {
    const error = await errorOf(() => {
      const result = /^[A-Z]/.test(name) ? Reflect.construct(exported, [null]) : Reflect.apply(exported, null, [null]);
      return result?.next?.() ?? result;
    });
    expect(error.functionName).toBe(name);
    expect(error.message).toMatch(new RegExp(`^${name}: [^:]+ (is|cannot) `));
  });

  test("keeps its stack, which starts with the new message", async () => {
    const {message, stack} = await errorOf(() => mesh.dualMesh([0, 0], undefined!));
    expect(message).toBe("dualMesh: options is missing; use an object such as {bounds: [0, 0, 1, 1]}");
    expect(stack).toContain(`: ${message}\n`);
    expect(stack).toMatch(/at checkObject[^]*public\.test\.ts/);
  });

  test("names only the outermost function", async () => {
    const flat = {columns: 1, rows: 1, cellSize: 1, west: 0, south: 0, heights: new Float32Array(1)};
    const solved = await errorOf(() => wind.solveWind(flat, {speed: -1, from: 0}));
    expect(solved.message).toMatch(/^solveWind: speed is -1;/);
    expect(solved.stack).not.toContain("solveWindInSteps: ");
    const made = await errorOf(() => new wind.WindSystem({bounds: [1, 1, 0, 0], constantWind: {speed: 1, from: 0}}));
    expect(made.message).toMatch(/^WindSystem: bounds is /);
  });

  test("is named when it is found late, or by a function for hot loops", async () => {
    const calm = wind.windMap({at: () => [0, 0, 0]}, {bounds: BOUNDS});
    const calls = {
      "dualMesh: center gave": () => mesh.dualMesh([0, 0, 1, 0, 0, 1], {bounds: BOUNDS, center: () => [NaN, 0]}),
      "scatterPoints: seed is -1": () => mesh.scatterPoints(5, {bounds: BOUNDS, seed: -1}),
      "sampleMap: y is NaN": () => wind.sampleMap(calm, 0, NaN),
      "cellCenter: cell is 4096": () => wind.cellCenter(calm, 4096),
      'readTerrain: units is "yards"': () => formats.readTerrain(utf8("0"), "a.asc", {units: "yards" as "feet"})
    };
    for (const [start, call] of Object.entries(calls)) expect((await errorOf(call)).message).toContain(start);
  });

  test("is named after an await, and other errors pass unchanged", async () => {
    const late = await errorOf(() => inFunction("late", async () => checkNumber("x", await Promise.resolve("$&"))));
    expect(late.message).toBe('late: x is "$&"; use a finite number');
    expect(late.stack).toContain(late.message);
    const other = new RangeError("too far");
    await expect(inFunction("late", () => Promise.reject(other))).rejects.toBe(other);
    expect(other.message).toBe("too far");
  });
});

test("an error in a reader's input names no function", async () => {
  const grid = utf8("ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n5\n");
  const readers = [
    formats.readPoints,
    formats.readTerrain,
    formats.readWindGrid,
    formats.readWindSave,
    formats.readScene
  ];
  const calls = [
    ...readers.flatMap((read) => ["", "no data"].map((text) => () => read(utf8(text), "mine"))),
    () => formats.readScene(utf8('{"format": "cellwork-life-scene", "version": 1, "params": {}}'), "mine"),
    () => formats.readPoints(utf8("x,y\n1,2\n"), "mine", {x: "x", y: "x"}),
    () => formats.readTerrain(grid, "mine", {cellSize: -5}),
    () => new Game().add({kind: "rider", near: [0, 0]}, {...RIDING, tree: "root { action [Fly] }"}),
    () => checkPainting("dabs", [1, 2]),
    // Node has no WebGPU.
    () => life.createLife(standardScene(100), {engine: "gpu"})
  ];
  for (const call of calls) {
    const {functionName, message} = await errorOf(call);
    expect(functionName).toBeUndefined();
    expect(Object.keys(EXPORTS)).not.toContain(message.split(":")[0]);
  }
});

describe("the example runs in", () => {
  const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
  const files = ["src/components/models", "src/components/formats"].flatMap((folder) =>
    readdirSync(folder, {recursive: true, encoding: "utf8"})
      .filter((file) => file.endsWith(".ts"))
      .map((file) => join(folder, file))
  );
  const examples = files.flatMap((file) =>
    Array.from(
      readFileSync(file, "utf8").matchAll(/```js\n([^]*?) \* ```\n \*\/\nexport [a-z* ]+ (\w+)/g),
      ([, code, name]) => [name, code.replace(/^ \* ?/gm, "")]
    )
  );

  test.each(examples)("the documentation of %s", async (_, code) => {
    const scope = {...EXPORTS, formatCount, console: {log() {}}};
    await new AsyncFunction(...Object.keys(scope), code)(...Object.values(scope));
  });
});
