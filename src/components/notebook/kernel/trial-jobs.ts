// The worker's side of a sweep. It builds the reader's `measure` again from its description, and runs trials.
import {serialize} from "ohash";
import {say} from "../../draw/language/say.js";
import type {Plan} from "../scope/experiment.js";
import {nextTask} from "../scope/scheduling.js";
import {type Row, trialsOf} from "../scope/trials.js";
import {type Description, type Packed, isData} from "./closures.js";
import {Guard, TaskTimer} from "./guard.js";
import {GUARD, instrument} from "./instrument.js";
import {load} from "./modules.js";

const timer = new TaskTimer({now: () => performance.now(), nextTask});
let measure: Plan["measure"];
let trials: Row[];
/** Throws if the trials have changed the worker's copies of the notebook's values. It is made again for each sweep. */
let checkUnchanged: (() => void) | undefined;

export async function prepare({root, closures}: Description): Promise<void> {
  const made = closures.map(({code, names}) => {
    const list = Object.keys(names);
    // The names are set afterward, because two functions may use each other.
    const guarded = instrument(`() => {${list.map((name) => `let ${name};`).join("")}
      return [${code}, (__values) => {[${list}] = __values}]}`);
    const make = (0, eval)(`"use strict"; (${GUARD}) => ${guarded.code}`);
    return make(new Guard(guarded.checkpoints, timer))() as [unknown, (values: unknown[]) => void];
  });
  const unpack = async (packed: Packed): Promise<unknown> => {
    if ("data" in packed) return packed.data;
    if ("module" in packed) return load(packed.module, packed.name);
    if ("closure" in packed) return made[packed.closure][0];
    const {entries, isList} = packed as Extract<Packed, {entries: unknown}>;
    const parts = await Promise.all(entries.map(async ([key, part]) => [key, await unpack(part)]));
    return Object.assign(isList ? [] : {}, Object.fromEntries(parts));
  };
  for (const [index, {names}] of closures.entries())
    made[index][1](await Promise.all(Object.values(names).map(unpack)));
  const plan = (await unpack(root)) as Plan;
  [measure, trials] = [plan.measure, trialsOf(plan.parameters, plan.seeds)];

  const before = serialize(closures);
  checkUnchanged = () => {
    if (serialize(closures) !== before) throw new Error(say("trialChangesValue"));
  };
}

/** Gives what each of these trials measured. */
export async function run(indices: number[]): Promise<unknown[]> {
  const results = [];
  for (const index of indices) {
    timer.progress();
    const measured = await measure({...trials[index]});
    if (!isData(measured)) throw new Error(say("trialResultNotCopied"));
    // Typed arrays in a job's result are transferred, and `measure` may still need them. So a copy is sent.
    results.push(structuredClone(measured));
  }
  // Only the first batch is checked, because comparing large values is slow. Most such changes show at once.
  checkUnchanged?.();
  checkUnchanged = undefined;
  return results;
}
