// A programming exercise: the student's function in an editor, the verdict of its checks, and the figure that runs it.
import {html} from "htl";
import {counted} from "../../draw/words.js";
import {setText, textButton} from "../../kit/buttons.js";
import {type CodeHost, pagePath} from "../../kit/code-host.js";
import {fingerprintOf} from "../edits.js";
import type {SandboxMessage} from "../sandbox/messages.js";
import {type Program, siteCode} from "../site-code.js";
import {Editing} from "./editing.js";

/** More faults than this would hide the figure, and they usually have one cause. */
const FAULTS_SHOWN = 3;

type Verdict = Extract<SandboxMessage, {kind: "verdict"}>;

export async function editProgram(host: CodeHost, {focus}: {focus: boolean}): Promise<void> {
  const {programs} = await siteCode();
  const {editing} = new ProgramAttempt(host, programs[`${pagePath()}/${host.element.dataset.program}`]);
  if (focus) editing.panel.focus();
}

class ProgramAttempt {
  readonly editing: Editing;
  private readonly element: HTMLElement;
  private readonly outcome = html`<b role="status"></b>`;
  private readonly progress = html`<span></span>`;
  private readonly faults = html`<ul class="faults"></ul>`;
  private readonly runButton = textButton("Run the checks", () => void this.editing.run(0));
  private readonly startOver = textButton("Start over", () => {
    if (this.editing.restored) this.editing.undoRestore();
    else this.editing.restore();
  });
  private readonly handIn = textButton("Copy the link to hand in", async () => {
    if (this.editing.hasChangesToRun) await this.editing.run();
    this.host.share({what: "link", run: [], remarks: []}, this.editing.status);
  });
  /** The last verdict, and the code that it is about. */
  private judged?: {verdict: Verdict; code: string};

  constructor(
    private readonly host: CodeHost,
    private readonly program: Program
  ) {
    const {id, element} = host;
    const address = location.origin + location.pathname;
    const editing = (this.editing = new Editing(host, {
      cells: [program.start],
      support: [program.checks, program.answer],
      standIn: () => ({id, className: "program-figure", fixed: "", files: new Map(), address, program}),
      onChange: () => this.show(),
      onMessage: (message) => this.receive(message)
    }));
    this.element = html`<div class="code-panel program-attempt" role="group" aria-label="Your function">
      ${editing.panel.element}
      <div class="control code-tools">${this.runButton}${this.startOver}${this.handIn}</div>
      <div class="attempting">
        <p class="outcome">${this.outcome} ${this.progress}</p>
        ${this.faults}
      </div>
      ${editing.status.messages}${editing.frame.element}
    </div>`;
    [...element.querySelectorAll(".question > .observablehq-pre-container")].at(-1)!.replaceWith(this.element);
    element.querySelector<HTMLElement>(".attempt")!.hidden = true;
    editing.begin();
  }

  private receive(message: SandboxMessage): void {
    if (message.kind === "verdict") this.judged = {verdict: message, code: this.editing.fingerprint};
    if (["verdict", "error", "figure"].includes(message.kind)) this.show();
  }

  private show(): void {
    const {editing} = this;
    // The unfinished function runs too, so that the student sees what it lacks.
    if (editing.state === "book") return void editing.start();
    if (editing.state !== "running") this.judged = undefined;
    const [verdict, outcome, progress, faults = []] = this.describe();
    this.element.querySelector<HTMLElement>(".attempting")!.dataset.verdict = verdict;
    setText(this.outcome, outcome);
    setText(this.progress, progress);
    this.faults.replaceChildren(...faults.slice(0, FAULTS_SHOWN).map((fault) => html`<li>${String(fault)}</li>`));
    setText(this.startOver, editing.restored ? "Undo start over" : "Start over");
    this.runButton.classList.toggle("inviting", editing.hasChangesToRun || editing.state === "waiting");
  }

  private describe(): [verdict: string, outcome: string, progress: string, faults?: string[]] {
    const {state, panel, fingerprint, hasChangesToRun} = this.editing;
    if (state === "waiting")
      return ["waiting", "Not run.", "This code came in a link. Read it before you run the checks."];
    if (state === "stopped") return ["unsolved", "Not yet.", "The code is not running."];
    if (panel.hasErrors) return ["unsolved", "Not yet.", "The code has an error."];
    if (this.judged?.code !== fingerprint) return ["checking", "Checking…", ""];
    const {passed, total, faults} = this.judged.verdict;
    const share = total > 0 ? `It passes ${Number(passed)} of ${counted(Number(total), "check")}.` : "";
    if (hasChangesToRun) return ["checking", "Changed.", "Press Shift-Enter to check it.", faults];
    if (!(total > 0 && passed === total)) return ["unsolved", "Not yet.", share, faults];
    const isAnswer = fingerprint === fingerprintOf([this.program.answer]);
    return ["solved", isAnswer ? "✓ Solved, as in the worked answer." : "✓ Solved.", share];
  }
}
