// @vitest-environment jsdom
import {beforeEach, describe, expect, test, vi} from "vitest";
import {lineChart} from "../../src/components/draw/index.js";
import {InputError, figure} from "../../src/components/kit/index.js";
import {dualMesh} from "../../src/components/models/mesh/index.js";
import {busyFor, fakeWorkers, pass, useFakeDevice} from "./fakes.js";

useFakeDevice();

function authorsMistake() {
  throw new TypeError("birds is not iterable");
}

function readersMistake() {
  throw new InputError("birds.csv, line 3 is empty");
}

const module = {
  flock: () => authorsMistake(),
  read: () => readersMistake(),
  cells: () => dualMesh([0, 0, 1, 1], {bounds: [0, 0, 1, 1], center: "middle"}),
  fly: () => ({step: () => authorsMistake(), read: () => ({})}),
  land: () => ({step: () => readersMistake(), read: () => ({})}),
  hover: () => ({read: () => ({})}),
  wait: busyFor
};

let birds, jobs, logged;

beforeEach(() => {
  for (const [name, entry] of [
    ["ResizeObserver", {contentRect: {width: 200, height: 100}}],
    ["IntersectionObserver", {isIntersecting: true}]
  ]) {
    vi.stubGlobal(name, function (callback) {
      return {observe: () => queueMicrotask(() => callback([entry])), disconnect() {}};
    });
  }
  logged = [];
  vi.spyOn(console, "error").mockImplementation((error) => logged.push(error));
  const workers = fakeWorkers(module);
  jobs = workers.jobs;
  birds = figure({element: document.createElement("figure"), startWorker: workers.startWorker}, {renderer: "svg"});
});

const alerts = () => [...birds.element.querySelectorAll("[role=alert] p")].map(({textContent}) => textContent);
const bounds = [0, 0, 2, 1];

describe("an author's error names its function, and is logged once with its stack", () => {
  test.each([
    ["a job", () => birds.work("birds", jobs.flock()), /^flock: birds is not/, /authorsMistake/],
    ["a function that is a task", () => birds.work("birds", module.flock), /^flock: birds is not/, /authorsMistake/],
    ["a job's call of a model", () => birds.work("birds", jobs.cells()), /dualMesh: center is "middle"/, /errors.test/],
    ["the start of a simulation", () => birds.play(jobs.flock()), /^flock: birds is not/, /authorsMistake/],
    ["a step of a simulation", () => birds.play(jobs.fly()), /^fly.step: birds is not/, /authorsMistake/],
    ["a simulation that cannot step", () => birds.play(jobs.hover()), /^hover: .*step and read/, /executor/],
    ["a call of draw", () => birds.draw({bounds}), /^draw: picture is an object/, /errors.test/],
    ["a picture", () => birds.draw({bounds, paint: () => authorsMistake()}), /^paint: birds is not/, /authorsMistake/]
  ])("in %s", async (_, act, message, stack) => {
    act();
    await pass(1000);
    expect([birds.element.dataset.state, alerts()]).toEqual(["error", [expect.stringMatching(message)]]);
    expect(logged).toHaveLength(1);
    expect(logged[0].message).toMatch(message);
    expect(logged[0].stack).toMatch(stack);
  });
});

// These stop the cell, and whatever runs the cell shows and logs them.
test.each([
  ["figure", () => figure({element: null})],
  ["range", () => birds.range("count")],
  ["range", () => birds.range("count", {label: "Birds", min: 1, max: 9, value: 12})],
  ["choice", () => birds.choice("kind", {label: "Kind"})],
  ["toggle", () => birds.toggle("step", {label: "Step"})],
  ["inline", () => birds.inline("count")],
  ["set", () => birds.set("count", 3)],
  ["work", () => birds.work("birds", 5)],
  ["play", () => birds.play({})],
  ["onTap", () => birds.onTap(() => {})],
  ["lineChart", () => lineChart([])],
  ["draggable", () => birds.draggable([1, 2, 3], bounds)]
])("a bad call of %s throws an InputError that names it and leads to the caller (%#)", (name, call) => {
  const [message, stack] = [RegExp(`^${name}: \\w`), /errors.test/].map((pattern) => expect.stringMatching(pattern));
  expect(call).toThrow(expect.objectContaining({name: "InputError", message, stack}));
});

test.each([
  ["a job", () => birds.work("birds", jobs.read())],
  ["a function that is a task", () => birds.work("birds", module.read)],
  ["a simulation", () => birds.play(jobs.land())]
])("a reader's error in %s is shown as it is, and not logged", async (_, act) => {
  act();
  await pass(1000);
  expect([alerts(), logged]).toEqual([["birds.csv, line 3 is empty"], []]);
});

test("a failure leaves the last picture, and goes when its cause does", async () => {
  const dot = {bounds, paint: (pen) => pen.dots([1, 0.5], {fill: "site", radius: 4})};
  const shown = async (picture) => {
    birds.draw(picture);
    await pass(100);
    return [birds.element.dataset.state, birds.element.querySelector(".surface svg").outerHTML];
  };
  expect(birds.element.dataset.state).toBe("loading");
  const [state, svg] = await shown(dot);
  expect([state, await shown(null), await shown(dot)]).toEqual(["ready", ["error", svg], ["ready", svg]]);
});

test("a figure is busy at once, but shows a progress bar only after a quarter of a second", async () => {
  const look = () => [birds.element.ariaBusy, birds.element.querySelector("progress").hidden];
  birds.work("birds", jobs.wait(1000));
  await pass(249);
  expect(look()).toEqual(["true", true]);
  await pass(1);
  expect(look()).toEqual(["true", false]);
  await pass(750);
  expect(look()).toEqual(["false", true]);
});
