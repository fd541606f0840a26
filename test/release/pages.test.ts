import {expect, test} from "vitest";
import {PAGES, expectSound, readThrough, withoutGraphicsCard} from "../browser/pages.js";
import {PHONE, STILL, accessibilityFaults} from "../browser/reader.js";
import {faultsUnderHardUse} from "./monkey.js";

// One visit serves for all of these, since working out a chapter's figures takes time.
test.each(PAGES)("%s is accessible, suits a dark phone, and survives hard use", {timeout: 900_000}, async (address) => {
  const visit = await readThrough(address, {...STILL, prepare: (page) => page.addInitScript(withoutGraphicsCard)});
  const {page} = visit;
  await expectSound(visit);
  expect(await accessibilityFaults(page)).toEqual([]);

  const desktop = page.viewportSize();
  await page.emulateMedia({colorScheme: "dark"});
  await page.setViewportSize(PHONE.viewport);
  await expectSound(visit);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.setViewportSize(desktop);
  expect(await faultsUnderHardUse(page)).toEqual([]);
});
