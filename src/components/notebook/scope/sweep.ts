import {html} from "htl";
import {counted, formatCount} from "../../draw/words.js";
import {setText, textButton} from "../../kit/buttons.js";
import type {Control} from "../../kit/parameters/control.js";
import {Status, messageOf} from "../../kit/status.js";
import {InputError, quote} from "../../models/input.js";
import {nextTask} from "../tasks.js";
import {csvButton} from "./csv.js";
import {lifetimeOf} from "./lifetime.js";
import {type Grid, type Row, columnsOf, describeTrial, rowsOf, trialsOf} from "./trials.js";

/** In milliseconds: how long to work before the page gets a turn, and how often the cells that use the rows do. */
const [SLICE, UPDATE] = [30, 400];

/** Measures every combination. For `view()`: its value is the rows so far, with their `columns` and `complete`. */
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
  const status: Status = new Status(() => element);
  const element = html<Control<Row[] | undefined>>`<div class="control cell-control sweep">
    ${progress}${count}${cancel}${csvButton(rows, "sweep.csv")}${status.messages}
  </div>`;
  const signal = lifetimeOf(element);

  function showProgress(ending = ""): void {
    progress.value = done;
    setText(count, `${formatCount(done)} of ${counted(trials.length, "trial")}${ending}`);
  }

  function publish(): void {
    element.value = Object.assign([...rows], {columns: columnsOf(rows), complete: done === trials.length});
    element.dispatchEvent(new Event("input"));
  }

  async function run(): Promise<void> {
    let [rested, published] = [-Infinity, performance.now()];
    for (const trial of trials) {
      if (performance.now() - rested > SLICE) {
        showProgress();
        await nextTask();
        rested = performance.now();
      }
      if (cancelled || signal.aborted) return showProgress(", then cancelled");
      try {
        for (const row of rowsOf(trial, await measure({...trial}))) rows.push(row);
      } catch (error) {
        status.fail("trial", `With ${describeTrial(trial)}: ${messageOf(error)}`);
        return showProgress(", then an error");
      }
      done++;
      if (performance.now() - published < UPDATE) continue;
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
