// @vitest-environment jsdom
import {afterEach, beforeEach, describe, expect, test, vi} from "vitest";
import {numberCodec} from "../../src/components/kit/parameters/codecs.js";
import {Parameters} from "../../src/components/kit/parameters/parameters.js";
import {WRITE_DELAY, linkStore, pageLink} from "../../src/components/site/link.js";
import {fakeStatus, fakeStore, pass, useFakeDevice} from "./fakes.js";

useFakeDevice();

const wholeNumber = numberCodec({min: 3, max: 2000, whole: true});

function declareIn(store, id = "morph") {
  const [status, lifetime] = [fakeStatus(), new AbortController()];
  const parameters = new Parameters(id, store, status, lifetime.signal);
  const [count, amount] = [
    parameters.declare("count", 60, wholeNumber),
    parameters.declare("amount", 100, wholeNumber)
  ];
  return {parameters, count, amount, lifetime, notices: () => [...status.notices.values()]};
}

describe("a parameter", () => {
  test("is in the store only while it differs from its default", () => {
    const store = new Map([["amount", "40"]]);
    const {count, amount} = declareIn(store);
    expect([count.value, amount.value]).toEqual([60, 40]);
    count.set(100);
    amount.set(100);
    expect([store.get("count"), store.get("amount")]).toEqual(["100", undefined]);
  });

  test("tells its listeners of its first value and of each change, and of nothing else", () => {
    const {count} = declareIn(new Map());
    const heard = [];
    count.watch(() => heard.push(count.value));
    for (const value of [70, 70, 60]) count.set(value);
    expect(heard).toEqual([60, 70, 60]);
  });

  test("refuses a typed value out of range by name, and keeps the old one until a good one comes", () => {
    const store = fakeStore({count: "80"});
    const {count, notices} = declareIn(store);
    count.setIfValid(() => wholeNumber.decode("-5", "Sites"));
    expect(notices()).toEqual(["Sites is -5; use a whole number from 3 to 2000."]);
    expect([count.value, store.state]).toEqual([80, {count: "80"}]);
    count.setIfValid(() => 5);
    expect([count.value, notices()]).toEqual([5, []]);
  });

  test("falls back from a bad value in a link with a notice, and the rest of the link holds", () => {
    const store = fakeStore({count: "<img src=x>", amount: "40"});
    const {count, amount, notices} = declareIn(store);
    expect([count.value, amount.value]).toEqual([60, 40]);
    expect(notices()).toEqual([expect.stringContaining('morph.count is "<img src=x>"')]);
    store.replace({count: "9"});
    expect([count.value, amount.value, notices()]).toEqual([9, 100, []]);
  });

  test("has its value from a link before the figure hears of the link", () => {
    const store = fakeStore();
    const {parameters, count, amount} = declareIn(store);
    const heard = [];
    parameters.onRestore(() => heard.push([count.value, amount.value, parameters.restoring]));
    count.set(70);
    expect(parameters.restoring).toBe(false);
    store.replace({count: "5", amount: "6"});
    expect(heard).toEqual([[5, 6, true]]);
  });
});

describe("the page's address", () => {
  let morph, rivals;

  /** Follows a link within the page, and gives a function that goes Back. */
  function go(fragment) {
    const [state, address] = [history.state, location.href];
    const arrive = (state, address) => {
      history.replaceState(state, "", address);
      dispatchEvent(new Event("popstate"));
    };
    arrive(null, `/duals.html${fragment}`);
    return () => arrive(state, address);
  }

  beforeEach(() => {
    for (const id of ["rivals", "morph"]) go(`#${id}?v=1`);
    [morph, rivals] = ["morph", "rivals"].map((id) => declareIn(linkStore(id), id));
  });
  afterEach(async () => {
    for (const {lifetime} of [morph, rivals]) lifetime.abort();
    await pass(WRITE_DELAY);
  });

  test("is written a few times a second however fast a value changes, and adds nothing to the history", async () => {
    const [writes, entries] = [vi.spyOn(history, "replaceState"), history.length];
    for (let count = 100; count < 200; count++) {
      morph.count.set(count);
      await pass(10);
    }
    expect([writes.mock.calls.length, history.length]).toEqual([1000 / WRITE_DELAY, entries]);
    expect(location.hash).toBe("#morph?v=1&morph.count=199");
  });

  test("is written after a delay, and is plain again once every value is at its default", async () => {
    morph.count.set(100);
    await pass(WRITE_DELAY - 1);
    expect(location.hash).toBe("#morph?v=1");
    await pass(1);
    expect(location.hash).toBe("#morph?v=1&morph.count=100");
    morph.count.set(60);
    await pass(WRITE_DELAY);
    expect(location.hash).toBe("#morph");
  });

  test("is written at once before a reload", () => {
    morph.count.set(100);
    dispatchEvent(new Event("beforeunload"));
    expect(location.hash).toBe("#morph?v=1&morph.count=100");
  });

  test("can be copied before it is written, whole or for one figure", () => {
    morph.count.set(100);
    rivals.amount.set(7);
    expect(pageLink().addressOf("rivals")).toBe(
      `${location.origin}/duals.html#rivals?v=1&morph.count=100&rivals.amount=7`
    );
    expect(pageLink().addressOfFigure("rivals")).toBe(`${location.origin}/duals.html#rivals?v=1&rivals.amount=7`);
  });

  test("keeps the state through a jump to a heading", async () => {
    go("#morph?v=1&morph.amount=40");
    go("#two-meshes-in-one");
    await pass(WRITE_DELAY);
    expect([location.hash, morph.amount.value]).toEqual(["#two-meshes-in-one?v=1&morph.amount=40", 40]);
  });

  test("changes only the figure that a link names, and Back takes back only that", async () => {
    const values = () => [morph.amount.value, rivals.amount.value, rivals.count.value];
    morph.amount.set(40);
    rivals.amount.set(7);
    await pass(WRITE_DELAY);
    const back = go("#rivals?v=1&rivals.count=9");
    expect(values()).toEqual([40, 100, 9]);
    morph.amount.set(41);
    back();
    expect(values()).toEqual([41, 7, 60]);
  });

  test("takes a link back on a page that nobody had touched", () => {
    const back = go("#rivals?v=1&rivals.count=9");
    back();
    expect(rivals.count.value).toBe(60);
  });

  test("resets one figure and leaves the others", async () => {
    go("#morph?v=1&morph.count=9&rivals.count=9");
    pageLink().replace("morph");
    await pass(WRITE_DELAY);
    expect([morph.count.value, rivals.count.value, location.hash]).toEqual([60, 9, "#morph?v=1&rivals.count=9"]);
  });

  test("no longer reaches a figure that has ended", () => {
    morph.lifetime.abort();
    go("#morph?v=1&morph.count=9");
    expect(morph.count.value).toBe(60);
  });

  test("leaves a large value in the tab, apart for each figure", async () => {
    document.head.innerHTML = '<link rel="cellwork" data-name="cells" data-page="duals" href="_file/cells.json">';
    linkStore("morph").large.set("dabs", "1,2,3");
    await pass(WRITE_DELAY);
    expect(["morph", "rivals"].map((id) => linkStore(id).large.get("dabs"))).toEqual(["1,2,3", undefined]);
    expect(location.hash).not.toContain("dabs");
  });
});
