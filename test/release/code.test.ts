// A figure's code, edited where it stands.
import {once} from "node:events";
import {createServer} from "node:http";
import {describe, expect, onTestFinished, test} from "vitest";
import {codeIn, picturesIn} from "../browser/code-reader.js";
import {drag, handlesIn} from "../browser/hands.js";
import {unreadableText} from "../browser/layout.js";
import {notebookOn, packed} from "../browser/notebook-reader.js";
import {PHONE, STILL, accessibilityFaults, open, openFigure} from "../browser/reader.js";

const poll = expect.poll;
const CLIPBOARD = {permissions: ["clipboard-read", "clipboard-write"]};
const DOUBLED = ["{count, seed}", "{count: 2 * count, seed}"];

async function openCode(address, options) {
  const figure = await openFigure(address, {...STILL, ...options});
  const code = codeIn(figure.root);
  await code.open();
  return {...figure, code};
}

const showing = ({sandbox}, count) =>
  sandbox
    .getByRole("img", {name: RegExp(`\\b${count} `)})
    .first()
    .waitFor();
const standInPictures = ({sandbox}) => picturesIn(sandbox.locator("figure[id]"));

describe("a link with edited code", () => {
  test.each([
    ["Copy a link", (text) => text],
    ["Copy the code to embed", (text) => /src="([^"]+)"/.exec(text)[1].replaceAll("&amp;", "&")]
  ])("from %s waits for its reader, and then shows the same", async (entry, addressIn) => {
    const {page, code} = await openCode("points.html#samplers?v=1&samplers.count=30", {...CLIPBOARD, inChapter: true});
    await code.replace(...DOUBLED);
    await showing(code, 60);
    await code.press("Close");
    await code.sandbox.getByRole("button", {name: "Share"}).click();
    await code.sandbox.getByRole("button", {name: entry}).click();
    await page.getByText("It holds your edited code").waitFor();

    const other = await open(addressIn(await page.evaluate(() => navigator.clipboard.readText())), STILL);
    const {root} = await other.figure("samplers");
    const theirs = codeIn(root);
    await poll(theirs.bar).toMatch(/^Edited, and not run/);
    expect(await theirs.texts()).toEqual(await code.texts());
    expect(await other.page.locator("iframe").count()).toBe(0);
    await root.getByRole("img", {name: /\b30 /}).first().waitFor();
    await theirs.press("Run the edited code");
    await showing(theirs, 60);
  });

  test("cannot hide a cell, and a damaged one is named", async () => {
    const cells = ["void 'in the imports'", "void 'at the end'"].map((value, index) => ({
      id: index + 1,
      mode: "js",
      value,
      hidden: true
    }));
    const link = (text) => `points.html#samplers?v=1&samplers.edited-code=${text}`;
    const {page, root} = await openFigure(link(packed({title: "", cells})), STILL);
    for (const {value} of cells) await root.getByText(value).waitFor();
    await page.evaluate((hash) => (location.hash = hash), link("eJxL").split("#")[1]);
    await root.getByText("damaged or cut short").waitFor();
  });
});

test("the edited figure has the reader's drags, and the book's has those made in the edited one", async () => {
  const figure = await openFigure("duals.html#morph", {...STILL, viewport: {width: 1100, height: 1400}});
  const {page, root} = figure;
  const [[x, y]] = await handlesIn(figure);
  const before = await figure.surface().boundingBox();
  await drag(page, [x, y], [x + 30, y + 20], 4);
  const dragged = await figure.link(/morph\.moved=/);
  await page.mouse.move(0, 0);
  const code = codeIn(root);
  await code.open();
  await figure.settled();
  const pictures = await picturesIn(root);
  await code.press("Run");
  await poll(() => standInPictures(code)).toEqual(pictures);

  const {x: left, y: top} = await code.sandbox.locator(".surface").first().boundingBox();
  const [shiftX, shiftY] = [left - before.x, top - before.y];
  await drag(page, [x + 30 + shiftX, y + 20 + shiftY], [x + 60 + shiftX, y + 50 + shiftY], 4);
  await page.mouse.move(0, 0);
  const movesIn = (link) => /morph\.moved=[^&]+/.exec(link)[0];
  await poll(() => movesIn(page.url())).not.toBe(movesIn(dragged));
  await code.press("Restore");
  await figure.settled();
  expect(await picturesIn(root)).not.toEqual(pictures);
  expect(movesIn(await figure.link(/^(?!.*edited-code)/))).not.toBe(movesIn(dragged));
});

