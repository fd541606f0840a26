// A challenge can take its seed from the student's name, so that a friend's solution does not fit.
import {scramble} from "../models/random.js";

/** The parameter that holds the name. The hyphen keeps it apart from any that an author can declare. */
export const STUDENT_NAME = "student-name";

/** The words of a name, with no case, accents or order, so that a class list's "Family, Given" is the same name. */
export function wordsOfName(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return (plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).sort();
}

export function isSameName(a: string, b: string): boolean {
  return String(wordsOfName(a)) === String(wordsOfName(b));
}

/** Marking works out this seed again, so the seed for a name must never change. */
export function seedOfName(name: string): number {
  let hash = 0;
  for (const letter of wordsOfName(name).join(" ")) hash = scramble(hash + letter.codePointAt(0)!);
  return hash % 1_000_000;
}
