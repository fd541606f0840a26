// A challenge is set among the exercises, and attempted in a figure. The link says which is being attempted and holds the
// figure's state, so opening it runs the same check again. No verdict is ever stored.
import {html} from "htl";
import {parseFragment} from "../formats/link.js";
import {InputError, quote} from "../models/input.js";
import {setText, textButton} from "../kit/buttons.js";
import type {Figure} from "../kit/figure.js";
import type {Parameter} from "../kit/parameters/parameters.js";
import type {Premises, Verdict} from "../kit/surroundings.js";
import {pageLink} from "./link.js";
import {copy, linkTo} from "./share.js";

/** A change takes a few frames to pass through the cells. For this many milliseconds the last verdict is out of date. */
const SETTLING_TIME = 200;

/**
 * The parameters that hold drags and strokes. Two students do not make the same ones by chance, whereas they may well
 * choose the same number, menu entry or line of text.
 */
const FREEHAND = ["moved", "dabs", "acts"];

export class Challenges {
  readonly element: HTMLElement;
  private readonly question = html`<div class="question"></div>`;
  private readonly outcome = html`<b role="status"></b>`;
  private readonly progress = html`<span></span>`;
  private readonly handIn: HTMLButtonElement;
  private readonly pause = textButton("Pause to hand it in", () => this.figure.pause());
  private readonly putBack = textButton("Set it as given", () => this.setGivens(this.attempted.value));
  private readonly attempted: Parameter<string>;
  private readonly verdicts = new Map<string, Verdict & Premises>();
  private timer?: ReturnType<typeof setTimeout>;

  /** A challenge is judged by the page's own code, which `restoreCode` brings back. */
  constructor(
    private readonly figure: Figure,
    private readonly restoreCode: () => void
  ) {
    const {parameters, status, signal} = figure;
    const {id} = parameters;
    this.handIn = textButton("Copy the link to hand in", () => void copy("link", linkTo(figure), status));
    this.element = html`<div class="attempting" role="group" aria-label="Challenge">
      ${this.question}
      <div class="verdict">
        <p class="outcome">${this.outcome} ${this.progress}</p>
        ${this.putBack}${this.pause}${this.handIn}${textButton("Start over", () => this.startOver())}
        ${textButton("Back to the exercises", () => this.leave())}
      </div>
    </div>`;
    this.attempted = parameters.declare("challenge", "", {encode: String, decode: checkChallenge});
    this.attempted.watch(() => this.open());
    const recheckSoon = (): void => this.recheckSoon();
    pageLink().addEventListener(`change ${id}`, recheckSoon, {signal});
    parameters.onRestore(recheckSoon);
  }

  report(name: string, verdict: Verdict, premises: Premises): void {
    const exercise = exerciseNamed(checkChallenge(name, "the challenge"))!;
    // A premise that names no parameter is the author's mistake, and is reported at once.
    for (const given of Object.keys(premises.given ?? {})) this.figure.parameters.get(given);
    if (!this.verdicts.has(name)) {
      exercise.dataset.figure = this.figure.parameters.id;
      exercise.querySelector(".attempt")!.replaceChildren(textButton("Try it", () => this.attempt(name)));
    }
    this.verdicts.set(name, {...verdict, given: premises.given});
    if (this.timer === undefined) this.judge();
  }

  private attempt(name: string): void {
    this.restoreCode();
    this.attempted.set(name);
    this.setGivens(name);
    pageLink().moveTo(this.figure.parameters.id);
    this.element.closest("figure")!.scrollIntoView();
    this.element.tabIndex = -1;
    this.element.focus({preventScroll: true});
  }

  private givensOf(challenge: string): [name: string, value: unknown][] {
    return Object.entries(this.verdicts.get(challenge)?.given ?? {});
  }

  private setGivens(challenge: string): void {
    for (const [name, value] of this.givensOf(challenge)) this.figure.set(name, value);
  }

