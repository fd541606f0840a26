// The table of students by exercises. Each cell is a button that opens that work.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {setText, textButton} from "../../kit/buttons.js";
import {siteRoot} from "../../kit/code-host.js";
import type {ClassMarks} from "./class-marks.js";
import {flagsOf} from "./copies.js";
import {type Column, type Mark, type Student, type Verdict, pointsOf, scoreOf, overallVerdict} from "./marks.js";

/** Each verdict has a sign, so that nobody needs to tell them apart by colour. */
const SIGNS: Record<Verdict, string> = {
  right: "✓",
  wrong: "✗",
  toRead: "✎",
  missing: "–",
  damaged: "!",
  endless: "∞",
  unmarked: "…"
};
const FLAG = "⚑";

export class MarksTable {
  readonly element: HTMLElement;
  /** Each brings one part of the table up to date. The elements are not replaced, so the focus is kept. */
  private readonly updates: (() => void)[] = [];

  constructor(
    private readonly marks: ClassMarks,
    private readonly open: (student: Student, column: Column) => void
  ) {
    const {students, columns} = marks;
    const key = Object.entries(SIGNS).map(
      ([verdict, sign]) => html`<li><b data-verdict=${verdict}>${sign}</b> ${say(`${verdict as Verdict}Verdict`)}</li>`
    );
    this.element = html`<div>
      <div class="marks" tabindex="0" role="group" aria-label=${say("marks")}>
        <table>
          <thead>
            <tr>
              <th scope="col">${say("student")}</th>
              <th scope="col">${say("score")}</th>
              ${columns.map(({title, question}) => html`<th scope="col" title=${question}>${title}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${students.map((student) => this.rowOf(student))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">${say("rightVerdict")}</th>
              <td></td>
              ${columns.map((column) => this.live(() => String(students.filter(({marks}) => pointsOf(marks.get(column)!) === 1).length)))}
            </tr>
          </tfoot>
        </table>
      </div>
      <ul class="marks-key">
        ${key}
        <li><b class="flag">${FLAG}</b> ${say("identical")}</li>
      </ul>
    </div>`;
    this.update();
  }

  update(): void {
    for (const update of this.updates) update();
  }

  private live(textOf: () => string): HTMLElement {
    const cell = document.createElement("td");
    this.updates.push(() => setText(cell, textOf()));
    return cell;
  }

  private rowOf(student: Student): HTMLElement {
    const {columns} = this.marks;
    const overall = overallVerdict(student);
    const remarks = [
      ...student.damage.map((cause) => say("unreadable", {cause})),
      ...student.otherLinks.map(
        (address) => html`<a href=${siteRoot() + address} target="_blank">${say("openOtherLink")}</a>`
      )
    ].map((remark) => html`<small>${remark}</small>`);
    const verdict = overall && html`<b>${say(`${overall}Verdict`)}.</b>`;
    return html`<tr>
      <th scope="row" title=${student.sources.join("\n")}>
        <bdi>${student.name}</bdi
        >${student.notes.map((note) => html`<small class="flag">${FLAG} ${note}</small>`)}${overall ? null : remarks}
      </th>
      ${this.live(() => (scoreOf(student) === undefined ? "" : `${scoreOf(student)}/${columns.length}`))}
      ${
        overall
          ? html`<td class="overall" data-verdict=${overall} colspan=${Math.max(1, columns.length)}>
              ${verdict} ${remarks}
            </td>`
          : columns.map((column) => html`<td>${this.buttonFor(student, column)}</td>`)
      }
    </tr>`;
  }

  private buttonFor(student: Student, column: Column): HTMLElement {
    const button = textButton("", () => this.open(student, column));
    const mark = student.marks.get(column)!;
    this.updates.push(() => {
      const [verdict, flags] = [shownVerdict(mark), flagsOf(mark)];
      const label = [`${student.name}, ${column.title}: ${say(`${verdict}Verdict`)}.`, ...flags].join(" ");
      if (button.title === label) return;
      button.title = button.ariaLabel = label;
      button.dataset.verdict = verdict;
      button.replaceChildren(SIGNS[verdict], ...(flags.length > 0 ? [html`<span class="flag">${FLAG}</span>`] : []));
    });
    return button;
  }
}

function shownVerdict({ruling, verdict}: Mark): Verdict {
  return ruling === undefined ? verdict : ruling ? "right" : "wrong";
}
