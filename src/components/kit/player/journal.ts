// Where a simulation has got to depends on every setting that it has had, not only on the present ones. The journal
// keeps the earlier values, so that a link can replay a run that was steered while it played.
import {InputError} from "../../models/input.js";
import type {Codec} from "../parameters/codecs.js";
import type {Settings} from "../work/executor.js";

/** At a step, some settings changed; these are the values that they had before. Entries are in order of step. */
export type Journal = readonly (readonly [step: number, before: Settings])[];

export function sameValue(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A change made after scrubbing back starts a new future, so the entries for the old one go. */
export function record(whole: Journal, step: number, present: Settings, after: Settings): Journal {
  if (sameValue(present, after)) return whole;
  const before = settingsAt(whole, step, present);
  const journal = whole.filter(([changedAt]) => changedAt <= step);
  const changed = Object.fromEntries(Object.entries(before).filter(([name, value]) => !sameValue(value, after[name])));
  if (Object.keys(changed).length === 0) return journal;
  const last = journal.at(-1);
  return last?.[0] === step ? journal.with(-1, [step, {...changed, ...last[1]}]) : [...journal, [step, changed]];
}

/** The settings with which to leave a step. */
export function settingsAt(journal: Journal, step: number, present: Settings): Settings {
  return journal.reduceRight(
    (settings, [until, before]) => (until > step ? {...settings, ...before} : settings),
    present
  );
}

export function nextChange(journal: Journal, step: number): number {
  return journal.find(([until]) => until > step)?.[0] ?? Infinity;
}

export const journalCodec: Codec<Journal> = {
  encode: (journal) => JSON.stringify(journal),
  decode(text, field) {
    let journal: unknown;
    try {
      journal = JSON.parse(text);
    } catch {
      // Refused below, like any other value that is no journal.
    }
    const isEntry = (entry: unknown, i: number, all: Journal): boolean =>
      Array.isArray(entry) &&
      Number.isInteger(entry[0]) &&
      entry[0] > (all[i - 1]?.[0] ?? 0) &&
      entry[1]?.constructor === Object;
    if (Array.isArray(journal) && journal.every(isEntry)) return journal as Journal;
    throw new InputError(`${field} is damaged or cut short`);
  }
};