  /** The labels of the controls that are not as the question gives them. */
  private changedPremises(): string[] {
    const {figure} = this;
    return this.givensOf(this.attempted.value).flatMap(([name, given]) => {
      const {codec, value} = figure.parameters.get(name);
      return codec.encode(value) === codec.encode(given) ? [] : `“${figure.labelOf(name)}”`;
    });
  }

  private open(): void {
    const exercise = exerciseNamed(this.attempted.value);
    this.element.hidden = !exercise;
    this.putBack.hidden = this.pause.hidden = this.handIn.hidden = true;
    const paragraphs = exercise?.querySelectorAll(".question > :is(p, ul, ol, .formula)") ?? [];
    this.question.replaceChildren(...[...paragraphs].map((paragraph) => paragraph.cloneNode(true)));
    this.recheckSoon();
  }

  private startOver(): void {
    const name = this.attempted.value;
    const {id} = this.figure.parameters;
    const givens = this.givensOf(name).flatMap(([given, value]): [string, string][] => {
      const {codec, initial} = this.figure.parameters.get(given);
      return codec.encode(value) === codec.encode(initial) ? [] : [[given, codec.encode(value)]];
    });
    pageLink().replace(id, [["challenge", name], ...givens]);
  }

  private leave(): void {
    const exercise = exerciseNamed(this.attempted.value)!;
    this.attempted.set("");
    pageLink().moveTo(exercise.id);
    exercise.querySelector("button")?.focus();
  }

  /** The state has changed, so there is nothing to hand in until the figure has caught up with it. */
  private recheckSoon(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.element.hidden) return;
    this.element.dataset.verdict = "checking";
    this.handIn.disabled = true;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.judge();
    }, SETTLING_TIME);
  }

  private judge(): void {
    if (this.element.hidden) return;
    const {status, player} = this.figure;
    const verdict = this.verdicts.get(this.attempted.value);
    const hasFailed = status.state === "error";
    if (status.isBusy || player?.isCatchingUp || (!verdict && !hasFailed)) return this.recheckSoon();
    const changed = this.changedPremises();
    // After a failure the figure shows its last good state, which is not the one in the link.
    const solved = verdict?.solved === true && !hasFailed && changed.length === 0;
    const isAtRest = player?.isPaused ?? true;
    this.element.dataset.verdict = solved ? "solved" : "unsolved";
    this.putBack.hidden = changed.length === 0;
    this.pause.hidden = !solved || isAtRest;
    this.handIn.hidden = !solved || !isAtRest;
    this.handIn.disabled = false;
    const success = solved && this.isWorkedAnswer() ? "✓ Solved, as in the worked answer." : "✓ Solved.";
    setText(this.outcome, solved ? success : "Not yet.");
    const premise = `The question fixes ${new Intl.ListFormat("en").format(changed)}.`;
    setText(this.progress, changed.length > 0 ? premise : (verdict?.progress ?? ""));
  }

  /** Only the drags and strokes are compared, so zooming in on a copy does not disguise it. */
  private isWorkedAnswer(): boolean {
    const keys = FREEHAND.map((name) => `${this.figure.parameters.id}.${name}`);
    const answers = exerciseNamed(this.attempted.value)!.querySelectorAll<HTMLAnchorElement>(".answer a[href]");
    return [...answers].some(({hash}) => {
      const {values} = parseFragment(hash);
      return keys.some((key) => values?.has(key)) && keys.every((key) => values!.get(key) === pageLink().get(key));
    });
  }
}

function exerciseNamed(name: string): HTMLElement | null {
  return document.querySelector(`.exercise[data-challenge="${CSS.escape(name)}"]`);
}

function checkChallenge(name: string, field: string): string {
  if (name === "" || exerciseNamed(name)) return name;
  throw new InputError(`${field} is ${quote(name)}; use a name that follows "::: challenge" on this page`);
}
