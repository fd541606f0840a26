// A reader at the notebook.
import {readFileSync} from "node:fs";
import {deflateSync} from "node:zlib";
import {open} from "./reader.js";

export const packed = (notebook) => deflateSync(JSON.stringify({version: 1, ...notebook})).toString("base64url");

/** A link to a notebook of JavaScript cells. */
export const linkTo = (...values) =>
  `notebook.html#?v=1&notebook=${packed({title: "Sent", cells: values.map((value, i) => ({id: i + 1, mode: "js", value}))})}`;

export async function openNotebook(address, options) {
  const visit = await open(address, options);
  return {...visit, ...(await notebookOn(visit.page))};
}

/** Opens a notebook of these cells, and runs it. */
export async function runCells(values, options) {
  const notebook = await openNotebook(linkTo(...values), options);
  await notebook.press("Run the notebook");
  return notebook;
}

export async function notebookOn(page) {
  const sandbox = page.frameLocator(".notebook iframe");
  const cell = (number) => page.getByRole("group", {name: `Cell ${number}`, exact: true});
  const output = (number) => sandbox.getByRole("group", {name: `Output of cell ${number}`, exact: true});
  const press = (name) => page.getByRole("button", {name, exact: true}).click();
  const choose = async (menu, entry) => {
    await page.locator(".notebook .menu-button > button", {hasText: menu}).click();
    await page.locator(".notebook .menu:visible").getByText(entry).first().click();
  };
  await page.locator(".notebook .cell").first().waitFor();
  return {
    sandbox,
    cell,
    output,
    press,
    choose,
    shown: (number) => output(number).textContent(),
    codes: () =>
      page
        .locator(".cm-content")
        .evaluateAll((editors) =>
          editors.map(({children}) => [...children].map((line) => line.textContent).join("\n"))
        ),
    messages: () => page.locator(".notebook .message").allTextContents(),
    states: () => page.locator(".cell").evaluateAll((cells) => cells.map(({dataset}) => dataset.state)),

    async write(number, text, {run = true} = {}) {
      // A click could miss, since the cells above move as their results arrive.
      await cell(number).locator(".cm-content").focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
      if (run) await page.keyboard.press("Shift+Enter");
      else await page.waitForURL(/saved=/);
    },

    async option(number, name) {
      await cell(number).getByLabel("Options for this cell").click();
      await press(name);
    },

    async give(file, act) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), act()]);
      await chooser.setFiles({mimeType: "", ...file, buffer: Buffer.from(file.buffer)});
    },

    async downloaded(act) {
      const [download] = await Promise.all([page.waitForEvent("download"), act()]);
      return {name: download.suggestedFilename(), buffer: readFileSync(await download.path())};
    }
  };
}
