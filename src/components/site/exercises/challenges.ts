// A challenge is set among the exercises, and attempted in a figure. The link says which is being attempted and holds
// the figure's state, so opening it runs the same check again.
import {say} from "../../draw/language/say.js";
import {language} from "../../draw/language/course.js";
import {parseFragment} from "../../formats/link.js";
import {EDITED_CODE} from "../../kit/code-host.js";
import type {Figure} from "../../kit/figure.js";
import type {Parameter} from "../../kit/parameters/parameters.js";
import {PLAY_ON} from "../../kit/player/player.js";
import {STUDENT_NAME, isSameName, wordsOfName} from "../../kit/student.js";
import type {Premises, Verdict} from "../../kit/surroundings.js";
import {InputError, quote} from "../../models/input.js";
import {tellHost} from "../embed.js";
import {pageLink} from "../link.js";
import {copy, linkTo, stateOf} from "../share.js";
import {attemptButton} from "./answers.js";
import {ChallengeStrip} from "./challenge-strip.js";
import {progress} from "./progress.js";
import {FREEHAND, type Recheck} from "./recheck.js";

/**
 * A change takes a few frames to pass through the cells. For this many milliseconds the last verdict is out of date.
 */
const SETTLING_TIME = 200;
/** A run that solves its challenge counts even if it is never paused. Its step is kept this often, in milliseconds. */
const SAVING_INTERVAL = 1000;

export class Challenges {
  readonly strip: ChallengeStrip;
  private readonly attempted: Parameter<string>;
  private readonly verdicts = new Map<string, Verdict & Premises>();
  private timer?: ReturnType<typeof setTimeout>;
  /**
   * Whether the reader made this state. One from a link, such as a worked answer, must not replace their saved work.
   */
  private isOwn = false;
  /** Set while a new name is on its way through the cells, since the premises may depend on it. */
  private isRenaming = false;
  /** The solved challenge that the page around an embed was last told of. */
  private lastReported?: string;
  private lastSaved = -Infinity;

  /** A challenge is judged by the page's own code, which `restoreCode` brings back. */
  constructor(
    private readonly figure: Figure,
    private readonly restoreCode: () => void
  ) {
    const {parameters, status, signal} = figure;
    this.strip = new ChallengeStrip({
      putBack: () => this.setGivens(),
      pause: () => figure.pause(),
      handIn: () => void copy("link", linkTo(figure), status),
      startOver: () => this.startOver(),
      leave: () => this.leave(),
      rename: (name) => {
        progress().setName(name);
        this.takeName();
      }
    });
    this.attempted = parameters.declare("challenge", "", {encode: String, decode: checkChallenge});
    this.attempted.watch(() => {
      this.strip.open(exerciseNamed(this.attempted.value));
      this.recheckSoon();
    });
    const onChange = (): void => {
      this.isOwn ||= !parameters.restoring;
      this.recheckSoon();
    };
    pageLink().addEventListener(`change ${parameters.id}`, onChange, {signal});
    parameters.onRestore(() => {
      this.isOwn = false;
      this.recheckSoon();
    });
  }

  report(name: string, verdict: Verdict, premises: Premises): void {
    const exercise = exerciseNamed(checkChallenge(name, "the challenge"))!;
    // A premise that names no parameter is the author's mistake, and is reported at once.
    for (const given of Object.keys(premises.given ?? {})) this.figure.parameters.get(given);
    if (premises.personal && !this.student)
      throw new InputError("personal is true, but nothing calls this figure's studentSeed");
    if (!this.verdicts.has(name)) {
      exercise.dataset.figure = this.figure.parameters.id;
      exercise.querySelector(".attempt")!.replaceChildren(attemptButton(`challenge-${name}`, () => this.attempt(name)));
    }
    this.verdicts.set(name, {...verdict, ...premises});
    if (this.isRenaming && this.changedPremises().length > 0) this.setGivens();
    if (this.timer === undefined) this.judge();
  }

  /**
   * Gives the figure a student's state, and judges it once it has settled. It never resolves if the figure never does.
   */
  async recheck(values: [name: string, text: string][]): Promise<Recheck> {
    const {figure} = this;
    const {status, parameters} = figure;
    while (status.state === "loading") await new Promise(requestAnimationFrame);
    pageLink().replace(parameters.id, values);
    // These are read first, because pausing writes the run's values again, which clears their errors.
    const linkErrors = parameters.all().flatMap(({linkError}) => linkError ?? []);
    // A run that has no step in its link would play for ever.
    if (figure.player?.isPlaying) figure.pause();
    do await figure.settled().catch(() => {});
    while (!this.verdict && this.attempted.value && status.state !== "error");
    const faults = [...linkErrors, ...status.failureList.map(([, text]) => text)];
    return {...this.assess(), faults, isWorkedAnswer: this.isWorkedAnswer()};
  }

  private get verdict(): (Verdict & Premises) | undefined {
    return this.verdicts.get(this.attempted.value);
  }

  private get student(): Parameter<string> | undefined {
    return this.figure.parameters.find(STUDENT_NAME) as Parameter<string> | undefined;
  }

