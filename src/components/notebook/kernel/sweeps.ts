// What the sandbox adds to a sweep: workers for its trials, and a cache of those that are finished.
import {jobsOf} from "../../kit/work/jobs.js";
import {Thread} from "../../kit/work/thread.js";
import type {Send, Trials} from "../sandbox/messages.js";
import type {TrialSupport} from "../scope/experiment.js";
import type {Row} from "../scope/trials.js";
import {Describer, isData} from "./closures.js";

const jobs = jobsOf(() => import("./trial-jobs.js"));

/** Finished trials are sent to the page together, this many milliseconds after the first of them. */
const SENDING_DELAY = 200;

export function trialSupport(stored: Trials, send: Send): TrialSupport {
  return (plan) => {
    const measure = new Describer(plan.measure);
    const {root, closures, obstacle} = new Describer(plan);
    const sweep = measure.fingerprint;
    if (!stored.has(sweep)) stored.set(sweep, new Map());
    const finished = stored.get(sweep)!;
    const unsent: [string, unknown][] = [];

    const parts = new Map<unknown, string | null>();
    const keyOfPart = (value: unknown): string | null => {
      if (Object(value) !== value) return `${typeof value} ${String(value)}`;
      if (!parts.has(value)) {
        const described = new Describer(value);
        parts.set(value, described.isTraceable ? described.fingerprint : null);
      }
      return parts.get(value)!;
    };
    /** A trial gets no key, and so is not stored, if its code or values could change without changing the key. */
    const keyOf = (trial: Row): string | undefined => {
      const entries = Object.entries(trial).map(([name, value]) => [name, keyOfPart(value)]);
      return measure.isTraceable && entries.every(([, key]) => key) ? JSON.stringify(entries.sort()) : undefined;
    };

    return {
      obstacle,
      recall: (trial) => (finished.size > 0 ? finished.get(keyOf(trial)!) : undefined),
      keep(trial, measured) {
        const key = keyOf(trial);
        if (key === undefined || !isData(measured)) return;
        finished.set(key, structuredClone(measured));
        if (unsent.push([key, finished.get(key)]) > 1) return;
        setTimeout(() => send({kind: "trials", sweep, results: unsent.splice(0)}), SENDING_DELAY);
      },
      forget() {
        finished.clear();
        unsent.length = 0;
        send({kind: "trials", sweep});
      },
      async startWorker(signal) {
        const thread = new Thread();
        signal.addEventListener("abort", () => thread.stop());
        await thread.run(jobs.prepare({root, closures}));
        return (indices) => thread.run(jobs.run(indices));
      }
    };
  };
}
