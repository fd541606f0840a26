// The package's entry `cellwork/notebook`. docs/notebook.md says how its parts fit.
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {parseFragment} from "../formats/link.js";
import {messageOf} from "../kit/errors.js";
import {onScreenChange} from "../kit/screen.js";
import {addressOf, openAddress} from "./address.js";
import {forbidFrameNavigation, readPageStyles} from "./sandbox/sandbox.js";
import {namesHtml} from "./scope/names.js";
import {checkNotebookSize, readNotebookFile} from "./serialization/file.js";
import {type Resources, Session} from "./session.js";
import {type SiteCode, siteCode} from "./site-code.js";
import {type Opened, openStarter} from "./starters/index.js";
import {FileStore} from "./storage/files.js";
import {NotebookStorage} from "./storage/notebooks.js";
import {TrialStore} from "./storage/trials.js";
import {toolbar} from "./toolbar.js";

const UNSAVED_WARNING = say("leaveUnsaved");

/**
 * Makes the notebook editor, and opens whichever notebook the page's address asks for. `kernel` is the text of the
 * script that runs cells in the sandbox, which the site's build supplies. A page can have only one editor, and other
 * iframes on that page can no longer load.
 *
 * ```js
 * display(await notebook(FileAttachment("data/notebook-kernel.txt").text()));
 * ```
 */
export async function notebook(kernel: Promise<string>): Promise<HTMLElement> {
  forbidFrameNavigation();
  // The notebook is much shorter before it has run, so the browser's saved scroll position would land below it.
  history.scrollRestoration = "manual";
  const storage = new NotebookStorage(() => localStorage, new URL(".", location.href).pathname);
  const [styles, script, {starters}] = await Promise.all([readPageStyles(), kernel, siteCode()]);
  const stores = {storage, fileStore: new FileStore(storage), trialStore: new TrialStore(storage)};
  const page = new NotebookPage({...stores, assets: {styles, kernel: script}}, starters);
  await page.openFromAddress();
  return page.element;
}

/**
 * Makes a list of every name that a notebook's cell can use, grouped by topic, with a line on each. A `names` fence
 * sets the same list as the page is built, where the site's search can find it.
 *
 * ```js
 * display(nameList());
 * ```
 */
export function nameList(): HTMLElement {
  return document.createRange().createContextualFragment(namesHtml()).firstElementChild as HTMLElement;
}

/** Shows whichever notebook the address or the reader asks for. */
class NotebookPage {
  readonly element = html`<div class="notebook"></div>`;
  private session?: Session;
  private requests = 0;

  constructor(
    private readonly resources: Resources,
    private readonly starters: SiteCode["starters"]
  ) {
    addEventListener("hashchange", ({oldURL}) => {
      // A jump to a heading leaves the notebook open, and its address too.
      const isJump = !parseFragment(location.hash).values;
      if (isJump || !this.mayLeave()) history.replaceState(null, "", oldURL);
      else void this.openFromAddress();
    });
    addEventListener("beforeunload", (event) => {
      this.session?.saveValues();
      if (this.session?.hasUnsavedChanges) event.preventDefault();
    });
    addEventListener("pagehide", () => this.session?.runner.onPageHide());
    addEventListener("keydown", (event) => this.undoByKey(event));
    // The Print button changes the colours, and then waits for whatever is busy.
    onScreenChange(() => void this.session?.printout.refresh(), new AbortController().signal);
  }

  async openFromAddress(): Promise<void> {
    const request = ++this.requests;
    let failure: unknown;
    const opened = await openAddress(location.hash, this.resources.storage).catch((error) => {
      failure = error;
      return openStarter("blank");
    });
    if (request !== this.requests) return;
    const session = await this.show(opened);
    if (failure) session.status.fail("address", say("nothingOpened", {cause: messageOf(failure)}));
  }

  private mayLeave(): boolean {
    // A notebook's first save changes the address. The address may already name the next notebook, so it is put back.
    const {href} = location;
    this.session?.saveValues();
    history.replaceState(null, "", href);
    return !this.session?.hasUnsavedChanges || confirm(UNSAVED_WARNING);
  }

  private async openFile(file: File): Promise<void> {
    checkNotebookSize(file.size, file.name);
    const read = readNotebookFile(new Uint8Array(await file.arrayBuffer()), file.name);
    if (this.mayLeave()) (await this.show({draft: {notebook: read, files: [], trusted: false}})).save();
  }

  private async show({draft, notices = []}: Opened): Promise<Session> {
    const hadFocus = this.element.contains(document.activeElement);
    this.session?.close();
    const session = (this.session = new Session(draft, this.resources));
    // With its id in the address, a reload opens this notebook even if another tab has edited a different one since.
    if ("id" in draft) history.replaceState(null, "", addressOf({saved: draft.id}));
    this.element.replaceChildren(
      html`<div class="notebook-head">${session.title}${session.saveLabel}</div>`,
      html`<div class="notebook-bar">
        ${toolbar(session, this.starters, (file) => this.openFile(file))}${session.status.messages}
      </div>`,
      session.attachments.element,
      session.list.element,
      session.printout.element
    );
    if (hadFocus) this.element.querySelector<HTMLElement>(".notebook-bar button")!.focus();
    notices.forEach((text, index) => session.status.notify(`starter ${index}`, [text]));
    await session.load();
    if (session === this.session) session.begin();
    return session;
  }

  /** In an editor or a text box, the same keys undo the typing instead. */
  private undoByKey(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest("input, textarea, .cm-editor");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    this.session?.list[event.shiftKey ? "redo" : "undo"]();
  }
}