  private attempt(name: string): void {
    const {id} = this.figure.parameters;
    const saved = progress().entries[`challenge-${name}`]?.values;
    this.restoreCode();
    if (saved)
      pageLink().replace(
        id,
        Object.entries(saved).filter(([key]) => key !== EDITED_CODE)
      );
    this.attempted.set(name);
    if (!saved) this.setGivens();
    this.takeName();
    pageLink().moveTo(id);
    this.strip.reveal({asksForName: this.verdict?.personal === true && progress().name === ""});
  }

  private takeName(): void {
    this.isOwn = true;
    this.isRenaming = this.verdict?.personal === true && this.student!.value !== progress().name;
    if (this.isRenaming) this.student!.set(progress().name);
    this.recheckSoon();
  }

  private get givens(): [name: string, value: unknown][] {
    return Object.entries(this.verdict?.given ?? {});
  }

  private setGivens(): void {
    for (const [name, value] of this.givens) this.figure.set(name, value);
  }

  /** The labels of the controls that are not as the question gives them. */
  private changedPremises(): string[] {
    const {figure} = this;
    return this.givens.flatMap(([name, given]) => {
      const {codec, value} = figure.parameters.get(name);
      return codec.encode(value) === codec.encode(given) ? [] : `“${figure.labelOf(name)}”`;
    });
  }

  private startOver(): void {
    const {parameters} = this.figure;
    const student = this.verdict?.personal ? [[STUDENT_NAME, this.student!.value] as const] : [];
    const givens = [...this.givens, ...student].flatMap(([given, value]): [string, string][] => {
      const {codec, initial} = parameters.get(given);
      return codec.encode(value) === codec.encode(initial) ? [] : [[given, codec.encode(value)]];
    });
    pageLink().replace(parameters.id, [["challenge", this.attempted.value], ...givens]);
  }

  private leave(): void {
    const exercise = exerciseNamed(this.attempted.value)!;
    this.attempted.set("");
    // A link that is shared later should not carry the name.
    this.student?.set("");
    pageLink().moveTo(exercise.id);
    exercise.querySelector("button")?.focus();
  }

  /** The state has changed, so there is nothing to hand in until the figure has caught up with it. */
  private recheckSoon(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.strip.element.hidden) return;
    this.strip.showChecking();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.judge();
    }, SETTLING_TIME);
  }

  private assess(): Verdict {
    const {verdict, figure} = this;
    const changed = this.changedPremises();
    if (verdict?.personal && wordsOfName(this.student!.value).length === 0)
      return {solved: false, progress: say("nameSetsChallenge")};
    if (changed.length > 0)
      return {
        solved: false,
        progress: say("questionFixes", {controls: new Intl.ListFormat([language, "en"]).format(changed)})
      };
    // After a failure the figure shows its last good state, which is not the one in the link.
    return {solved: verdict?.solved === true && figure.status.state !== "error", progress: verdict?.progress ?? ""};
  }

  private judge(): void {
    if (this.strip.element.hidden) return;
    const {status, player} = this.figure;
    if (status.isBusy || player?.isCatchingUp || (!this.verdict && status.state !== "error")) return this.recheckSoon();
    const {solved, progress} = this.assess();
    const isAtRest = player?.isPaused ?? true;
    this.isRenaming = false;
    this.strip.show({
      solved,
      progress: [progress, ...(solved ? this.figure.omissions.values() : [])].join(" "),
      isAtRest,
      isWorkedAnswer: solved && this.isWorkedAnswer(),
      hasChangedPremise: this.changedPremises().length > 0,
      name: this.verdict?.personal ? this.student!.value : undefined
    });
    if (isAtRest || (solved && performance.now() - this.lastSaved > SAVING_INTERVAL))
      this.save(solved && this.figure.omissions.size === 0);
    if (!isAtRest) return;
    const challenge = this.attempted.value;
    const isNewlySolved = solved && this.lastReported !== challenge;
    this.lastReported = solved ? challenge : undefined;
    if (isNewlySolved) tellHost({type: "solved", challenge, link: linkTo(this.figure)});
  }

  /** A solution stays until there is another, so that the student can go on playing with the figure. */
  private save(solved: boolean): void {
    const {id} = this.figure.parameters;
    const key = `challenge-${this.attempted.value}`;
    const isPersonal = this.verdict?.personal === true;
    if (!this.isOwn || (isPersonal && !isSameName(this.student!.value, progress().name))) return;
    if (!solved && progress().entries[key]?.solved) return;
    this.lastSaved = performance.now();
    const state = [...stateOf(this.figure)].map(([key, text]) => [key.slice(id.length + 1), text]);
    const kept = state.filter(
      ([name]) => ![EDITED_CODE, PLAY_ON].includes(name) && (isPersonal || name !== STUDENT_NAME)
    );
    progress().update(key, {figure: id, values: Object.fromEntries(kept), solved});
  }

  /** Only the drags and strokes are compared, so zooming in on a copy does not disguise it. */
  private isWorkedAnswer(): boolean {
    const keys = FREEHAND.map((name) => `${this.figure.parameters.id}.${name}`);
    const answers = exerciseNamed(this.attempted.value)?.querySelectorAll<HTMLAnchorElement>(".answer a[href]") ?? [];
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
  throw new InputError(say("badValue", {field, value: quote(name), allowed: say("aChallengesName")}));
}
