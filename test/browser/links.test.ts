import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {STILL, openFigure} from "./reader.js";

const SAMPLES = ["links-v1.json", "links-v1-playing.json"];

test.each(SAMPLES.flatMap((name) => JSON.parse(readFileSync(`test/samples/${name}`, "utf8"))))(
  "a link of version 1 keeps $holds",
  async ({link, shows}) => {
    const figure = await openFigure(link, STILL);
    await expect.poll(() => figure.root.innerText()).toContain(shows);
    expect(await figure.root.locator(".message").allTextContents()).toEqual([]);
  }
);
