import {html} from "htl";
import {setText, textButton} from "../../kit/buttons.js";
import {addressOf} from "../address.js";
import type {Desk, Workshop} from "../desk.js";
import {STARTERS} from "../starting/list.js";
import {entry, menu} from "./menu.js";
import {pickFiles} from "./pick.js";
import {savedEntries} from "./saved-list.js";
import {copyLink, downloadPage} from "./sharing.js";

export function toolbar(desk: Desk, {shelf, store}: Workshop, openFile: (file: File) => Promise<void>): HTMLElement {
  const {list, runner, notices, attachments, keeper} = desk;
  const attempt = (action: () => Promise<unknown>) => (): void => {
    notices.clear("action");
    action().catch((error) => notices.warn("action", error));
  };
  const onRemove = (id: string): void => {
    if (id === keeper.id) location.replace(addressOf({}));
  };

  const starters = menu("New", null, () =>
    Object.entries(STARTERS).map(([starter, {title}]) => html`<a href=${addressOf({starter})}>${title}</a>`)
  );
  const open = menu("Open", null, () => [
    entry(
      "A notebook file…",
      attempt(async () => openFile((await pickFiles({accept: ".html,.htm"}))[0]))
    ),
    ...savedEntries({shelf, store, notices, current: keeper.id, onRemove})
  ]);
  const share = menu("Share", null, () => [
    entry(
      "Copy link",
      attempt(() => copyLink(desk.notebook, attachments.loaded(), notices))
    ),
    entry("Download the notebook", () => desk.download()),
    entry(
      "Export as a page of the book",
      attempt(() => downloadPage(desk.notebook, attachments.loaded()))
    )
  ]);
  const attach = textButton(
    "Attach",
    attempt(async () => {
      for (const file of await pickFiles({multiple: true})) await attachments.attach(file);
    })
  );
  const [undo, redo] = [textButton("Undo", () => list.undo()), textButton("Redo", () => list.redo())];
  attach.title = "Attach files for cells to read";
  undo.title = "Undo the adding, moving or deleting of a cell";
  const power = textButton("", () => (runner.isRunning ? runner.stop() : desk.runAll()));

  const refresh = (): void => {
    // Not `disabled`, which would drop the focus.
    undo.ariaDisabled = String(list.past.length === 0);
    redo.ariaDisabled = String(list.future.length === 0);
    setText(power, runner.isRunning ? "Stop" : "Run all");
  };
  desk.addEventListener("change", refresh);
  refresh();
  return html`<div class="notebook-tools" role="group" aria-label="Notebook">
    ${starters}${open}${share}${attach}<span class="spacer"></span>${undo}${redo}${power}
  </div>`;
}
