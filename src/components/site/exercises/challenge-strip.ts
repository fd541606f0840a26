// The strip at the top of a figure in which a challenge is being attempted: the question, the verdict and the buttons.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {setText, textButton} from "../../kit/buttons.js";
import type {Verdict} from "../../kit/surroundings.js";
import {nameBox} from "./name-box.js";

type Actions = Record<"putBack" | "pause" | "handIn" | "startOver" | "leave", () => void> & {
  rename(name: string): void;
};

interface StripState extends Verdict {
  isAtRest: boolean;
  isWorkedAnswer: boolean;
  hasChangedPremise: boolean;
  /** The student's name, if the challenge depends on it. */
  name?: string;
}

export class ChallengeStrip {
  readonly element: HTMLElement;
  private readonly question = html`<div class="question"></div>`;
  private readonly outcome = html`<b role="status"></b>`;
  private readonly progress = html`<span></span>`;
  private readonly name: ReturnType<typeof nameBox>;
  private readonly putBack: HTMLElement;
  private readonly pause: HTMLElement;
  private readonly handIn: HTMLButtonElement;
  private exercise: HTMLElement | null = null;

  constructor(actions: Actions) {
    this.name = nameBox(actions.rename);
    this.putBack = textButton(say("setAsGiven"), actions.putBack);
    this.pause = textButton(say("pauseToHandIn"), actions.pause);
    this.handIn = textButton(say("copyHandIn"), actions.handIn);
    this.element = html`<div class="attempting" role="group" aria-label=${say("challenge")} tabindex="-1">
      ${this.question}${this.name.element}
      <div class="verdict">
        <p class="outcome">${this.outcome} ${this.progress}</p>
        ${this.putBack}${this.pause}${this.handIn}${textButton(say("startOver"), actions.startOver)}
        ${textButton(say("backToExercises"), actions.leave)}
      </div>
    </div>`;
  }

  /** With null, the strip is hidden. */
  open(exercise: HTMLElement | null): void {
    this.exercise = exercise;
    this.element.hidden = !exercise;
    this.name.element.hidden = this.putBack.hidden = this.pause.hidden = this.handIn.hidden = true;
    this.copyQuestion();
  }

  reveal({asksForName}: {asksForName: boolean}): void {
    this.element.closest("figure")!.scrollIntoView();
    if (asksForName) this.name.element.hidden = false;
    (asksForName ? this.name.box : this.element).focus({preventScroll: true});
  }

  showChecking(): void {
    this.element.dataset.verdict = "checking";
    this.handIn.disabled = true;
  }

  show({solved, progress, isAtRest, isWorkedAnswer, hasChangedPremise, name}: StripState): void {
    this.element.dataset.verdict = solved ? "solved" : "unsolved";
    this.name.element.hidden = name === undefined;
    if (document.activeElement !== this.name.box) this.name.box.value = name ?? "";
    this.putBack.hidden = !hasChangedPremise;
    this.pause.hidden = !solved || isAtRest;
    this.handIn.hidden = !solved || !isAtRest;
    this.handIn.disabled = false;
    setText(this.outcome, say(!solved ? "notYet" : isWorkedAnswer ? "solvedAsAnswer" : "solved"));
    setText(this.progress, progress);
    this.copyQuestion();
  }

  /** A question may quote a number that depends on the student's name. */
  private copyQuestion(): void {
    const paragraphs = [...(this.exercise?.querySelectorAll(".question > :is(p, ul, ol, .formula)") ?? [])];
    if (paragraphs.map(({textContent}) => textContent).join("") !== this.question.textContent)
      this.question.replaceChildren(...paragraphs.map((paragraph) => paragraph.cloneNode(true)));
  }
}
