// What a student has done on one page. docs/assignments.md describes the format.

export type Kind = "predict" | "challenge" | "program";

/** The place on a page where its work is handed in, and the key under which a link holds that work. */
export const HAND_IN_ANCHOR = "your-work";
export const HAND_IN_KEY = `${HAND_IN_ANCHOR}.hand-in`;

/** The most characters in an answer, and in a student's name. */
export const LONGEST_TEXT = 20_000;
export const LONGEST_NAME = 200;

/** An answer does not say whether it is right, since whoever opens it checks it again. */
export interface Answer {
  /** The id of a prediction's choice. */
  choice?: string;
  /** A prediction in the student's own words. */
  guess?: string;
  /** The figure in which a challenge was attempted, and its parameters as a link has them. */
  figure?: string;
  values?: Record<string, string>;
  code?: string;
  explanation?: string;
}

export interface HandIn {
  /** Such as "week-1/intro". */
  page: string;
  name: string;
  /** By the keys of the exercises, such as "predict-2" and "challenge-lost-site". */
  answers: Record<string, Answer>;
}

/** Whether there is more to an answer than an explanation. */
export function isAttempt(answer: Answer = {}): boolean {
  return Boolean(answer.choice || answer.guess?.trim() || answer.values || answer.code);
}
