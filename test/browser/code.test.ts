import {expect, test} from "vitest";
import {codeIn, picturesIn} from "./code-reader.js";
import {STILL, open} from "./reader.js";

const poll = expect.poll;

test("an edit runs in place with the reader's settings, is quoted, outlasts a reload, and can be restored", async () => {
  const {page, figure} = await open("points.html#samplers?v=1&samplers.count=77", STILL);
  const {root} = await figure("samplers");
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({name}) => name)
        .join()
    );
  const books = await picturesIn(root);
  expect(await loaded()).not.toMatch(/editor|kernel|cells\.|reference/);

  const code = codeIn(root);
  await code.open();
  expect(await loaded()).not.toMatch(/kernel|reference/);
  await code.replace("{count, seed}", "{count: 2 * count, seed}");
  const showing = (count) =>
    code.sandbox
      .getByRole("img", {name: RegExp(`\\b${count} `)})
      .first()
      .waitFor();
  await showing(154);
  await poll(code.bar).toMatch(/^Edited\./);
  expect(await root.locator(":scope > .figure-main").isVisible()).toBe(false);

  await code.sandbox.getByLabel("Points, as a number").fill("40");
  await page.keyboard.press("Enter");
  await poll(() => page.locator("p", {hasText: "Both panes hold"}).innerText()).toMatch(/hold 40 points/);
  await poll(() => page.url()).toMatch(/edited-code=.*samplers\.count=40/);
  await page.reload();
  await showing(80);

  await code.press("Restore");
  await root.getByRole("img", {name: /\b40 /}).first().waitFor();
  await poll(() => page.url()).not.toMatch(/edited-code/);
  expect(await page.locator("iframe, .edited-quote:visible").count()).toBe(0);
  await code.press("Undo restore");
  await showing(80);
  await code.sandbox.getByLabel("Points, as a number").fill("77");
  await page.keyboard.press("Enter");
  await showing(154);
  await code.press("Restore");
  await poll(() => picturesIn(root)).toEqual(books);
});
