// A figure's code, opened under it. Edited cells run in a sandbox, which stands in for the page's own figure.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {setText, textButton} from "../../kit/buttons.js";
import {EDITED_CODE, type FigureEditor, type FigureHost, LARGE, pagePath} from "../../kit/code-host.js";
import {hasTouchScreen} from "../../kit/screen.js";
import type {ShareRequest} from "../../kit/share-menu.js";
import {isData} from "../kernel/closures.js";
import {PAGE_KEYS, type SandboxMessage, type StandIn} from "../sandbox/messages.js";
import {type FigureCode, siteCode} from "../site-code.js";
import {Editing} from "./editing.js";
import {notebookLink} from "./notebook-link.js";
import {PageQuotes} from "./quotes.js";

const HELP = say("editorHelp");
/** The most characters that the sandbox may store in one value. */
const LONGEST_VALUE = 1_000_000;
/** The parts of a <figure> that are not written in the page as plain HTML. */
const GENERATED_PARTS = ".figure-main, .observablehq--block, figcaption, .edited-bar, .stand-in, .code-panel";

export async function editFigure(host: FigureHost): Promise<FigureEditor> {
  const code = (await siteCode()).figures[`${pagePath()}/${host.id}`];
  if (!code) throw new Error(`the site has no cells for ${host.id}`);
  return new EditableFigure(host, code);
}

class EditableFigure implements FigureEditor {
  private readonly editing: Editing;
  private readonly quotes: PageQuotes;
  private readonly label = html`<p role="status"></p>`;
  private readonly bar: HTMLElement;
  private readonly panel: HTMLElement;
  private readonly runButton = textButton(say("run"), async () => {
    await this.editing.run();
    // On a phone the picture is far above this button.
    if (window === top && this.host.element.getBoundingClientRect().top < -innerHeight / 2)
      this.host.element.scrollIntoView();
  });
  private readonly acceptButton = textButton(say("runEdited"), () => {
    void this.editing.run();
    this.restoreButton.focus({preventScroll: true});
  });
  private readonly errorButton = textButton(say("showError"), () => {
    this.setOpen(true);
    this.editing.panel.revealError();
  });
  /** One button both restores and undoes that, so that it keeps the focus. */
  private readonly restoreButton = textButton(say("restore"), () => this.editing.toggleRestore());

  constructor(
    private readonly host: FigureHost,
    private readonly code: FigureCode
  ) {
    const editing = (this.editing = new Editing(host, {
      ...code,
      standIn: () => this.standIn(),
      onChange: () => this.show(),
      onMessage: (message) => this.receive(message)
    }));
    this.quotes = new PageQuotes(host.id, code.quotes);
    this.bar = html`<div class="control edited-bar" hidden>
      ${this.label}${this.errorButton}${this.acceptButton}${editing.status.messages}
    </div>`;
    this.panel = html`<div class="code-panel" role="group" aria-label=${say("code")} hidden>
      ${editing.panel.element}
      <div class="control code-tools">
        ${this.runButton}${textButton(say("addCell"), () => editing.panel.add())}${textButton(say("close"), () => this.close())}
      </div>
      <div class="control code-tools code-help">
        ${notebookLink(host, editing)}<small>${hasTouchScreen() ? say("editorTouchHelp") : HELP}</small>
      </div>
    </div>`;
    const caption = host.element.querySelector(":scope > figcaption");
    host.element.prepend(this.bar);
    for (const part of [editing.frame.element, this.panel]) host.element.insertBefore(part, caption);
    // The code panel covers the controls, so it is unpinned when the keyboard's focus moves to one of them.
    host.element.addEventListener("focusin", ({target}) => {
      if (this.panel.contains(target as Node)) this.panel.classList.remove("unpinned");
      else if ((target as Element).matches(":focus-visible:not(.edited-bar *)")) this.panel.classList.add("unpinned");
    });
    editing.begin();
  }

  toggle(): void {
    const {panel, host} = this;
    this.setOpen(panel.hidden === true);
    if (panel.hidden) return;
    this.editing.panel.element.focus({preventScroll: true});
    // In an embed, scrolling would move the host's page too.
    if (window !== top) return;
    const isBesidePicture = getComputedStyle(panel).position === "sticky";
    if (isBesidePicture) host.element.scrollIntoView();
    else if (panel.getBoundingClientRect().top > innerHeight / 2) panel.scrollIntoView();
  }

  restore(): void {
    this.editing.restore();
  }

  private close(): void {
    this.setOpen(false);
    const button = this.editing.frame.isShown ? this.restoreButton : this.host.button;
    button.focus({preventScroll: true});
  }

  private setOpen(isOpen: boolean): void {
    this.panel.hidden = !isOpen;
    this.panel.classList.remove("unpinned");
    this.host.button.ariaExpanded = String(isOpen);
    this.editing.frame.setCodeOpen(isOpen);
    this.showButtons();
  }

  private show(): void {
    const {editing, host} = this;
    const {state, frame} = editing;
    if (state === "waiting" && host.element.dataset.code !== state) this.setOpen(true);
    host.element.dataset.code = state;
    host.element.classList.toggle("edited", frame.isShown);
    if (!frame.isShown) host.setStandIn(undefined);
    if (state !== "running") this.quotes.clear();
    this.quotes.show(frame.isShown && editing.isEdited);
    const [title, text] = this.describe();
    if (this.label.textContent !== `${title} ${text}`) this.label.replaceChildren(html`<b>${title}</b>`, ` ${text}`);
    this.showButtons();
  }

