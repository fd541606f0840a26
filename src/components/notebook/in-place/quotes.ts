import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {setText} from "../../kit/buttons.js";
import type {Quote} from "../site-code.js";

const LONGEST_QUOTE = 2000;
const CHALLENGE_NOTE = say("challengeNeedsBook");

/** One place where the page shows a value of the figure: the book's, and beside it the edited figure's or a note. */
interface Place {
  original?: HTMLElement;
  edited: HTMLElement;
}

/** Updates the values that the prose quotes from an edited figure. One that cannot be updated gets a note instead. */
export class PageQuotes {
  private readonly places = new Map<string, Place[]>();
  private readonly texts = new Map<string, string | null>();
  private readonly notes = new Map<Element, HTMLElement>();
  private isEdited = false;

  constructor(
    private readonly id: string,
    private readonly quotes: readonly Quote[]
  ) {}

  /** With no text, the quote cannot follow the edited code. */
  set(index: number, text: unknown): void {
    const mark = this.quotes[index]?.mark;
    if (mark) this.texts.set(mark, typeof text === "string" ? text.slice(0, LONGEST_QUOTE) : null);
    this.show(this.isEdited);
  }

  clear(): void {
    this.texts.clear();
  }

  show(isEdited: boolean): void {
    if (!isEdited && !this.isEdited) return;
    this.isEdited = isEdited;
    for (const {mark} of this.quotes) {
      const text = isEdited ? this.texts.get(mark) : undefined;
      const follows = typeof text === "string";
      if (!this.places.has(mark)) this.places.set(mark, placesOf(mark));
      for (const {original, edited} of this.places.get(mark)!) {
        if (original) original.hidden = follows;
        edited.hidden = !isEdited;
        edited.className = follows ? "edited-quote" : "edited-note";
        edited.title = follows ? say("fromYourCode") : "";
        setText(edited, follows ? text : ` ${say("fromBooksCode")}`);
      }
    }
    for (const exercise of document.querySelectorAll(`.exercise[data-figure="${CSS.escape(this.id)}"] .question`)) {
      if (!this.notes.has(exercise)) this.notes.set(exercise, html`<p class="edited-note">${CHALLENGE_NOTE}</p>`);
      if (isEdited) exercise.after(this.notes.get(exercise)!);
      else this.notes.get(exercise)!.remove();
    }
  }
}

/**
 * Finds where the page shows a cell's value. Framework puts the value before an HTML comment that holds the cell's
 * mark. If the value is in a sentence, the build adds another comment at its start.
 */
function placesOf(mark: string): Place[] {
  const walker = document.createTreeWalker(document.querySelector("main")!, NodeFilter.SHOW_COMMENT);
  const found: [start: Comment | undefined, end: Comment][] = [];
  for (let previous: Comment | undefined; walker.nextNode(); previous = walker.currentNode as Comment) {
    const comment = walker.currentNode as Comment;
    if (comment.data.startsWith(`:${mark}`)) found.push([previous?.data === "quote" ? previous : undefined, comment]);
  }
  return found.map(([start, end]) => {
    const edited = html`<span></span>`;
    end.after(edited);
    if (start?.parentNode !== end.parentNode) return {edited};
    const [original, range] = [html`<span></span>`, new Range()];
    range.setStartBefore(start);
    range.setEndAfter(end);
    range.surroundContents(original);
    return {original, edited};
  });
}
