// The package's entry `cellwork/mark`. docs/assignments.md says how marking works.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {checkFileSize} from "../../formats/file.js";
import {type Submission, readList, readSubmissions} from "../../formats/hand-in/submissions.js";
import {setText, textButton} from "../../kit/buttons.js";
import {saveFile} from "../../kit/downloads.js";
import {messageOf} from "../../kit/errors.js";
import {filePicker, watchFileDrops} from "../../kit/file-input.js";
import {Status} from "../../kit/status.js";
import {ClassMarks} from "./class-marks.js";
import {sitePages} from "./columns.js";
import {gradebookOf} from "./gradebook.js";
import {type Check, type Column, type Student, answerOf} from "./marks.js";
import {predictionCharts} from "./predictions.js";
import {MarksTable} from "./table.js";
import {WorkDialog} from "./work-dialog.js";

/**
 * Makes the form that takes a class's hand-ins, and marks them against the pages of the site that it is on.
 *
 * ```js
 * display(marking());
 * ```
 */
export function marking(): HTMLElement {
  return new MarkingPage().element;
}

class MarkingPage {
  readonly element: HTMLElement;
  private readonly status = new Status();
  private readonly pasted = html<HTMLTextAreaElement>`<textarea
    rows="5"
    wrap="off"
    spellcheck="false"
    aria-label=${say("pasteLinks")}
    placeholder=${say("pasteLinks")}
  ></textarea>`;
  private readonly meter = html<HTMLProgressElement>`<progress aria-label=${say("working")}></progress>`;
  private readonly count = html`<span role="status"></span>`;
  private readonly toggle = textButton("", () => (this.running ? this.running.abort() : void this.run()));
  private readonly tools = html`<div class="control marking-tools" hidden>
    ${this.count}${this.meter}${this.toggle}${textButton(say("downloadMarks"), () => this.download())}
    ${textButton(say("clearMarks"), () => this.clear())}
  </div>`;
  private readonly results = html`<div></div>`;
  private readonly dialog = new WorkDialog(() => {
    this.hasUnsavedRulings = true;
    this.show();
  });
  /** What each file held, by its name and size. */
  private readonly files = new Map<string, Submission[]>();
  private readonly known = new Map<string, Check>();
  private pages?: string[];
  private marks?: ClassMarks;
  private table?: MarksTable;
  private running?: AbortController;
  private requests = 0;
  private hasUnsavedRulings = false;

  constructor() {
    const picker = filePicker((files) => void this.take(files), {several: true});
    this.element = html`<div class="marking">
      <div class="control hand-ins">${this.pasted}</div>
      <div class="control">
        ${textButton(say("markThem"), () => void this.take([]))}${textButton(say("chooseFiles"), () => picker.click())}
        ${picker}<span>${say("dropHandIns")}</span>
      </div>
      ${this.status.messages}${this.tools}${this.results}${this.dialog.element}
    </div>`;
    watchFileDrops({
      onHover: (target) => this.element.classList.toggle("dropping", target !== null),
      onDrop: (files) => void this.take(files)
    });
    addEventListener("beforeunload", (event) => this.hasUnsavedRulings && event.preventDefault());
  }

  /** Adds some files to the earlier ones, and marks them all with the links in the box. */
  private async take(files: File[]): Promise<void> {
    const request = ++this.requests;
    try {
      const pages = (this.pages ??= await sitePages());
      const refusals = await this.read(files, pages);
      this.status.notify("files", refusals);
      const submissions = [
        ...readList(this.pasted.value, say("pastedList"), pages),
        ...[...this.files.values()].flat()
      ];
      this.status.notify("nothing", submissions.length + refusals.length === 0 ? [say("nothingToMark")] : []);
      if (submissions.length === 0) return;
      const marks = await ClassMarks.of(submissions, pages, this.known);
      if (request === this.requests) this.replace(marks);
    } catch (error) {
      this.status.fail("marking", `${messageOf(error)}.`);
    }
  }

  /** Reads all the files that it can, and gives the reason for each one that it cannot. */
  private async read(files: File[], pages: string[]): Promise<string[]> {
    const refusals = [];
    for (const file of files) {
      try {
        checkFileSize(file.size, file.name);
        const bytes = new Uint8Array(await file.arrayBuffer());
        this.files.set(`${file.name} ${file.size}`, await readSubmissions(bytes, file.name, pages));
      } catch (error) {
        refusals.push(`${messageOf(error)}.`);
      }
    }
    return refusals;
  }

  private replace(marks: ClassMarks): void {
    const {students, columns} = marks;
    if (this.marks) carryRulings(this.marks.students, students);
    this.marks = marks;
    this.table = new MarksTable(marks, (student, column) => this.dialog.show(students, student, column));
    this.results.replaceChildren(this.table.element, ...predictionCharts(students, columns, this.status));
    const lacksAnswers = columns.some(({choices}) => choices.length > 0 && !choices.some(({isRight}) => isRight));
    this.status.notify("edition", lacksAnswers ? [say("noAnswersHere")] : []);
    void this.run();
  }

  private async run(): Promise<void> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    this.status.succeed("marking");
    this.show();
    try {
      await this.marks!.run(running.signal, () => this.show());
    } catch (error) {
      if (!running.signal.aborted) this.status.fail("marking", `${messageOf(error)}.`);
      running.abort();
    }
    if (this.running === running) this.running = undefined;
    this.show();
  }

  private show(): void {
    const {marks, meter, toggle} = this;
    this.tools.hidden = !marks;
    this.element.ariaBusy = String(this.running !== undefined);
    if (!marks) return;
    const [done, total] = [marks.finished, marks.students.length];
    this.table!.update();
    setText(this.count, say("markedOf", {done, total}));
    Object.assign(meter, {max: total, value: done, hidden: marks.isComplete});
    toggle.hidden = marks.isComplete;
    setText(toggle, say(this.running ? "cancel" : "resume"));
  }

  private download(): void {
    const {students, columns} = this.marks!;
    saveFile("marks.csv", gradebookOf(students, columns));
    this.hasUnsavedRulings = false;
  }

  private clear(): void {
    if (this.hasUnsavedRulings && !confirm(say("dropRulings"))) return;
    this.requests++;
    this.running?.abort();
    this.files.clear();
    this.known.clear();
    [this.marks, this.pasted.value, this.hasUnsavedRulings] = [undefined, "", false];
    this.results.replaceChildren();
    for (const source of ["files", "edition"]) this.status.notify(source, []);
    this.show();
    this.pasted.focus();
  }
}

/** Keeps the teacher's own marks when a late hand-in is added, wherever the marked work is unchanged. */
function carryRulings(before: Student[], after: Student[]): void {
  const keyOf = (student: Student, column: Column): string =>
    JSON.stringify([student.name, student.fields, column.page, column.key, answerOf(student, column)]);
  const rulings = new Map(
    before.flatMap((student) =>
      [...student.marks].map(([column, {ruling}]) => [keyOf(student, column), ruling] as const)
    )
  );
  for (const student of after)
    for (const [column, mark] of student.marks) mark.ruling = rulings.get(keyOf(student, column));
}