test("the reader's file goes to the edited figure, and one opened there comes back", async () => {
  const file = (count) => ({
    name: `${count}.csv`,
    mimeType: "text/csv",
    buffer: Buffer.from(
      ["x,y", ...Array.from({length: count}, (_, i) => `${1000 + i * 7},${1000 + ((i * i) % 31)}`)].join("\n")
    )
  });
  const {root, code} = await openCode("duals.html#sandbox", {viewport: {width: 1100, height: 1600}});
  await root.locator("input[type=file]").setInputFiles(file(23));
  await root.getByRole("img", {name: /\b23 /}).first().waitFor();
  await code.press("Run");
  await showing(code, 23);
  await code.sandbox.locator("input[type=file]").setInputFiles(file(17));
  await showing(code, 17);
  await code.press("Restore");
  await root.getByRole("img", {name: /\b17 /}).first().waitFor();
});

test("its heavy work is still in a worker", async () => {
  const {page, code} = await openCode("points.html#samplers");
  await code.replace(...DOUBLED);
  await showing(code, "1,000");
  await poll(() => page.workers().some((worker) => worker.url().startsWith("data:"))).toBe(true);
});

describe("a mistake shows at its cell, and the last picture stays", () => {
  test.each([
    ["a name", "{count, sead}", /sead is not defined/],
    ["syntax", "{count, seed", /SyntaxError/],
    ["a throw", "{count, seed: null.seed}", /TypeError.*\(line 2\)/],
    ["a job that fails", "{count: -5, seed}", /count is -5/],
    ["an endless loop", "(() => { for (;;); })()", /endless loop/]
  ])("%s", async (_, mistake, message) => {
    const {figure, takeProblems} = await open("points.html?embed=samplers", {
      ...STILL,
      viewport: {width: 1100, height: 1400}
    });
    const {root} = await figure("samplers");
    const code = codeIn(root);
    await code.open();
    await code.replace("{count, seed}", mistake);
    await poll(code.errors).toEqual([expect.stringMatching(message)]);
    expect(await root.getByRole("group", {name: "Cell 3"}).innerText()).toMatch(message);
    await poll(code.bar).toMatch(/^Edited, with an error/);
    expect(await root.locator(":scope > .figure-main").isVisible()).toBe(true);

    await code.replace(mistake, "{count: 33, seed}");
    await showing(code, 33);
    expect(await code.errors()).toEqual([]);
    const last = await standInPictures(code);
    await code.replace("{count: 33, seed}", mistake);
    await poll(code.errors).toEqual([expect.stringMatching(message)]);
    expect(await standInPictures(code)).toEqual(last);
    // A job's failure is logged too, with its stack.
    expect((await takeProblems()).filter((problem) => !message.test(problem))).toEqual([]);
  });

  test("a hang that no guard can stop ends the sandbox, and the code then waits after a reload", async () => {
    const {page, root, code} = await openCode("points.html#samplers");
    await code.replace(...DOUBLED);
    await code.shown();
    await code.replace("2 * count", "Function('for (;;);')()");
    await root.getByText("gave no answer").waitFor();
    expect(await root.locator(":scope > .figure-main").isVisible()).toBe(true);
    await page.reload();
    await poll(code.bar).toMatch(/^Edited, and not run/);
  });
});

test("what is typed and not run is still there after a reload", async () => {
  const {page, code} = await openCode("points.html#samplers");
  await code.replace("{count, seed}", "{count, seed} /* half a thought", {run: false});
  await page.reload();
  await code.open();
  expect((await code.texts()).join()).toContain("half a thought");
});

