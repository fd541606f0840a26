import {readFileSync} from "node:fs";
import {constants, deflateSync} from "node:zlib";
import {describe, expect, test} from "vitest";
import {linkTo, notebookOn, openNotebook, packed, runCells} from "../browser/notebook-reader.js";

const poll = expect.poll;
const BLANK = "notebook.html#?v=1&starter=blank";
const AWKWARD = 'const s = "</script><!-- <script> \\\\ é 😀";\n\n  // indented\ndisplay(`${s.length}`);';
const sample = (name) => readFileSync(`test/samples/${name}`, "utf8");

const stored = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .flatMap((text) => JSON.parse(text).notebook?.cells[0].value ?? [])
      .sort()
  );

describe("in the browser", () => {
  test("what is typed survives a reload, even if it never ran", async () => {
    const {page, write, codes} = await openNotebook(BLANK);
    await write(1, "half a thought (", {run: false});
    await page.reload();
    await poll(codes).toEqual(["half a thought ("]);
    await page.goto(new URL("notebook.html", page.url()).href);
    await poll(codes).toEqual(["half a thought ("]);
  });

  test("two tabs that edit one notebook both keep their work", async () => {
    const first = await openNotebook(BLANK);
    await first.write(1, "'shared'");
    const tab = await first.page.context().newPage();
    await tab.goto(first.page.url());
    const second = await notebookOn(tab);
    await second.write(1, "'second'");
    await poll(() => stored(first.page)).toEqual(["'second'"]);
    await first.write(1, "'first'");
    expect(await first.messages()).toEqual([expect.stringContaining("saved as a copy")]);
    await poll(() => stored(tab)).toEqual(["'first'", "'second'"]);
    await second.write(1, "'second again'");
    await poll(() => stored(first.page)).toEqual(["'first'", "'second again'"]);
  });

  test("opening a link replaces nothing, and its code waits, even after an edit and a reload", async () => {
    const {page, write, codes, states, press, shown, choose} = await openNotebook(BLANK);
    await write(1, "'mine'");
    await page.goto(new URL(linkTo("6 * 7"), page.url()).href);
    await poll(codes).toEqual(["6 * 7"]);
    await write(1, "6 * 8", {run: false});
    await page.reload();
    await page.getByText("has not run").waitFor();
    expect([await states(), await page.locator("iframe").count()]).toEqual([["waiting"], 0]);
    await press("Run the notebook");
    await poll(() => shown(1)).toBe("48");
    await choose("Open", "Untitled");
    await poll(codes).toEqual(["'mine'"]);
  });

  test.each([
    [
      "full",
      () =>
        (Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        })
    ],
    [
      "blocked",
      () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("", "SecurityError");
          }
        })
    ]
  ])("storage that is %s is reported, with a download", async (cause, script) => {
    const {write, messages, downloaded, press, shown} = await openNotebook(BLANK, {
      prepare: (page) => page.addInitScript(script)
    });
    await write(1, "40 + 2");
    await poll(() => shown(1)).toBe("42");
    expect(await messages()).toEqual([expect.stringContaining(`storage is ${cause}`)]);
    expect(String((await downloaded(() => press("Download the notebook"))).buffer)).toContain("40 + 2");
  });
});

describe("in a file or a link", () => {
  test("a notebook comes back whole from both, and waits", async () => {
    const {page, write, choose, downloaded, give, codes, states} = await openNotebook(BLANK);
    await write(1, AWKWARD);
    await page.getByLabel("Title").fill("<i>Mine</i> & co");
    const file = await downloaded(() => choose("Share", "Download the notebook"));
    await choose("Share", "Copy link");
    const link = await page.getByLabel("Link", {exact: true}).inputValue();

    for (const reopen of [() => page.goto(link), () => give(file, () => choose("Open", "A notebook file"))]) {
      await choose("New", "An empty notebook");
      await poll(() => page.getByLabel("Title").inputValue()).toBe("");
      await reopen();
      await poll(codes).toEqual([AWKWARD]);
      expect([await page.getByLabel("Title").inputValue(), await states()]).toEqual(["<i>Mine</i> & co", ["waiting"]]);
    }
  });

  test("the frozen samples of version 1 open and run", async () => {
    const prepare = (page) =>
      page.addInitScript(
        (record) => window === top && localStorage.setItem("cellwork /some/course/ notebook old", record),
        sample("notebook-record-v1.json")
      );
    const {page, give, choose, press, shown} = await openNotebook("notebook.html#?v=1&saved=old", {prepare});
    await poll(() => shown(3)).toContain("The first cell has an area of 1.");
    for (const reopen of [
      () => page.goto(new URL(sample("notebook-link-v1.txt").trim(), page.url()).href),
      () => give({name: "old.html", buffer: sample("notebook-v1.html")}, () => choose("Open", "A notebook file"))
    ]) {
      await reopen();
      await press("Run the notebook");
      await poll(() => shown(3)).toContain("The first cell has an area of 1.");
    }
  });

  test("a bad file is named, and the open notebook stays", async () => {
    const {give, choose, messages, codes} = await runCells(["'mine'"]);
    const whole = sample("notebook-v1.html");
    for (const [buffer, cause] of [
      ["", /old.html is empty/],
      ["<p>A page</p>", /old.html is not a notebook/],
      [whole.slice(0, -40), /cut short/],
      [whole.replace('content="1"', 'content="2"'), /newer version/]
    ]) {
      await give({name: "old.html", buffer}, () => choose("Open", "A notebook file"));
      await poll(messages).toEqual([expect.stringMatching(cause)]);
    }
    expect(await codes()).toEqual(["'mine'"]);
  });

  test("a bad link is named", async () => {
    const {page, messages} = await openNotebook(BLANK);
    for (const [values, cause] of [
      [`notebook=${packed({title: "", cells: []}).slice(0, -3)}`, /damaged or cut short/],
      [`notebook=${packed({version: 2})}`, /newer version/],
      [`notebook=${packed({title: "", cells: [{id: 1, mode: "js", value: 7}]})}`, /cell 1's value is 7/],
      [
        `notebook=${deflateSync(Buffer.alloc(2 ** 29), {strategy: constants.Z_RLE}).toString("base64url")}`,
        /unpacks to over 2 MB/
      ],
      ["saved=elsewhere", /another browser/],
      ["starter=nope", /starter is "nope"/]
    ]) {
      await page.evaluate((hash) => (location.hash = hash), `#?v=1&${values}`);
      await poll(messages).toEqual([expect.stringMatching(cause)]);
    }
  });
});
