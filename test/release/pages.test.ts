import {expect, test} from "vitest";
import {EDITABLE} from "../browser/hands.js";
import {unreadableInFigures} from "../browser/layout.js";
import {PAGES, expectSound, readThrough, withoutGraphicsCard} from "../browser/pages.js";
import {STILL, accessibilityFaults, frames} from "../browser/reader.js";
import {faultsUnderHardUse} from "./monkey.js";

/** The width of an A4 sheet within its margins. */
const PAPER = {width: 688, height: 1000};

/** A press in these figures follows a link, and edits nothing that could be undone. */
const ONLY_LEAD_AWAY = {life: ["atlas"]};

/** Charts are drawn again a little after their width has changed, so the first look may find the old ones. */
const expectReadable = (page) => expect.poll(() => unreadableInFigures(page), {timeout: 30_000}).toEqual([]);

async function expectEachSlideAlone(page) {
  const ids = (selector) => page.locator(selector).evaluateAll((all) => all.map(({id}) => id));
  const figures = await ids("main figure[id]");
  await page.setViewportSize({width: 1280, height: 720});
  await page.getByRole("button", {name: "Present"}).click();
  for (const id of figures) {
    await page.evaluate((id) => void (location.hash = id), id);
    await expect.poll(() => ids("main :is(figure[id], .exercise):visible")).toEqual([id]);
    await frames(page, 2);
    await expectReadable(page);
  }
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !document.fullscreenElement);
}

// One visit serves for all of these, since working out a chapter's figures takes time.
test.each(PAGES)(
  "%s is accessible, can be read anywhere, and survives hard use",
  {timeout: 900_000},
  async (address) => {
    const visit = await readThrough(address, {...STILL, prepare: (page) => page.addInitScript(withoutGraphicsCard)});
    const {page} = visit;
    await expectSound(visit);
    expect(await accessibilityFaults(page)).toEqual([]);
    await expectReadable(page);
    const editable = await page
      .locator("main figure[id]", {has: page.locator(".key-help", {hasText: /Enter picks|Space/})})
      .evaluateAll((all) => all.map(({id}) => id));
    const chapter = address.replace(".html", "");
    const tested = [...Object.keys(EDITABLE[chapter] ?? {}), ...(ONLY_LEAD_AWAY[chapter] ?? [])];
    expect(tested).toEqual(expect.arrayContaining(editable));

    const desktop = page.viewportSize();
    await page.emulateMedia({colorScheme: "dark"});
    await page.setViewportSize({width: 390, height: 844});
    await expectSound(visit);
    expect(await accessibilityFaults(page)).toEqual([]);
    await expectReadable(page);
    await page.setViewportSize({width: 360, height: 700});
    await expectSound(visit);

    await page.setViewportSize(PAPER);
    await page.emulateMedia({media: "print"});
    await expectReadable(page);
    await page.emulateMedia({media: "screen"});
    if (await page.getByRole("button", {name: "Present"}).count()) await expectEachSlideAlone(page);

    await page.setViewportSize(desktop);
    expect(await faultsUnderHardUse(page)).toEqual([]);
  }
);
