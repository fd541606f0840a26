import {html} from "htl";
import {counted} from "../../draw/words.js";
import {toCsv} from "../../formats/csv.js";
import {setText, textButton} from "../../kit/buttons.js";
import {saveFile} from "../../kit/downloads.js";
import {messageOf} from "../../kit/errors.js";
import type {Control} from "../../kit/parameters/control.js";
import {Status} from "../../kit/status.js";
import {InputError, formatCount, quote} from "../../models/input.js";
import {nextTask, removalSignal} from "./scheduling.js";
import {type Grid, type Row, columnsOf, describeTrial, rowsOf, trialsOf} from "./trials.js";

/** A sweep works for this many milliseconds before it yields to the browser. */
const TIME_SLICE = 30;
/** The cells that use the rows run again at most once in this many milliseconds. */
const UPDATE_INTERVAL = 400;

/** Measures every combination. Pass it to `view`: its value is the rows so far, with their `columns` and `complete`. */
export function sweep(
  parameters: Grid,
  measure: (trial: Row) => unknown,
  {seeds}: {seeds?: number | ArrayLike<number>} = {}
): Control<Row[] | undefined> {
  const trials = trialsOf(parameters, seeds);
  if (typeof measure !== "function") throw new InputError(`measure is ${quote(measure)}; use a function of one trial`);
  const rows: Row[] = [];
  let done = 0;
  let cancelled = false;

  const progress = html<HTMLProgressElement>`<progress
    aria-label="Trials done"
    max=${trials.length}
    value="0"
  ></progress>`;
  const count = html`<span class="sweep-count"></span>`;
  const cancel = textButton("Cancel", () => (cancelled = true));
  const status = new Status();
  const element = html<Control<Row[] | undefined>>`<div class="control cell-control sweep">
    ${progress}${count}${cancel}${csvButton(rows, "sweep.csv")}${status.messages}
  </div>`;
  const signal = removalSignal(element);

  function showProgress(ending = ""): void {
    progress.value = done;
    setText(count, `${formatCount(done)} of ${counted(trials.length, "trial")}${ending}`);
  }

  function publish(): void {
    element.value = Object.assign([...rows], {columns: columnsOf(rows), complete: done === trials.length});
    element.dispatchEvent(new Event("input"));
  }

  async function run(): Promise<void> {
    let [yielded, published] = [-Infinity, performance.now()];
    for (const trial of trials) {
      if (performance.now() - yielded > TIME_SLICE) {
        showProgress();
        await nextTask();
        yielded = performance.now();
      }
      if (cancelled || signal.aborted) return showProgress(", then cancelled");
      try {
        for (const row of rowsOf(trial, await measure({...trial}))) rows.push(row);
      } catch (error) {
        status.fail("trial", `With ${describeTrial(trial)}: ${messageOf(error)}`);
        return showProgress(", then an error");
      }
      done++;
      if (performance.now() - published < UPDATE_INTERVAL) continue;
      publish();
      published = performance.now();
    }
    showProgress();
  }

  element.ariaBusy = "true";
  void run().then(() => {
    count.role = "status";
    cancel.disabled = true;
    element.ariaBusy = "false";
    publish();
  });
  return element;
}

/** Gives a button that saves the rows as they are when it is pressed. */
export function csvButton(rows: readonly Row[], name = "table.csv"): HTMLElement {
  if (!Array.isArray(rows)) throw new InputError(`rows is ${quote(rows)}; use a list of objects`);
  const plain = (value: unknown): unknown => (value instanceof Date ? value.toJSON() : value);
  const save = (): void => {
    const columns = columnsOf(rows);
    saveFile(name, toCsv({columns, rows: rows.map((row) => columns.map((column) => plain(row[column])))}));
  };
  return html`<span class="control cell-control">${textButton("Download CSV", save)}</span>`;
}
