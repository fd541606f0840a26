// The buttons that open the editor. It is loaded only when one is pressed, or when the address holds edited code.
import {say} from "../draw/language/say.js";
import {textButton} from "../kit/buttons.js";
import {type CodeHost, EDITED_CODE, type FigureEditor, largeValuesOf, loadEditor, pagePath} from "../kit/code-host.js";
import type {Figure} from "../kit/figure.js";
import type {StateStore} from "../kit/parameters/store.js";
import {displayMode, onScreenChange} from "../kit/screen.js";
import {embeddedId} from "./embed.js";
import {linkStore, pageLink} from "./link.js";
import {share, stateOf} from "./share.js";

/** A figure's part of the link. While edited code runs in its place, the figure neither writes nor follows it. */
export class SuspendableStore implements StateStore {
  readonly link: Required<StateStore>;
  readonly large: Required<StateStore>["large"];
  isSuspended = false;
  private readonly events = new EventTarget();

  constructor(id: string, signal: AbortSignal) {
    this.link = linkStore(id);
    const {large} = this.link;
    this.large = {get: large.get, set: (name, text) => void (this.isSuspended || large.set(name, text))};
    this.link.onReplace(() => this.setSuspended(this.isSuspended), signal);
  }

  get(name: string): string | undefined {
    return this.link.get(name);
  }

  set(name: string, text: string | undefined): void {
    if (!this.isSuspended) this.link.set(name, text);
  }

  onReplace(listener: () => void, signal: AbortSignal): void {
    this.events.addEventListener("replace", listener, {signal});
  }

  setSuspended(isSuspended: boolean): void {
    this.isSuspended = isSuspended;
    if (!isSuspended) this.events.dispatchEvent(new Event("replace"));
  }
}

/** A figure's Code button, and the editor behind it. */
export class FigureCode {
  readonly button = textButton(say("code"), () => void this.load().then((editor) => editor?.toggle()));
  private loading?: Promise<FigureEditor | undefined>;
  private editor?: FigureEditor;

  constructor(
    private readonly figure: Figure,
    private readonly store: SuspendableStore
  ) {
    this.button.ariaExpanded = "false";
    const isShown = [null, figure.parameters.id].includes(embeddedId());
    if (isShown) whenEdited(store.link, figure.signal, () => void this.load());
  }

  restore(): void {
    this.editor?.restore();
  }

  private load(): Promise<FigureEditor | undefined> {
    return (this.loading ??= this.start().catch(() => {
      this.loading = undefined;
      this.figure.status.reply("editor", [say("editorNotLoaded")]);
      return undefined;
    }));
  }

  private async start(): Promise<FigureEditor> {
    const {figure, store, button} = this;
    const {element, parameters, files} = figure;
    const {id} = parameters;
    const {editFigure} = await loadEditor();
    this.editor = await editFigure({
      id,
      element,
      files,
      store: store.link,
      values() {
        const others = [...pageLink().allValues()].filter(([key]) => store.isSuspended || !key.startsWith(`${id}.`));
        return new Map([
          ...others,
          ...(store.isSuspended ? [] : stateOf(figure)),
          ...largeValuesOf(() => sessionStorage, pagePath(), id)
        ]);
      },
      share: (request, status) => share(element, request, status),
      watchDisplay,
      setStandIn(status) {
        if (store.isSuspended !== Boolean(status)) store.setSuspended(Boolean(status));
        figure.showStateOf(status);
      },
      openFile: (kinds, file) => figure.fileOpeners.get(kinds)?.(file),
      button
    });
    return this.editor;
  }
}

export function whenEdited(store: Required<StateStore>, signal: AbortSignal, listener: () => void): void {
  const check = (): void => void (store.get(EDITED_CODE) !== undefined && listener());
  store.onReplace(check, signal);
  check();
}

export function watchDisplay(listener: Parameters<CodeHost["watchDisplay"]>[0]): void {
  onScreenChange(() => listener(displayMode()), new AbortController().signal);
  listener(displayMode());
}