test("edited code reaches neither the page, nor a server, nor the rest of the link", async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(void asked.push(request.url)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const host = `http://127.0.0.1:${server.address().port}`;
  const {page, figure, takeProblems} = await open("points.html#samplers?v=1&darts.tries=7", {...STILL, alsoAsks: host});
  const {root} = await figure("samplers");
  const code = codeIn(root);
  await code.open();
  await root.getByText("Imports, and what else").click();
  await code.press("Add a cell");
  const last = (await code.texts()).length - 1;
  for (const reach of ["parent.document", "top.document", "localStorage", `await fetch("${host}/fetch")`]) {
    await code.write(last, "1");
    await poll(code.errors).toEqual([]);
    await code.write(last, reach);
    await poll(code.errors).toEqual([expect.stringMatching(/Blocked a frame|sandboxed|denied|cannot fetch/)]);
  }

  const writes = `const {store} = samplers.parameters;
    store.set("edited-code", "forged");
    store.set("a.tries", "9");
    store.set("seed", "5");
    display(html\`<img src="${host}/image">\`);`;
  await code.write(0, `${(await code.texts())[0]}\nfigure("darts").parameters.store.set("tries", "9");`, {run: false});
  await code.write(last, writes);
  await poll(() => page.url()).toMatch(/samplers\.seed=5/);
  expect(page.url()).not.toMatch(/forged|tries=9/);
  await code.write(last, `location.assign("${host}/away")`);
  await root.getByText("tried to leave the page").waitFor();

  // The page itself can, which shows that the server is listening.
  await page.evaluate((url) => fetch(url, {mode: "no-cors"}), `${host}/page`);
  expect(asked).toEqual(["/page"]);
  expect((await takeProblems()).join()).toMatch(/Content Security Policy/);
});

