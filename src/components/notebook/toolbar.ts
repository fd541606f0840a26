import {html} from "htl";
import {say} from "../draw/language/say.js";
import {setText, textButton} from "../kit/buttons.js";
import {type PickerOptions, filePicker} from "../kit/file-input.js";
import {menuButton, menuEntry} from "../kit/menu.js";
import {addressOf} from "./address.js";
import {savedEntries} from "./saved-list.js";
import type {Session} from "./session.js";
import {copyLink, downloadPage} from "./sharing.js";
import type {SiteCode} from "./site-code.js";
import {STARTER_NAMES} from "./starters/index.js";

/** Asks the reader for files. It never resolves if they cancel. */
function pickFiles(options: PickerOptions): Promise<File[]> {
  return new Promise((resolve) => filePicker(resolve, options).click());
}

export function toolbar(
  session: Session,
  all: SiteCode["starters"],
  openFile: (file: File) => Promise<void>
): HTMLElement {
  const {list, runner, status, attachments} = session;
  const attempt = (action: () => Promise<unknown>) => (): void => {
    status.succeed("action");
    action().catch((error) => status.fail("action", error));
  };
  const openChosenFile = attempt(async () => openFile((await pickFiles({accept: ".html,.htm"}))[0]));
  const shareLink = attempt(() => copyLink(session.notebook, attachments.loaded(), status));
  const exportPage = attempt(() => downloadPage(session.notebook, attachments.loaded()));
  const attachChosenFiles = attempt(async () => {
    for (const file of await pickFiles({several: true})) await attachments.attach(file);
  });

  const starters = menuButton(say("new"), null, () =>
    STARTER_NAMES.map((starter) => html`<a href=${addressOf({starter})}>${all[starter].title}</a>`)
  );
  const open = menuButton(say("open"), null, () => [
    menuEntry(say("openNotebookFile"), openChosenFile),
    ...savedEntries(session)
  ]);
  const share = menuButton(say("share"), null, () => [
    menuEntry(say("copyNotebookLink"), shareLink),
    menuEntry(
      say("downloadNotebook"),
      attempt(() => session.download())
    ),
    menuEntry(say("exportPage"), exportPage)
  ]);
  const attach = textButton(say("attach"), attachChosenFiles);
  const [undo, redo] = [textButton(say("undo"), () => list.undo()), textButton(say("redo"), () => list.redo())];
  attach.title = say("attachHelp");
  undo.title = say("undoHelp");
  const runOrStop = textButton("", () => (runner.isRunning ? runner.stop() : session.runAll()));

  const refresh = (): void => {
    // Setting `disabled` would drop the focus.
    undo.ariaDisabled = String(list.past.length === 0);
    redo.ariaDisabled = String(list.future.length === 0);
    setText(runOrStop, runner.isRunning ? say("stop") : say("runAll"));
  };
  session.addEventListener("change", refresh);
  refresh();
  return html`<div class="control notebook-tools" role="group" aria-label=${say("notebook")}>
    ${starters}${open}${share}${attach}<span class="spacer"></span>${undo}${redo}${runOrStop}
  </div>`;
}
