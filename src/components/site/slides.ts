// A chapter as slides: one figure or exercise at a time, magnified to fill the screen. They are the page's own
// elements, so each keeps its state on the way in and out.
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {withHighContrast} from "../draw/palette.js";
import {setText, textButton} from "../kit/buttons.js";
import {currentPalette, setDisplayMode} from "../kit/screen.js";
import {pageLink, scrollToTopOf} from "./link.js";
import {keepArranged} from "./slide-layout.js";

/** A slide is laid out at about this size, in which the book's ordinary type is large. */
const SLIDE = {width: 1000, height: 562};

/** The longest time between the two clicks of a double click, in milliseconds. */
const DOUBLE_CLICK = 400;

const TYPING = "textarea, input:is([type=text], [type=search]):not(.number), [contenteditable]";
const USES_ARROWS = "input, select, [role=application], [role=slider], pre";

export class Slides {
  private readonly main = document.querySelector("main")!;
  private readonly slides = [...this.main.querySelectorAll<HTMLElement>("figure[id], .exercise")];
  private readonly heading = html`<strong></strong>`;
  private readonly counter = html`<span role="status"></span>`;
  private readonly header: HTMLElement;
  private readonly lifetime = new AbortController();
  private current = 0;
  private arranging = new AbortController();
  /** Whether the control that has the focus got it from a pointer. If so, the arrow keys still turn the slides. */
  private isFocusByPointer = false;
  /** A number's box needs the arrow keys from the first digit typed until the number is entered. */
  private isTypingNumber = false;

  /** The show starts at the slide that the address names, or at the one that the reader has scrolled to. */
  constructor(
    startAt: "address" | "scroll",
    private readonly onLeave: () => void
  ) {
    // This is measured first, because presenting hides all the slides but one.
    const first = startAt === "scroll" ? this.indexOnScreen() : 0;
    const button = (label: string, key: string, onclick: () => void): HTMLElement =>
      Object.assign(textButton(label, onclick), {title: say("key", {key}), ariaKeyShortcuts: key});
    this.header = html`<div class="slide-header on-show" role="group" aria-label=${say("slides")}>
      ${this.heading}${button(say("back"), "PageUp", () => this.turn(-1))}${this.counter}
      ${button(say("next"), "PageDown", () => this.turn(1))}${button(say("resetSlide"), "R", () => this.reset())}
      ${button(say("leaveSlides"), "Escape", () => this.leave())}
    </div>`;
    const {signal} = this.lifetime;
    addEventListener("keydown", (event) => this.press(event), {signal, capture: true});
    addEventListener("pointerdown", () => (this.isFocusByPointer = true), {signal, capture: true});
    for (const type of ["beforeinput", "change", "focusout"])
      addEventListener(type, () => (this.isTypingNumber = type === "beforeinput"), {signal, capture: true});
    addEventListener("resize", () => this.fit(), {signal});
    addEventListener("beforeprint", () => this.leave(), {signal});
    pageLink().addEventListener("move", () => this.follow(), {signal});
    // In full screen the page is not told of Escape, so leaving full screen also leaves the slides.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.leave(), {signal});

    // The second click of a double click on Present would land on the slide.
    this.main.style.pointerEvents = "none";
    setTimeout(() => this.main.style.removeProperty("pointer-events"), DOUBLE_CLICK);
    this.main.prepend(this.header);
    this.setPresenting(true);
    this.fit();
    this.show(first);
    if (startAt === "scroll") pageLink().moveTo(this.slide.id);
    else this.follow();
  }

  private get slide(): HTMLElement {
    return this.slides[this.current];
  }

