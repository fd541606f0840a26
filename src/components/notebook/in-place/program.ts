// A programming exercise: the student's function in an editor, the verdict of its checks, and the figure that runs it.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {setText, textButton} from "../../kit/buttons.js";
import {EDITED_CODE, type ProgramHost, pagePath} from "../../kit/code-host.js";
import {fingerprintOf, packEdits} from "../edits.js";
import type {SandboxMessage} from "../sandbox/messages.js";
import {type Program, siteCode} from "../site-code.js";
import {Editing} from "./editing.js";

/** More faults than this would hide the figure, and they usually have one cause. */
const FAULTS_SHOWN = 3;

type Verdict = Extract<SandboxMessage, {kind: "verdict"}>;

/**
 * Opens an exercise's editor. `focus` is true if the reader pressed its button; any code that they saved is then shown.
 */
export async function editProgram(host: ProgramHost, {focus}: {focus: boolean}): Promise<void> {
  const program = (await siteCode()).programs[`${pagePath()}/${host.element.dataset.program}`];
  const saved = host.savedCode();
  if (focus && saved !== undefined) host.store.set(EDITED_CODE, await packEdits([{...program.start, value: saved}]));
  const {editing} = new ProgramAttempt(host, program);
  if (focus) editing.panel.focus();
}

class ProgramAttempt {
  readonly editing: Editing;
  private readonly element: HTMLElement;
  private readonly outcome = html`<b role="status"></b>`;
  private readonly progress = html`<span></span>`;
  private readonly faults = html`<ul class="faults"></ul>`;
  private readonly runButton = textButton(say("runChecks"), () => void this.editing.run(0));
  private readonly startOver = textButton(say("startOver"), () => this.editing.toggleRestore());
  private readonly handIn = textButton(say("copyHandIn"), async () => {
    if (this.editing.hasChangesToRun) await this.editing.run();
    this.host.share({what: "link", run: [], remarks: []}, this.editing.status);
  });
  /** The last verdict, and the code that it is about. */
  private judged?: {verdict: Verdict; code: string};
  /** Whether the code is the reader's own. Code that came in a link is not, until they change it. */
  private isOwn = false;

  constructor(
    private readonly host: ProgramHost,
    private readonly program: Program
  ) {
    const {id, element} = host;
    const address = location.origin + location.pathname;
    const editing = (this.editing = new Editing(host, {
      cells: [program.start],
      support: [program.checks, ...(program.answer ? [program.answer] : [])],
      standIn: () => ({id, className: "program-figure", fixed: "", files: new Map(), address, program}),
      onChange: () => this.show(),
      onMessage: (message) => this.receive(message)
    }));
    this.element = html`<div class="code-panel program-attempt" role="group" aria-label=${say("yourFunction")}>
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
    host.store.onReplace(() => (this.isOwn = false), new AbortController().signal);
    host.watchSaved(() => this.followSaved());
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
    setText(this.startOver, editing.restored ? say("undoStartOver") : say("startOver"));
    this.runButton.classList.toggle("inviting", editing.hasChangesToRun || editing.state === "waiting");
    this.save(verdict);
  }

  private get code(): string {
    return this.editing.panel.cells[0]?.value ?? "";
  }

  /** Starting over loses nothing: the earlier code stays until the student types some other. */
  private save(verdict: string): void {
    const {code, host, editing} = this;
    this.isOwn ||= editing.hasChangesToRun || code === host.savedCode();
    const isJudged = !editing.hasChangesToRun && ["solved", "unsolved"].includes(verdict);
    if (this.isOwn && code !== this.program.start.value) host.save(code, isJudged ? verdict === "solved" : undefined);
  }

  /** Shows what the student has typed in another tab. Otherwise this tab would save its older code over it. */
  private followSaved(): void {
    const saved = this.host.savedCode();
    if (!this.isOwn || saved === undefined || [saved, this.program.start.value].includes(this.code)) return;
    this.editing.panel.show([{...this.program.start, value: saved}]);
    this.show();
  }

  private describe(): [verdict: string, outcome: string, progress: string, faults?: string[]] {
    const {state, panel, fingerprint, hasChangesToRun} = this.editing;
    if (state === "waiting") return ["waiting", say("notRun"), say("readFirst")];
    if (state === "stopped") return ["unsolved", say("notYet"), say("notRunning")];
    if (panel.hasErrors) return ["unsolved", say("notYet"), say("hasError")];
    if (this.judged?.code !== fingerprint) return ["checking", say("checking"), ""];
    const {passed, total, faults} = this.judged.verdict;
    const share = total > 0 ? say("passes", {passed: Number(passed), count: Number(total)}) : "";
    if (hasChangesToRun) return ["checking", say("changed"), say("pressToCheck"), faults];
    if (!(total > 0 && passed === total)) return ["unsolved", say("notYet"), share, faults];
    const {answer} = this.program;
    const isAnswer = answer && fingerprint === fingerprintOf([answer]);
    return ["solved", isAnswer ? say("solvedAsAnswer") : say("solved"), share];
  }
}