  private describe(): [title: string, text: string] {
    const {state, isEdited, frame, panel} = this.editing;
    if (state === "book") return [say("restored"), say("booksCode")];
    if (state === "waiting") return [say("editedNotRun"), say("readBelowFirst")];
    if (state === "stopped") return [say("editedStopped"), say("booksPicture")];
    if (!frame.isShown && panel.hasErrors) return [say("editedWithError"), say("booksPictureForNow")];
    if (!frame.isShown) return [say("starting"), ""];
    if (panel.hasErrors) return [say("editedWithError"), say("lastPicture")];
    if (!isEdited) return [say("notChanged"), say("booksCodeRuns")];
    const challenge = this.host.store.get("challenge") ? ` ${say("judgedByBook")}` : "";
    return [say("edited"), say("textFollows") + challenge];
  }

  private showButtons(): void {
    const {state, restored, hasChangesToRun} = this.editing;
    const {bar, panel, restoreButton, runButton} = this;
    bar.hidden = state === "book" && !restored;
    this.errorButton.hidden = !this.editing.panel.hasErrors;
    this.acceptButton.hidden = state !== "waiting";
    runButton.classList.toggle("inviting", hasChangesToRun);
    setText(restoreButton, restored ? say("undoRestore") : say("restore"));
    restoreButton.ariaDisabled = String(state === "book" && !restored && !hasChangesToRun);
    if (panel.hidden && !bar.contains(restoreButton)) this.acceptButton.after(restoreButton);
    if (!panel.hidden && !panel.contains(restoreButton)) runButton.after(restoreButton);
  }

  private standIn(): StandIn {
    const {id, element, files} = this.host;
    const fixed = [...element.children].filter((child) => !child.matches(GENERATED_PARTS));
    return {
      id,
      className: [...element.classList].filter((name) => name !== "on-show").join(" "),
      fixed: fixed.map(({outerHTML}) => outerHTML).join(""),
      // `loaded` includes the reader's corrections. If it cannot be copied, the sandbox reads the file again.
      files: new Map(
        [...files].map(([kinds, file]) => [kinds, isData(file.loaded) ? file : {...file, loaded: undefined}])
      ),
      address: location.origin + location.pathname,
      quotes: this.code.quotes,
      support: this.code.support
    };
  }

  /** The edited code can forge any of these messages, so none may affect anything outside this figure. */
  private receive(message: SandboxMessage): void {
    const {host, editing} = this;
    const {frame} = editing;
    if (message.kind === "figure" && frame.isShown) {
      const state = message.state === "error" || message.state === "loading" ? message.state : "ready";
      host.setStandIn({state, isBusy: message.isBusy === true});
    }
    if (message.kind === "figure" || message.kind === "error") this.show();
    if (message.kind === "quote") this.quotes.set(message.index, message.text);
    if (message.kind === "value" && frame.isShown) this.storeValue(String(message.key), message.text);
    if (message.kind === "file" && message.file?.content instanceof Blob)
      host.openFile(String(message.kinds), {name: String(message.file.name), content: message.file.content});
    if (!frame.hasFocus) return;
    if (message.kind === "code") this.toggle();
    if (message.kind === "tab") this.panel.classList.add("unpinned");
    if (message.kind === "menu") this.reveal(Number(message.top), Number(message.bottom));
    if (message.kind === "share") host.share(this.checked(message.request), editing.status);
    if (message.kind === "key" && PAGE_KEYS.includes(message.key))
      host.element.dispatchEvent(new KeyboardEvent("keydown", {key: message.key, bubbles: true}));
  }

  /** Scrolls a part of the frame into view, if the bar, the code panel or the window's edge hides it. */
  private reveal(top: number, bottom: number): void {
    const origin = this.editing.frame.element.getBoundingClientRect().top;
    const [above, below] = [origin + top - this.bar.getBoundingClientRect().bottom, origin + bottom - innerHeight];
    scrollBy(0, above < 0 ? above : Math.max(0, below));
    const covering = this.panel.getBoundingClientRect().top - this.editing.frame.element.getBoundingClientRect().top;
    if (covering < bottom) this.panel.classList.add("unpinned");
  }

  private storeValue(key: string, text: unknown): void {
    const {id, store} = this.host;
    const name = key.slice(id.length + 1);
    if (!key.startsWith(`${id}.`) || !isValue(name, text ?? "")) return;
    if (name.startsWith(LARGE)) store.large.set(name.slice(LARGE.length), String(text));
    else store.set(name, text as string | undefined);
  }

  private checked({what, run, remarks}: ShareRequest): ShareRequest {
    const edits = this.editing.isEdited ? [say("linkHoldsEdits")] : [];
    return {
      what: what === "code" ? what : "link",
      run: run.filter(([name, text]) => isValue(name, text)),
      remarks: [...remarks.map(String), ...edits]
    };
  }
}

/** A dot in the name would make it another figure's, and no cell may write code into the link. */
function isValue(name: unknown, text: unknown): boolean {
  const isName = typeof name === "string" && !name.includes(".") && !name.endsWith(EDITED_CODE);
  return isName && typeof text === "string" && text.length <= LONGEST_VALUE;
}
