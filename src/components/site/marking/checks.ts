// Checks each answer again, on this machine and against this site's own pages.
import {say} from "../../draw/language/say.js";
import {type Answer, isAttempt} from "../../formats/hand-in/work.js";
import {EDITED_CODE, type ProgramMarker, loadEditor} from "../../kit/code-host.js";
import {PLAY_ON} from "../../kit/player/player.js";
import {STUDENT_NAME} from "../../kit/student.js";
import {FREEHAND} from "../exercises/recheck.js";
import {ChallengeFrame, TIMEOUT_SECONDS} from "./challenge-frame.js";
import {signatureOfText} from "./copies.js";
import type {Check, Column} from "./marks.js";

/** What has to be run to be checked. Each kind of work waits in a queue of its own. */
export interface SlowCheck {
  /** The same work gets the same result, so it is checked once. */
  key: string;
  queue: string;
  column: Column;
  answer: Answer;
}

/** A value with more letters than this is a list or a text, which two students do not share by chance. */
const LONGEST_PLAIN_VALUE = 16;
/** These parameters are no part of a solution. They are ignored, so that changing them does not disguise a copy. */
const INCIDENTAL = ["challenge", "view", "pane", "step", STUDENT_NAME];

/** `name` is the one that the hand-in is signed with, and `figures` are those of the exercise's page. */
export function checkOf(column: Column, answer: Answer, name: string, figures: string[]): Check | SlowCheck {
  const slow = (queue: string, answer: Answer): SlowCheck => ({
    key: JSON.stringify([column.page, column.key, answer]),
    queue,
    column,
    answer
  });
  const {code, figure = "", values} = answer;
  if (column.kind === "predict" && (answer.choice || answer.guess?.trim())) return checkPrediction(column, answer);
  if (column.kind === "program" && code) return slow("programs", {code});
  if (column.kind !== "challenge" || !values) return {verdict: isAttempt(answer) ? "damaged" : "missing", details: []};
  if (!figures.includes(figure)) return {verdict: "damaged", details: [say("noSuchWork")]};
  return slow(`${column.page}#${figure}`, {figure, values: stateFor(column, values, name)});
}

/**
 * A student's state as it is judged: of this challenge, under the name on the hand-in, paused, and with the page's
 * code.
 */
export function stateFor(
  {name: challenge}: Column,
  values: Record<string, string>,
  name: string
): Record<string, string> {
  const kept = Object.entries(values).filter(([key]) => key !== PLAY_ON && key !== EDITED_CODE && !key.includes("."));
  return {...Object.fromEntries(kept), challenge, ...(name && STUDENT_NAME in values && {[STUDENT_NAME]: name})};
}

function checkPrediction({choices}: Column, {choice, guess}: Answer): Check {
  if (choices.length === 0 && guess) return {verdict: "toRead", details: [], signature: signatureOfText(guess)};
  const chosen = choices.find(({id}) => id === choice);
  if (!chosen) return {verdict: "damaged", details: [say("choiceGone")]};
  if (!choices.some(({isRight}) => isRight)) return {verdict: "toRead", details: [say("noAnswersHere")]};
  return {verdict: chosen.isRight ? "right" : "wrong", details: []};
}

/** Runs the checks of one queue, one at a time. */
export class Checker {
  private frame?: ChallengeFrame;
  private programs?: Promise<ProgramMarker>;

  constructor(private readonly signal: AbortSignal) {}

  check({column, answer}: SlowCheck): Promise<Check> {
    return column.kind === "program" ? this.checkProgram(column, answer.code!) : this.checkChallenge(column, answer);
  }

  close(): void {
    this.frame?.close();
    void this.programs?.then(
      (programs) => programs.close(),
      () => {}
    );
  }

  private async checkProgram({page, name}: Column, code: string): Promise<Check> {
    const programs = await (this.programs ??= loadEditor().then((editor) => editor.programMarker()));
    this.signal.throwIfAborted();
    const {tokens, copies} = programs.compare(`${page}/${name}`, code);
    const {outcome, passed, total, faults} = await programs.mark(`${page}/${name}`, code);
    return {
      verdict: outcome === "broken" ? "toRead" : outcome,
      details: [...(total > 0 ? [say("passes", {passed, count: total})] : []), ...faults],
      signature: copies === "start" ? undefined : tokens,
      isWorkedAnswer: copies === "answer"
    };
  }

  private async checkChallenge({page}: Column, {figure, values}: Answer): Promise<Check> {
    const entries = Object.entries(values!);
    const signature = signatureOf(entries);
    const result = await (this.frame ??= new ChallengeFrame(page, figure!)).recheck(entries, this.signal);
    if (!result) return {verdict: "endless", details: [say("neverSettled", {seconds: TIMEOUT_SECONDS})], signature};
    const {solved, progress, faults, isWorkedAnswer} = result;
    const verdict = solved ? "right" : faults.length > 0 ? "damaged" : "wrong";
    return {verdict, details: [progress, ...faults].filter(Boolean), signature, isWorkedAnswer};
  }
}

function signatureOf(values: [name: string, text: string][]): string | undefined {
  const freehand = values.filter(([name]) => FREEHAND.includes(name));
  const settings = values.filter(([name]) => !INCIDENTAL.includes(name));
  if (freehand.length > 0) return JSON.stringify(freehand.sort());
  return settings.some(([, text]) => text.length > LONGEST_PLAIN_VALUE) ? JSON.stringify(settings.sort()) : undefined;
}
