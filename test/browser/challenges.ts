// Finds every challenge in the built book, and works one as a student would.
import {readFileSync, readdirSync} from "node:fs";
import {expect} from "vitest";
import {SITE} from "../support.js";
import {STILL, open} from "./reader.js";

export const CHALLENGES = readdirSync(SITE)
  .filter((file) => file.endsWith(".html"))
  .flatMap((page) =>
    [...readFileSync(`${SITE}/${page}`, "utf8").matchAll(/data-challenge="(.+?)"[^]*?href="#([\w-]+)(\?v=.+?)"/g)].map(
      ([, name, id, query]) => ({page, name, id, solution: `#${id}${query.replaceAll("&amp;", "&")}`})
    )
  );
export const CLIPBOARD = {permissions: ["clipboard-read", "clipboard-write"]};

export const strip = (page, id) => page.locator(`#${id} .attempting`);
export const verdict = (page, id) => expect.poll(() => strip(page, id).getAttribute("data-verdict"));

export async function handIn(page, id) {
  await strip(page, id).getByRole("button", {name: "Copy the link to hand in"}).click();
  await page.getByText("The link is copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The figure is opened as an embed, so that the chapter's other figures do no work. */
export async function expectSolvable(challenge) {
  const {page: file, name, id, solution} = challenge;
  const {page} = await open(`${file}?embed=${id}#${id}?v=1&${id}.challenge=${name}`, {...STILL, ...CLIPBOARD});
  await verdict(page, id).toBe("unsolved");
  expect(await strip(page, id).getByRole("button", {name: /hand/}).count()).toBe(0);

  await page.evaluate((hash) => void (location.hash = hash), solution);
  await verdict(page, id).toBe("solved");
  const link = new URL(await handIn(page, id));

  await page.goto("about:blank");
  await page.goto(`${link.origin}${link.pathname}?embed=${id}${link.hash}`);
  await verdict(page, id).toBe("solved");
  // Only an answer with drags or strokes is named as the worked one, since others may match it by chance.
  expect(/as in the worked answer/.test(await strip(page, id).innerText())).toBe(
    /\.(moved|dabs|places)=/.test(solution)
  );
}
