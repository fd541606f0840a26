// The notebook page. docs/notebook.md says how its parts fit.
import {html} from "htl";
import {parseFragment} from "../formats/link.js";
import {messageOf} from "../kit/errors.js";
import {type Opened, addressOf, openAddress, openStarter} from "./address.js";
import {Desk, type Workshop} from "./desk.js";
import {toolbar} from "./editor/toolbar.js";
import {checkNotebookSize, readNotebookFile} from "./exchange/file.js";
import {FileStore} from "./keeping/file-store.js";
import {Shelf} from "./keeping/shelf.js";
import {dress} from "./sandbox/dress.js";
import {forbidFrameNavigation} from "./sandbox/frame.js";

export {nameList} from "./editor/reference.js";

const LOSS = "This notebook's changes could not be saved in the browser, and will be lost. Leave it anyway?";

/** `kernel` is the sandbox's program, as text. */
export async function notebook(kernel: Promise<string>): Promise<HTMLElement> {
  forbidFrameNavigation();
  const shelf = new Shelf(() => localStorage, new URL(".", location.href).pathname);
  const page = new NotebookPage({shelf, store: new FileStore(shelf), dress: await dress(), kernel: await kernel});
  await page.follow();
  return page.element;
}

/** Shows whichever notebook the address or the reader asks for. */
class NotebookPage {
  readonly element = html`<div class="notebook"></div>`;
  private desk?: Desk;
  private requests = 0;

  constructor(private readonly workshop: Workshop) {
    addEventListener("hashchange", ({oldURL}) => {
      // A jump to a heading leaves the notebook open, and its address too.
      const isJump = !parseFragment(location.hash).values;
      if (isJump || !this.mayLeave()) history.replaceState(null, "", oldURL);
      else void this.follow();
    });
    addEventListener("beforeunload", (event) => this.desk?.atRisk && event.preventDefault());
    addEventListener("pagehide", () => this.desk?.runner.leave());
    addEventListener("keydown", (event) => this.undoByKey(event));
  }

  async follow(): Promise<void> {
    const request = ++this.requests;
    let failure: unknown;
    const opened = await openAddress(location.hash, this.workshop.shelf).catch((error) => {
      failure = error;
      return openStarter("blank");
    });
    if (request !== this.requests) return;
    const desk = await this.show(opened);
    if (failure) desk.notices.warn("address", `Nothing could be opened: ${messageOf(failure)}.`);
  }

  private mayLeave(): boolean {
    return !this.desk?.atRisk || confirm(LOSS);
  }

  private async openFile(file: File): Promise<void> {
    checkNotebookSize(file.size, file.name);
    const read = readNotebookFile(new Uint8Array(await file.arrayBuffer()), file.name);
    if (this.mayLeave()) (await this.show({work: {notebook: read, files: [], trusted: false}})).save();
  }

  private async show({work, notices = []}: Opened): Promise<Desk> {
    const hadFocus = this.element.contains(document.activeElement);
    this.desk?.close();
    const desk = (this.desk = new Desk(work, this.workshop));
    // Another tab may edit something else before this one is reloaded.
    if ("id" in work) history.replaceState(null, "", addressOf({saved: work.id}));
    this.element.replaceChildren(
      html`<div class="notebook-head">${desk.title}${desk.saving}</div>`,
      html`<div class="notebook-bar">
        ${toolbar(desk, this.workshop, (file) => this.openFile(file))}${desk.notices.element}
      </div>`,
      desk.attachments.element,
      desk.list.element
    );
    if (hadFocus) this.element.querySelector("summary")!.focus();
    notices.forEach((text, index) => desk.notices.tell(`starter ${index}`, text));
    await desk.attachments.restore();
    if (desk === this.desk) desk.begin();
    return desk;
  }

  /** In an editor or a box, the keys undo its own text instead. */
  private undoByKey(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest("input, textarea, .cm-editor");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    this.desk?.list[event.shiftKey ? "redo" : "undo"]();
  }
}
