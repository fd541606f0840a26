// The notebook's slow tests: those that wait out its time limits, and those that run whole starters.
import {readdirSync} from "node:fs";
import {describe, expect, test} from "vitest";
import {unreadableText} from "../browser/layout.js";
import {openNotebook, runCells} from "../browser/notebook-reader.js";
import {PHONE, accessibilityFaults} from "../browser/reader.js";

const STARTERS = [
  ...readdirSync("tools/editor/starters").map((file) => file.replace(".md", "")),
  "points",
  "triangles",
  "ecs"
];
const poll = expect.poll;

describe("starters", () => {
  test.each(STARTERS.filter((name) => name !== "blank"))("%s runs at once, and draws", async (name) => {
    const {sandbox, states, messages} = await openNotebook(`notebook.html#?v=1&starter=${name}`, {
      viewport: {width: 1280, height: 2400}
    });
    await sandbox.locator(".surface :is(canvas, svg), [aria-label=line] path").first().waitFor();
    await poll(() => sandbox.locator("[aria-busy=true]").count()).toBe(0);
    await poll(async () => [...new Set(await states())]).toEqual(["done"]);
    expect([...(await messages()), ...(await sandbox.locator(".message").allTextContents())]).toEqual([]);
    expect(await sandbox.locator("body").innerText()).not.toMatch(/NaN|undefined|\[object /);
  });

  test("an experiment is accessible, and fits a phone", async () => {
    const {page, sandbox} = await openNotebook("notebook.html#?v=1&starter=relaxation", {
      ...PHONE,
      colorScheme: "dark"
    });
    await page.locator(".cell").nth(2).scrollIntoViewIfNeeded();
    await sandbox.getByText("160 of 160 trials").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("the notebook's menus are whole on a phone", async () => {
  const {page} = await openNotebook("notebook.html", PHONE);
  expect(await page.locator(".notebook-bar").evaluate(unreadableText)).toEqual([]);
});

describe("an endless cell is stopped, and the others live on", () => {
  test.each([
    ["a loop", "while (true) {}", /endless loop/],
    ["a loop that catches", "for (;;) try { for (;;); } catch {}", /endless loop/],
    ["a loop that only awaits itself", "while (true) await 0;", /endless loop/],
    ["code that no guard is in", "Function('for (;;);')()", /gave no answer/]
  ])("%s, also after a reload", async (_, code, message) => {
    const {page, write, cell, shown, states} = await runCells(["1", "'alive'"]);
    await poll(() => shown(2)).toContain("alive");
    await write(1, code);
    await poll(async () => (await states())[0]).toMatch(/error|held/);
    expect(await ((await states())[0] === "held" ? cell(1).innerText() : shown(1))).toMatch(message);
    await write(2, "'still alive'");
    await poll(() => shown(2)).toContain("still alive");

    await page.reload();
    await poll(states).toEqual(["held", "done"]);
    await write(1, "2 + 2");
    await poll(() => shown(1)).toBe("4");
  });
});

test("a reload in the middle of a hang leaves the notebook waiting", async () => {
  const {page, write, shown, states} = await runCells(["1"]);
  await poll(() => shown(1)).toBe("1");
  await write(1, "Function('for (;;);')()");
  // The page must have missed two answers.
  await page.waitForTimeout(2500);
  await page.reload();
  await page.getByText("was still busy").waitFor();
  expect(await states()).toEqual(["waiting"]);
});
