import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {filesIn} from "../../tools/site/files.js";
import {SITE} from "../support.js";
import {STILL, open} from "./reader.js";

test("the footer leads to the licence of every library and font that the site ships", async () => {
  const {page} = await open("index.html", STILL);
  await page.locator("footer").getByRole("link", {name: "Notices"}).click();
  await page.waitForURL("**/notices.html");
  const notices = await page
    .locator("#notices details")
    .evaluateAll((all) => all.map(({children: [name, text]}) => [name.textContent.split(" ")[0], text.textContent]));
  const texts = new Map(notices);

  const imported = filesIn(SITE).flatMap((path) => /^_n(?:ode|pm)\/(@?[^@]+)@/.exec(path)?.[1] ?? []);
  const builtIn = ["@observablehq/runtime", "minisearch", "delaunator", "pako", "workbox-core", "katex", "Cellwork"];
  for (const name of new Set([...imported, ...builtIn])) expect(texts.get(name), name).toMatch(/warrant/i);
  expect(texts.get("@fontsource/source-serif-4")).toMatch(/SIL OPEN FONT LICENSE/);
  for (const tool of ["typescript", "esbuild", "jsdom"]) expect(texts.has(tool), tool).toBe(false);
});

test("every data set that the site ships is credited", () => {
  const credits = JSON.parse(readFileSync("src/data/credits.json", "utf8"));
  const shipped = filesIn(`${SITE}/_file/data`).filter((path) => /\.(csv|json)$/.test(path));
  expect(shipped.map((path) => path.replace(/\.\w{8}\./, "."))).toEqual(credits.flatMap(({files}) => files).sort());
  for (const {name} of credits) expect(readFileSync(`${SITE}/notices.html`, "utf8")).toContain(`<summary>${name} `);
});
