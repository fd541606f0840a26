// Every figure's cells, run unchanged in the sandbox, give the picture that the page does.
import {readFileSync} from "node:fs";
import {describe, expect, test} from "vitest";
import {codeIn, picturesIn} from "../browser/code-reader.js";
import {openNotebook} from "../browser/notebook-reader.js";
import {PAGES} from "../browser/pages.js";
import {STILL, openFigure} from "../browser/reader.js";

describe.each(PAGES)("%s", (page) => {
  const source = readFileSync(`src/${page.replace(/html$/, "md")}`, "utf8");
  const ids = Array.from(source.matchAll(/^<figure id="([\w-]+)"/gm), ([, id]) => id);
  if (ids.length === 0) return test("has no figure", () => expect(source).not.toMatch(/^const \w+ = figure\(/m));

  // The notebook has the same kernel, so one figure of each page stands for the rest there.
  test.for(ids.slice(-1))("%s runs in the notebook", async (id) => {
    const address = `notebook.html#?v=1&figure=${page.replace(".html", "")}/${id}`;
    const {sandbox, states} = await openNotebook(address, {...STILL, viewport: {width: 1280, height: 3000}});
    await sandbox.locator(`figure#${id}[data-state=ready]`).waitFor();
    await expect.poll(async () => [...new Set(await states())]).toEqual(["done"]);
  });

  test.for(ids)("%s", async (id) => {
    const figure = await openFigure(`${page}#${id}`, {...STILL, viewport: {width: 1100, height: 1500}});
    const code = codeIn(figure.root);
    await code.open();
    await figure.settled();
    const controlsIn = (root) => root.locator(":scope > .observablehq--block .control").count();
    const [pictures, controls] = [await picturesIn(figure.root), await controlsIn(figure.root)];
    expect(pictures.length).toBeGreaterThan(0);
    const makers = (await code.texts()).filter((text) => text.includes(`figure("${id}"`));
    expect(makers).toHaveLength(1);
    expect(source).toContain(makers[0]);

    await code.press("Run");
    await code.shown();
    await figure.root.locator(".stand-in").scrollIntoViewIfNeeded();
    const standIn = code.sandbox.locator(`figure#${id}`);
    await expect.poll(() => picturesIn(standIn)).toEqual(pictures);
    await expect.poll(() => controlsIn(standIn)).toBe(controls);
    expect(await standIn.getAttribute("data-state")).toBe("ready");
    expect(await code.errors()).toEqual([]);
  });
});