  /** The first slide that has not been scrolled past. One that still fills the window's upper half has not. */
  private indexOnScreen(): number {
    const index = this.slides.findIndex((slide) => {
      const {top, bottom, height} = slide.getBoundingClientRect();
      return height > 0 && (top > -1 || bottom > innerHeight / 2);
    });
    return index === -1 ? this.slides.length - 1 : index;
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Enter on a pane picks up a point, which the arrow keys then move.
    if (event.key === "Tab" || (event.key === "Enter" && target.matches("[role=application]")))
      this.isFocusByPointer = false;
    const needsArrows =
      target.closest(TYPING) || this.isTypingNumber || (target.closest(USES_ARROWS) && !this.isFocusByPointer);
    const arrows = {ArrowLeft: () => this.turn(-1), ArrowRight: () => this.turn(1)};
    const click = (button: string) => () => this.slide.querySelector<HTMLElement>(`.player > ${button}`)?.click();
    // A clicker's third button sends a full stop or a B.
    const [play, step] = [click(":nth-child(1)"), click(":nth-child(2)")];
    const letters = {r: () => this.reset(), p: play, b: play, s: step, ".": play};
    const escape = (): void =>
      target.closest("[contenteditable]") ? this.slide.focus({preventScroll: true}) : this.leave();
    const actions: Record<string, () => void> = {
      // These work even on a slider, because a clicker has no other keys with which to leave it.
      PageUp: () => this.turn(-1),
      PageDown: () => this.turn(1),
      ...(needsArrows ? {} : arrows),
      ...(target.closest(TYPING) ? {} : letters),
      ...(document.querySelector(":popover-open, dialog[open], .cm-tooltip") ? {} : {Escape: escape})
    };
    // A number's box needs its full stop.
    if (event.key === "." && target.matches("input.number")) return;
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** Before it leaves a slide, Next reveals a prediction's answer, and scrolls to whatever is below the screen. */
  private turn(by: 1 | -1): void {
    const {slide} = this;
    const answer = slide.querySelector<HTMLDetailsElement>(".predict .answer:not([open])");
    const below = slide.scrollHeight - slide.clientHeight - slide.scrollTop;
    if (by === 1 && answer) answer.open = true;
    else if (by === 1 && below > 16) slide.scrollTop += 0.8 * slide.clientHeight;
    else if (this.slides[this.current + by]) {
      this.show(this.current + by);
      pageLink().moveTo(this.slide.id);
    }
  }

  private follow(): void {
    const index = this.slides.findIndex(({id}) => id !== "" && id === pageLink().anchor);
    if (index !== -1 && index !== this.current) this.show(index);
  }

  private show(index: number): void {
    for (const popover of document.querySelectorAll<HTMLElement>(":popover-open")) popover.hidePopover();
    this.slide.classList.remove("on-show");
    this.current = index;
    const {slide} = this;
    slide.classList.add("on-show");
    slide.scrollTop = 0;
    this.arranging.abort();
    this.arranging = new AbortController();
    keepArranged(slide, this.arranging.signal);
    // Focus must not be left on a control that has been hidden, and a slide that scrolls needs it.
    slide.tabIndex = 0;
    // In a frame, it must not take the focus from the page around it.
    if (window === top || document.hasFocus()) slide.focus({preventScroll: true});
    const headings = [...this.main.querySelectorAll("h1, h2")];
    const before = headings.filter(
      (heading) => heading.compareDocumentPosition(slide) & Node.DOCUMENT_POSITION_FOLLOWING
    );
    setText(this.heading, before.at(-1)?.textContent ?? "");
    setText(this.counter, say("slideOf", {slide: index + 1, count: this.slides.length}));
  }

  private reset(): void {
    const {slide} = this;
    if (slide.tagName === "FIGURE") return pageLink().replace(slide.id);
    for (const details of slide.querySelectorAll("details")) details.open = false;
    for (const input of slide.querySelectorAll("input")) input.checked = false;
    for (const guess of slide.querySelectorAll<HTMLTextAreaElement>(".guess")) guess.value = "";
  }

  private fit(): void {
    const magnification = Math.max(1, Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height));
    setDisplayMode({magnification, palette: withHighContrast(currentPalette())});
  }

  private setPresenting(presenting: boolean): void {
    document.documentElement.classList.toggle("presenting", presenting);
    history.replaceState(history.state, "", location.pathname + (presenting ? "?present" : "") + location.hash);
  }

  private leave(): void {
    this.lifetime.abort();
    this.arranging.abort();
    if (document.fullscreenElement) void document.exitFullscreen();
    this.header.remove();
    this.slide.classList.remove("on-show");
    for (const slide of this.slides) slide.removeAttribute("tabindex");
    this.setPresenting(false);
    setDisplayMode({});
    this.onLeave();
    scrollToTopOf(this.slide);
  }
}