test("a challenge says that it is judged by the book's code, and trying it restores that", async () => {
  const {page, code} = await openCode("duals.html#morph", {inChapter: true});
  await code.replace("amount / 100", "amount / 200");
  const exercise = page.locator('[data-challenge="lost-site"]');
  await exercise.getByText("You have edited this figure").waitFor();
  await exercise.getByRole("button", {name: "Try it"}).click();
  await page.locator("#morph .attempting").getByText("Not yet").waitFor();
  await code.press("Undo restore");
  await poll(code.bar).toMatch(/^Edited\..*challenge is judged only with the book's code/);
});

test("a name leads to its documentation and source, and on from there", async () => {
  const {page, code} = await openCode("points.html#samplers");
  await page.mouse.click(...(await code.placeOf("work(")));
  await page.getByRole("button", {name: "Documentation and source"}).click();
  const dialog = page.getByRole("dialog");
  expect(await dialog.innerText()).toMatch(/^Figure\.work.*the latest wins.*kit\/figure\.ts.*work<Result>\(name/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.mouse.click(...(await code.placeOf("checkTask(task)", dialog.locator(".cm-content"))));
  await page.keyboard.press("F1");
  await poll(() => dialog.locator("h2").innerText()).toBe("checkTask");
  await dialog.getByRole("button", {name: "Back"}).click();
  expect(await dialog.locator("h2").innerText()).toBe("Figure.work");
  await page.keyboard.press("Escape");
  await dialog.waitFor({state: "detached"});
});

test("on a phone the code and the edited figure fit, and are laid out as the book's is", async () => {
  const {page, root, code} = await openCode("points.html#samplers", {...PHONE, inChapter: true});
  const {width} = await root.locator(".surface:visible").first().boundingBox();
  await code.replace(...DOUBLED);
  await code.shown();
  await root.locator(".stand-in").scrollIntoViewIfNeeded();
  expect((await code.sandbox.locator(".surface:visible").first().boundingBox()).width).toBe(width);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  for (const tools of await root.locator(".code-tools").all()) expect(await tools.evaluate(unreadableText)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("on a slide, typing turns nothing, and a clicker works from inside the edited figure", async () => {
  const {page, figure} = await open("points.html?present", STILL);
  const code = codeIn((await figure("samplers")).root);
  const counter = () => page.locator(".slide-header [role=status]").innerText();
  await page.waitForFunction(() => !document.querySelector("main").style.pointerEvents);
  await code.open();
  await code.replace(...DOUBLED);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await code.shown();
  expect(await counter()).toMatch(/^1 of/);
  await code.sandbox.getByRole("button", {name: "Zoom in"}).focus();
  await poll(async () => (await page.keyboard.press("PageDown"), counter())).not.toMatch(/^1 of/);
});

test("a worked answer's link brings back the book's code, and that can be undone", async () => {
  const {page, code} = await openCode("points.html#samplers", {inChapter: true});
  await code.replace(...DOUBLED);
  await showing(code, "1,000");
  await poll(() => page.url()).toMatch(/edited-code/);
  await page.evaluate(() => (location.hash = "#samplers?v=1&samplers.count=21"));
  await poll(code.bar).toMatch(/^Restored/);
  await code.press("Undo restore");
  await showing(code, 42);
});

test("giving the figure another id is an error", async () => {
  const {code} = await openCode("points.html#samplers");
  await code.replace('figure("samplers")', 'figure("mine")');
  await poll(code.errors).toEqual([expect.stringContaining('id is "mine"; here, use "samplers"')]);
});

test("the code and the bar cover neither a control that the keyboard is at, nor a menu", async () => {
  const {page, root, code} = await openCode("points.html#samplers", {
    inChapter: true,
    viewport: {width: 1280, height: 720}
  });
  const isOnTop = () => {
    const {left, top, width, height} = document.activeElement.getBoundingClientRect();
    return document.activeElement.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  await page.keyboard.press("Shift+Tab");
  await poll(() => page.evaluate(isOnTop)).toBe(true);

  await code.replace(...DOUBLED);
  await code.shown();
  const button = code.sandbox.getByRole("button", {name: "Download"});
  await code.sandbox.locator(".chart svg").first().waitFor();
  await page.evaluate((by) => scrollBy(0, by), (await button.boundingBox()).y - 120);
  await button.click();
  const bar = await root.locator(".edited-bar").boundingBox();
  await poll(async () => (await code.sandbox.locator(".menu:popover-open").boundingBox()).y).toBeGreaterThan(
    bar.y + bar.height - 1
  );
});

test("an edited figure saves a video", async () => {
  const {page, code} = await openCode("life.html#sandbox?v=1&sandbox.count=50", {
    viewport: {width: 1100, height: 1600}
  });
  await code.replace("force: forceFactor", "force: 2 * forceFactor");
  await code.shown();
  await code.sandbox.getByRole("button", {name: "Download"}).click();
  const [download] = await Promise.all([page.waitForEvent("download"), code.sandbox.getByText("(MP4)").click()]);
  expect(download.suggestedFilename()).toBe("sandbox-video.mp4");
});

describe("Open in the notebook", () => {
  test("brings text that has not run", async () => {
    const {page, root, code} = await openCode("points.html#samplers", {inChapter: true});
    await code.replace(...DOUBLED, {run: false});
    await root.getByRole("link", {name: "Open in the notebook"}).click();
    expect((await (await notebookOn(page)).codes()).join()).toContain("2 * count");
  });

  test("brings the figure that was used last, with its state and the site's files", async () => {
    const {page, figure} = await open("duals.html#?v=1&morph.count=55&sandbox.source=airports", STILL);
    const sandbox = await figure("sandbox");
    const label = await sandbox.surface().locator("canvas").getAttribute("aria-label");
    await sandbox.control("Mark").focus();
    await page.getByRole("link", {name: "Open in the notebook"}).click();
    const notebook = await notebookOn(page);
    expect((await notebook.codes()).join()).toContain('figure("sandbox"');
    await notebook.sandbox.locator("figure#sandbox").scrollIntoViewIfNeeded();
    await notebook.sandbox.getByRole("img", {name: label}).first().waitFor();
    await poll(async () => [...new Set(await notebook.states())]).toEqual(["done"]);
  });

  test("brings the reader's edits, which wait in anyone else's browser", async () => {
    const {page, root, code} = await openCode("points.html#samplers?v=1&samplers.count=30", {inChapter: true});
    await code.replace(...DOUBLED);
    await showing(code, 60);
    await root.getByRole("link", {name: "Open in the notebook"}).click();
    await showing(await notebookOn(page), 60);
    const other = await open(page.url());
    await other.page.getByText("has not run").waitFor();
  });
});
