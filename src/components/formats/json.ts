// JSON, and sequences of it.
import {InputError} from "../models/input.js";

export type Fields = Record<string, unknown>;

/** Finding the place of a syntax error builds a tree of the whole text. */
const LONGEST_DIAGNOSED = 5_000_000;
/** Python writes these for a missing number, though JSON has no such words. A string is matched so as to skip it. */
const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\b(?:NaN|Infinity)\b/g;
/** Starts each value of a JSON text sequence (RFC 7464). */
const RECORD_SEPARATOR = "\x1e";

/** Gives a list of the values if the text is a sequence of them. */
export async function parseJson(given: string, name: string): Promise<unknown> {
  const hasNaN = given.includes("NaN") || given.includes("Infinity");
  const text = hasNaN ? given.replace(STRING_OR_NAN, (_, string = "null") => string) : given;
  try {
    return JSON.parse(text);
  } catch (error) {
    const values = parseSequence(text, name);
    if (values) return values;
    throw notJson(name, await lineOfError(text), error as Error);
  }
}

function notJson(name: string, line: number | undefined, {message}: Error): InputError {
  return new InputError(
    `${name}${line ? `, line ${line}` : ""}: this is not valid JSON (${message.replace(/\s+/g, " ")})`
  );
}

/** Reads one value from each line or record, if the first is a whole one. */
function parseSequence(text: string, name: string): unknown[] | undefined {
  const separator = text.includes(RECORD_SEPARATOR) ? RECORD_SEPARATOR : "\n";
  const values: unknown[] = [];
  const parts = text.split(separator);
  for (const [index, part] of parts.entries()) {
    try {
      if (part.trim()) values.push(JSON.parse(part));
    } catch (error) {
      if (values.length === 0 && separator === "\n") return undefined;
      throw notJson(name, [...parts.slice(0, index), ""].join(separator).split("\n").length, error as Error);
    }
  }
  return values;
}

/** JSON.parse does not say on which line it failed. */
async function lineOfError(text: string): Promise<number | undefined> {
  if (text.length > LONGEST_DIAGNOSED) return undefined;
  const {parse: diagnose} = await import("@humanwhocodes/momoa");
  try {
    diagnose(text.trimEnd());
  } catch (located) {
    return (located as {line?: number}).line;
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
