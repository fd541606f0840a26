// One student's work on one exercise, with the reasons for its mark, and buttons to overrule that.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {packHandIn} from "../../formats/hand-in/codec.js";
import {HAND_IN_KEY} from "../../formats/hand-in/work.js";
import {formatFragment} from "../../formats/link.js";
import {textButton} from "../../kit/buttons.js";
import type {EmbedMessage} from "../embed-protocol.js";
import {stateFor} from "./checks.js";
import {addressOfPage} from "./columns.js";
import {flagsOf} from "./copies.js";
import {type Column, type Student, answerOf, handInOf, pointsOf, overallVerdict} from "./marks.js";

const FAULTS_SHOWN = 4;

export class WorkDialog {
  readonly element = html<HTMLDialogElement>`<dialog class="work" closedby="any"></dialog>`;

  constructor(private readonly onRuling: () => void) {
    // A figure that stayed in the closed dialog would go on working.
    this.element.addEventListener("close", () => this.element.open || this.element.replaceChildren());
    addEventListener("message", ({data, source}: MessageEvent<EmbedMessage>) => {
      const frame = this.element.querySelector("iframe");
      if (frame && source === frame.contentWindow && data.type === "height") frame.height = String(data.height);
    });
  }

  /** `students` are all of the class, so that a teacher can read down a column. */
  show(students: Student[], student: Student, column: Column, focus?: "previousStudent" | "nextStudent"): void {
    const mark = student.marks.get(column)!;
    const {explanation} = answerOf(student, column);
    const present = students.filter((other) => !overallVerdict(other));
    const move = (word: NonNullable<typeof focus>, by: number): HTMLElement => {
      const other = present[present.indexOf(student) + by];
      const button = textButton(say(word), () => other && this.show(students, other, column, word));
      return Object.assign(button, {ariaDisabled: String(!other), autofocus: word === focus});
    };
    const rulings = [true, false].map((isRight) =>
      textButton(say(isRight ? "countRight" : "countWrong"), () => {
        mark.ruling = isRight;
        showRuling();
        this.onRuling();
      })
    );
    const showRuling = (): void =>
      rulings.forEach((button, index) => (button.ariaPressed = String(pointsOf(mark) === 1 - index)));
    showRuling();
    this.element.ariaLabel = `${student.name}, ${column.title}`;
    this.element.replaceChildren(
      html`<div class="control">
        <h2><bdi>${student.name}</bdi>, ${column.title}</h2>
        ${move("previousStudent", -1)}${move("nextStudent", 1)}${textButton(say("close"), () => this.element.close())}
      </div>`,
      html`<div class="work-body" tabindex="0">
        <p class="question">${column.question}</p>
        <p class="verdict"><b data-verdict=${mark.verdict}>${say(`${mark.verdict}Verdict`)}.</b> ${mark.details[0]}</p>
        ${mark.details.slice(1, FAULTS_SHOWN).map((detail) => html`<p class="detail">${detail}</p>`)}
        ${flagsOf(mark).map((flag) => html`<p class="flag">⚑ ${flag}</p>`)}
        ${
          explanation
            ? html`<h3>${say("explanation")}</h3>
                <blockquote dir="auto">${explanation}</blockquote>`
            : null
        }
        ${workOf(student, column)}
      </div>`,
      html`<div class="control">${rulings}${pageLinkOf(student, column)}</div>`
    );
    if (!this.element.open) this.element.showModal();
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }
}

function figureStateOf(student: Student, column: Column): [key: string, text: string][] {
  const {figure, values} = answerOf(student, column);
  const state = values ? stateFor(column, values, handInOf(student, column)!.name) : {};
  return Object.entries(state).map(([name, text]) => [`${figure}.${name}`, text]);
}

function workOf(student: Student, column: Column): Node | null {
  const {choice, guess, code, figure} = answerOf(student, column);
  if (code) return html`<pre tabindex="0">${code}</pre>`;
  if (guess)
    return html`<div>
      <h3>${say("prediction")}</h3>
      <blockquote dir="auto">${guess}</blockquote>
    </div>`;
  if (choice) {
    return html`<ul class="work-choices">
      ${column.choices.map(({id, text, isRight}) => html`<li aria-current=${id === choice ? "true" : null}>${text}${isRight ? " ✓" : ""}</li>`)}
    </ul>`;
  }
  // A state that never settled would keep the teacher's machine busy again.
  if (!figure || student.marks.get(column)!.verdict === "endless") return null;
  // With no challenge in its address, the figure does not repeat the question and the verdict.
  const state = new Map(figureStateOf(student, column).filter(([key]) => key !== `${figure}.challenge`));
  const address = `${addressOfPage(column.page)}?embed=${encodeURIComponent(figure)}${formatFragment(figure, state)}`;
  return html`<iframe title=${column.title} src=${address} height="480"></iframe>`;
}

/** Leads to the exercise in its page, which then shows all of this student's answers. */
function pageLinkOf(student: Student, column: Column): HTMLElement | null {
  const handIn = handInOf(student, column);
  if (!handIn) return null;
  const link = html<HTMLAnchorElement>`<a target="_blank">${say("openInPage")}</a>`;
  const state = figureStateOf(student, column);
  const anchor = state.length > 0 ? answerOf(student, column).figure! : column.anchor;
  packHandIn(handIn).then(
    (packed) =>
      (link.href = addressOfPage(column.page) + formatFragment(anchor, new Map([...state, [HAND_IN_KEY, packed]]))),
    () => link.remove()
  );
  return link;
}
