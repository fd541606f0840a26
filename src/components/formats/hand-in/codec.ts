// A hand-in as a file, which is JSON, and in a link, which holds the same JSON packed.
import {InputError, checkObject, quote} from "../../models/input.js";
import {MEGABYTE, readVersioned} from "../file.js";
import {packText, unpackText} from "../packed.js";
import {Overflow} from "../unpack.js";
import {type Answer, type HandIn, LONGEST_NAME} from "./work.js";

export const HAND_IN_FORMAT = "cellwork-hand-in";
export const MAX_HAND_IN_BYTES = MEGABYTE;

const FORMAT = {kind: "a hand-in", format: HAND_IN_FORMAT, version: 1};
const TEXTS = ["choice", "guess", "figure", "code", "explanation"] as const;

export function writeHandIn(handIn: HandIn, indent?: number): string {
  const json = JSON.stringify({format: FORMAT.format, version: FORMAT.version, ...checked(handIn)}, null, indent);
  checkSize(new TextEncoder().encode(json).length, "this work");
  return json;
}

export function readHandIn(text: string, name: string): HandIn {
  checkSize(text.length, name);
  let file: HandIn & {format?: unknown};
  try {
    file = JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${name} is damaged or cut short`, {cause});
  }
  return readVersioned(file, name, FORMAT, () => checked(file));
}

export function packHandIn(handIn: HandIn): Promise<string> {
  return packText(writeHandIn(handIn));
}

export function unpackHandIn(packed: string): HandIn {
  return readHandIn(unpackFromLink(packed), "the link");
}

export function unpackFromLink(packed: string): string {
  try {
    return unpackText(packed, MAX_HAND_IN_BYTES);
  } catch (cause) {
    if (cause instanceof Overflow) checkSize(Infinity, "the work in the link");
    throw new InputError("the link is damaged or cut short", {cause});
  }
}

function checkSize(size: number, name: string): void {
  if (size > MAX_HAND_IN_BYTES) throw new InputError(`${name} is over 1 MB, which is the limit for a hand-in`);
}

function checkText(field: string, text: unknown): string {
  if (typeof text !== "string") throw new InputError(`${field} is ${quote(text)}; use text`);
  return text;
}

/** Gives a copy with only the fields of the format, so that a mark that someone has added is never written or read. */
function checked({page, name, answers}: HandIn): HandIn {
  const entries = Object.entries(checkObject("answers", answers, '{"predict-1": {"guess": "…"}}'));
  return {
    page: checkText("page", page),
    name: checkText("name", name).trim().slice(0, LONGEST_NAME),
    answers: Object.fromEntries(entries.map(([key, answer]) => [key, checkedAnswer(answer, quote(key))]))
  };
}

function checkedAnswer(answer: Answer, key: string): Answer {
  const {values} = checkObject(`the answer ${key}`, answer, '{"guess": "…"}');
  const copy: Answer = {};
  for (const field of TEXTS) if (answer[field]) copy[field] = checkText(`the ${field} of ${key}`, answer[field]);
  if (values === undefined) return copy;
  const entries = Object.entries(checkObject(`the values of ${key}`, values, '{"count": "10"}'));
  for (const [name, text] of entries) checkText(`the value ${quote(name)} of ${key}`, text);
  return {...copy, values: Object.fromEntries(entries)};
}
