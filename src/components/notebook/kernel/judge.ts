// Compares a student's function with the book's, and says for which arguments they differ.
import {say} from "../../draw/language/say.js";
import {messageOf} from "../../kit/errors.js";
import {isList, quote} from "../../models/input.js";
import {isData} from "./closures.js";
import {Stopped} from "./guard.js";

export type Solution = (...args: unknown[]) => unknown;

export interface Checks {
  /** The function to agree with. The students' edition of an assignment has only its `results`, one for each case. */
  book?: Solution;
  results?: unknown[];
  /** The arguments of each call. */
  cases: unknown[][];
  /** Says whether two results count as equal. By default they must have the same shape, and nearly the same numbers. */
  same?(yours: unknown, books: unknown): boolean;
}

interface Judgement {
  passed: number;
  total: number;
  faults: string[];
  isEndless: boolean;
}

/** The relative tolerance. Two correct ways to compute a number may round differently, but by far less than this. */
const TOLERANCE = 1e-6;
/** A message quotes at most this many items of a list. */
const LONGEST_LIST = 16;

export function judge(
  name: string,
  yours: Solution,
  {book, results, cases, same = isClose}: Checks,
  onCase = (): void => {}
): Judgement {
  const judgement: Judgement = {passed: 0, total: cases.length, faults: [], isEndless: false};
  for (const [index, args] of cases.entries()) {
    // Each function gets arguments of its own, in case it changes them.
    const copies = (): unknown[] => args.map((value) => (isData(value) ? structuredClone(value) : value));
    const call = `${name}(${args.map(sourceOf).join(", ")})`;
    const wanted = results ? results[index] : book!(...copies());
    onCase();
    try {
      const given = yours(...copies());
      if (given !== undefined && same(given, wanted)) judgement.passed++;
      else judgement.faults.push(say("wrongResult", {call, given: sourceOf(given), wanted: sourceOf(wanted)}));
    } catch (error) {
      judgement.isEndless = error instanceof Stopped;
      judgement.faults.push(say(judgement.isEndless ? "callStopped" : "callFailed", {call, cause: messageOf(error)}));
      if (judgement.isEndless) break;
    }
  }
  return judgement;
}

function isClose(given: unknown, wanted: unknown): boolean {
  if (Object.is(given, wanted)) return true;
  if (typeof wanted === "number")
    return (
      typeof given === "number" &&
      Number.isFinite(wanted) &&
      Math.abs(given - wanted) <= TOLERANCE * Math.max(1, Math.abs(wanted))
    );
  if (Object(wanted) !== wanted || Object(given) !== given || isList(given) !== isList(wanted)) return false;
  // What a set, a map or a date holds is not among its properties.
  if (wanted instanceof Set) return given instanceof Set && haveCloseItems([...given], [...wanted]);
  if (wanted instanceof Map) return given instanceof Map && haveCloseItems([...given], [...wanted]);
  if (wanted instanceof Date) return given instanceof Date && Object.is(given.getTime(), wanted.getTime());
  if (given instanceof Set || given instanceof Map || given instanceof Date) return false;
  const parts = Object.entries(wanted as object);
  return (
    parts.length === Object.keys(given as object).length &&
    parts.every(([key, part]) => isClose(Reflect.get(given as object, key), part))
  );
}

/** Whether the items of two lists can be paired off, in any order. */
function haveCloseItems(given: unknown[], wanted: unknown[]): boolean {
  const unpaired = [...given];
  for (const item of wanted) {
    const index = unpaired.findIndex((other) => isClose(other, item));
    if (index < 0) return false;
    unpaired.splice(index, 1);
  }
  return unpaired.length === 0;
}

/** Writes a value as a student would type it. */
function sourceOf(value: unknown): string {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
  if (typeof value === "string") return quote(value);
  if (typeof value === "function") return value.name || "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (!isData(value)) return `a ${value.constructor?.name ?? "value"}`;
  if (value instanceof Set) return `new Set(${sourceOf([...value])})`;
  if (value instanceof Map) return `new Map(${sourceOf([...value])})`;
  if (value instanceof Date) return `new Date(${sourceOf(value.toJSON())})`;
  if (isList(value)) {
    const items = Array.from({length: Math.min(value.length, LONGEST_LIST)}, (_, index) => sourceOf(value[index]));
    return `[${[...items, ...(value.length > LONGEST_LIST ? ["…"] : [])].join(", ")}]`;
  }
  return `{${Object.entries(value)
    .map(([key, part]) => `${key}: ${sourceOf(part)}`)
    .join(", ")}}`;
}
