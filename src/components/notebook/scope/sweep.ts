import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {toCsv} from "../../formats/csv.js";
import {setText, textButton} from "../../kit/buttons.js";
import {saveFile} from "../../kit/downloads.js";
import {messageOf} from "../../kit/errors.js";
import type {Control} from "../../kit/parameters/control.js";
import {Status} from "../../kit/status.js";
import {InputError, checkNumber, quote} from "../../models/input.js";
import {Experiment} from "./experiment.js";
import {removalSignal} from "./scheduling.js";
import {type Grid, type Row, columnsOf} from "./trials.js";

/** The cells that use the rows run again at most once in this many milliseconds. */
const UPDATE_INTERVAL = 400;

/** Options for {@link sweep}. */
interface SweepOptions {
  /** Adds the parameter `seed`: a count of seeds from 1, or a list of them. */
  seeds?: number | ArrayLike<number>;
  /** The most workers to use. It defaults to the number of cores. Give 1 for trials that time themselves. */
  workers?: number;
}

/**
 * Measures every combination of the parameters that are lists. Pass it to `view`: its value is the rows so far, with
 * their `columns` and `complete`. In the notebook the trials run in workers, and finished ones are kept.
 *
 * ```js
 * const rows = view(sweep({count: [100, 1000]}, ({count, seed}) => meanOf(gapsOf(count, seed)), {seeds: 10}));
 * ```
 */
export function sweep(
  parameters: Grid,
  // A trial's members have whatever types the parameters do.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  measure: (trial: any) => unknown,
  {seeds, workers}: SweepOptions = {}
): Control<Row[] | undefined> {
  if (typeof measure !== "function") throw new InputError(`measure is ${quote(measure)}; use a function of one trial`);
  if (workers !== undefined) checkNumber("workers", workers, {min: 0, max: 256, whole: true});
  let published = performance.now();
  const experiment = new Experiment({parameters, measure, seeds}, workers, () => {
    showProgress();
    if (performance.now() - published > UPDATE_INTERVAL) publish();
  });
  const total = experiment.trials.length;
  let running: AbortController | undefined;

  const progress = html<HTMLProgressElement>`<progress aria-label=${say("trialsDone")} max=${total}></progress>`;
  const count = html`<span class="sweep-count"></span>`;
  const toggle = textButton("", () => {
    if (running) return running.abort();
    if (experiment.isComplete) experiment.forget();
    void run();
  });
  const download = textButton(say("downloadCsv"), () => saveRows(experiment.rows, "sweep.csv"));
  const status = new Status();
  const element = html<Control<Row[] | undefined>>`<div class="control cell-control sweep">
    ${progress}${count}${toggle}${download}${status.messages}
  </div>`;
  removalSignal(element).addEventListener("abort", () => running?.abort());

  function showProgress(ending = ""): void {
    const {done, recalled, workers, obstacle} = experiment;
    const place = running && workers > 0 ? `, ${say("onWorkers", {count: workers})}` : "";
    const kept = recalled > 0 ? ` ${say("keptTrials", {count: recalled})}` : "";
    progress.value = done;
    setText(count, say("trialsOf", {done, count: total}) + kept + place + ending);
    setText(toggle, running ? say("pause") : experiment.isComplete ? say("runAgain") : say("resume"));
    const isSlowed = obstacle && running && !ending;
    status.notify("thread", isSlowed ? [say("notInWorkers", {cause: obstacle!})] : []);
  }

  function publish(): void {
    const {rows, isComplete} = experiment;
    element.value = Object.assign(rows, {columns: columnsOf(rows), complete: isComplete});
    element.dispatchEvent(new Event("input"));
    published = performance.now();
  }

  async function run(): Promise<void> {
    running = new AbortController();
    element.ariaBusy = "true";
    count.role = null;
    status.succeed("trial");
    showProgress();
    const ending = await experiment.run(running.signal).then(
      () => (experiment.isComplete ? "" : `, ${say("thenPaused")}`),
      (error) => (status.fail("trial", messageOf(error)), `, ${say("thenError")}`)
    );
    running = undefined;
    element.ariaBusy = "false";
    count.role = "status";
    showProgress(ending);
    publish();
  }

  void run();
  return element;
}

/** Gives a button that saves the rows as they are when it is pressed. */
export function csvButton(rows: readonly Row[], name = "table.csv"): HTMLElement {
  if (!Array.isArray(rows)) throw new InputError(`rows is ${quote(rows)}; use a list of objects`);
  return html`<span class="control cell-control">${textButton(say("downloadCsv"), () => saveRows(rows, name))}</span>`;
}

function saveRows(rows: readonly Row[], name: string): void {
  const plain = (value: unknown): unknown => (value instanceof Date ? value.toJSON() : value);
  const columns = columnsOf(rows);
  saveFile(name, toCsv({columns, rows: rows.map((row) => columns.map((column) => plain(row[column])))}));
}
