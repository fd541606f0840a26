// A reader who has opened some code: a figure's, or that of a programming exercise.
import {expect} from "vitest";

/** `root` is the figure or the exercise. */
export function codeIn(root) {
  const page = root.page();
  const sandbox = root.frameLocator(".stand-in iframe").frameLocator("iframe");
  const editors = root.locator(".cm-content");
  // CodeMirror leaves the lines that are out of sight out of the document.
  const textOf = (editor) => editor.evaluate(({cmTile}) => cmTile.view.state.doc.toString());
  const code = {
    sandbox,
    editors,
    press: (name) => root.getByRole("button", {name, exact: true}).click(),
    texts: async () => Promise.all((await editors.all()).map(textOf)),
    errors: () => root.locator(".cell-error:not(:empty)").allTextContents(),
    bar: () => root.locator(".edited-bar > p").innerText(),
    verdict: () => root.locator(".attempting").innerText(),
    shown: () => root.locator(".stand-in:not([inert])").waitFor(),

    async open() {
      await code.press("Code");
      await editors.last().waitFor();
    },

    async write(index, text, {run = true} = {}) {
      await editors.nth(index).focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
      if (run) await page.keyboard.press("Shift+Enter");
    },

    async replace(old, text, options) {
      const texts = await code.texts();
      const index = texts.findLastIndex((value) => value.includes(old));
      expect(index, `a cell with ${old}`).not.toBe(-1);
      await code.write(index, texts[index].replace(old, text), options);
    },

    /** The page's coordinates of a word in an editor, which is scrolled into view. */
    placeOf: (word, within = editors.filter({hasText: word}).last()) =>
      within.evaluate(async ({cmTile: {view}}, word) => {
        const at = view.state.doc.toString().lastIndexOf(word) + 2;
        view.dispatch({effects: view.constructor.scrollIntoView(at, {y: "center"})});
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const {left, top, bottom} = view.coordsAtPos(at);
        return [left, (top + bottom) / 2];
      }, word)
  };
  return code;
}

/** All that the panes of a figure show, in the page or in the sandbox, except how long anything took. */
export const picturesIn = (figure) =>
  figure.evaluate(async (element) => {
    const hashOf = (text) => [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
    const untimed = (text) => text?.replace(/[\d.,]+ ms/g, "some ms");
    const panes = [...element.querySelectorAll(":scope > .figure-main .pane")].filter((pane) => pane.offsetWidth > 0);
    return panes.map((pane) => ({
      text: untimed(pane.innerText),
      drawing: hashOf(pane.querySelector(".surface svg")?.innerHTML ?? ""),
      canvases: [...pane.querySelectorAll("canvas")].map((canvas) => ({
        label: untimed(canvas.ariaLabel),
        size: `${canvas.width} by ${canvas.height}`,
        pixels: hashOf(canvas.toDataURL())
      }))
    }));
  });
