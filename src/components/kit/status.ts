import {html} from "htl";
import {say} from "../draw/language/say.js";
import {attributed, isReadersError, messageOf} from "./errors.js";
import {showToast} from "./menu.js";

/** Work that takes fewer milliseconds than this shows no progress bar, which would only flicker. */
const PROGRESS_DELAY = 250;

/** A sentence, or an element such as a button. */
type Line = string | Node;

/** A figure's failures, notices and progress. Each is kept under a name for its source, such as "file". */
export class Status {
  /** The element that shows the failures and notices. */
  readonly messages = html`<div class="messages"></div>`;
  /** The bar that shows while work is under way. */
  readonly progress = html<HTMLProgressElement>`<progress aria-label=${say("working")} hidden></progress>`;
  private readonly failures = new Map<string, HTMLElement>();
  private readonly notices = new Map<string, HTMLElement>();
  private readonly working = new Set<string>();
  /** How far each piece of work has got. The bar shows their mean, so it moves steadily while several workers run. */
  private readonly shares = new Map<string, number>();
  /** The sources whose messages answer something that the reader has just done. */
  private readonly replies = new Set(["download"]);
  /** This region exists from the start, because a screen reader announces changes only in a region that it knows. */
  private readonly toasts = html`<div aria-live="polite"></div>`;
  private drawn = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** @internal */
  constructor(private readonly onChange: () => void = () => {}) {
    this.messages.append(this.toasts);
  }

  /** Whether any work is under way. */
  get isBusy(): boolean {
    return this.working.size > 0;
  }

  /** "loading" until the first picture is painted, and "error" while a failure is shown. */
  get state(): "loading" | "ready" | "error" {
    return this.failures.size > 0 ? "error" : this.drawn ? "ready" : "loading";
  }

  /** @internal Whether a picture has been painted, even if something has failed since. */
  get hasDrawn(): boolean {
    return this.drawn;
  }

  /** @internal Each failure that is shown. */
  get failureList(): [source: string, text: string][] {
    return [...this.failures].map(([source, {dataset}]) => [source, dataset.text!]);
  }

  /** Shows an error or a sentence, and any buttons. An error that is not about the reader's input is also logged. */
  fail(source: string, error: unknown, ...buttons: Node[]): void {
    const isNew = this.show(this.failures, source, "alert", [messageOf(error), ...buttons]);
    if (isNew && error instanceof Error && !isReadersError(error)) console.error(error);
  }

  /** @internal */
  hasFailed(source: string): boolean {
    return this.failures.has(source);
  }

  /** Removes this source's failure. */
  succeed(source: string): void {
    this.show(this.failures, source, "alert", []);
  }

  /**
   * Replaces this source's notice. An empty list removes it.
   *
   * ```js
   * myFigure.status.notify("count", count > 5000 ? ["This many will be slow."] : []);
   * ```
   */
  notify(source: string, lines: readonly Line[]): void {
    this.replies.delete(source);
    this.show(this.notices, source, "status", lines);
  }

  /**
   * Like {@link notify}, for an answer to what the reader has just done. It is shown where they are looking, and goes
   * with their next change.
   *
   * ```js
   * myFigure.status.reply("add", ["There is no room for another."]);
   * ```
   */
  reply(source: string, lines: readonly Line[]): void {
    this.markAsReply(source);
    this.show(this.notices, source, "status", lines);
  }

  /** @internal */
  markAsReply(source: string): void {
    this.replies.add(source);
  }

  /** @internal */
  clearReplies(): void {
    for (const source of this.replies)
      for (const shown of [this.notices, this.failures]) this.show(shown, source, "", []);
  }

  /** @internal Shows some lines over the page, and gives the element that holds them. */
  toast(lines: readonly Line[]): HTMLElement {
    return showToast(this.toasts, paragraphs(lines));
  }

  /** Runs an action. If it throws, the error is shown, after the first word of the source. */
  guard(source: string, action: () => void): void {
    try {
      action();
      this.succeed(source);
    } catch (error) {
      this.fail(source, attributed(source.split(" ")[0], error));
    }
  }

  /** Marks the figure as busy until `endWork`. `share` is the part that is done, from 0 to 1, if that is known. */
  startWork(source: string, share?: number): void {
    if (share !== undefined) this.showShare(source, share);
    if (this.working.size === 0) this.timer = setTimeout(() => (this.progress.hidden = false), PROGRESS_DELAY);
    this.working.add(source);
    this.onChange();
  }

  /** Says that this source's work is over. */
  endWork(source: string): void {
    if (!this.working.delete(source)) return;
    if (this.shares.has(source)) this.showShare(source, 1);
    if (this.working.size > 0) return;
    this.shares.clear();
    clearTimeout(this.timer);
    this.progress.hidden = true;
    this.progress.removeAttribute("value");
    this.onChange();
  }

  /** @internal */
  markDrawn(): void {
    if (this.drawn) return;
    this.drawn = true;
    this.onChange();
  }

  private showShare(source: string, share: number): void {
    const shares = [...this.shares.set(source, share).values()];
    this.progress.value = shares.reduce((sum, each) => sum + each) / shares.length;
  }

  /** Returns whether anything changed. Showing the same message again would make a screen reader repeat it. */
  private show(shown: Map<string, HTMLElement>, source: string, role: string, lines: readonly Line[]): boolean {
    const text = lines.map((line) => (typeof line === "string" ? line : line.textContent)).join("\n");
    const current = shown.get(source);
    if ((current?.dataset.text ?? "") === text) return false;
    current?.remove();
    shown.delete(source);
    if (lines.length > 0) {
      const dismiss = (): void => void this.show(shown, source, role, []);
      const message = html`<div class="message" role=${role} data-text=${text}>
        <div>${paragraphs(lines)}</div>
        <button type="button" class="dismiss" aria-label=${say("dismiss")} onclick=${dismiss}>×</button>
      </div>`;
      shown.set(source, message);
      this.messages.append(message);
      // A control may be a screen away from its figure's messages. A screen reader has no need of the copy.
      if (this.replies.has(source) && !isWhollyOnScreen(message)) this.toast([text]).ariaHidden = "true";
    }
    this.onChange();
    return true;
  }
}

function paragraphs(lines: readonly Line[]): Node[] {
  return lines.map((line) => (typeof line === "string" ? html`<p>${line}</p>` : line));
}

function isWhollyOnScreen(element: Element): boolean {
  const {top, bottom} = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}
