// What marking knows of a class: a row for each student, a column for each exercise, and a mark where they cross.
import type {Answer, HandIn, Kind} from "../../formats/hand-in/work.js";

/** One exercise of one page. */
export interface Column {
  page: string;
  key: string;
  kind: Kind;
  name: string;
  /** The id of its element, such as "exercise-3". */
  anchor: string;
  /** Such as "3. Challenge". With several pages in the table, the page's title comes first. */
  title: string;
  question: string;
  /** None is right in the students' edition of an assignment. */
  choices: {id: string; text: string; isRight: boolean}[];
}

/** "toRead" is for what only a person can judge, and "unmarked" for what has not been checked yet. */
export type Verdict = "right" | "wrong" | "toRead" | "missing" | "damaged" | "endless" | "unmarked";

export interface Check {
  verdict: Verdict;
  /** Sentences on how it was reached. */
  details: string[];
  /** Solutions with the same signature are identical. A solution that students could share by chance has none. */
  signature?: string;
  isWorkedAnswer?: boolean;
}

export interface Mark extends Check {
  /** Whether it counts as right, if the teacher has decided that. */
  ruling?: boolean;
  /** The other students who have the same solution, and the same explanation. */
  sameSolution: Student[];
  sameExplanation: Student[];
}

export interface Student {
  name: string;
  /** What a gradebook knows them by, under the platform's own headings. */
  fields: Record<string, string>;
  /** Where their work was found. */
  sources: string[];
  /** One for each page. */
  handIns: HandIn[];
  /** Why some of what they sent could not be read. */
  damage: string[];
  /** The addresses of their links that hold no exercise. */
  otherLinks: string[];
  /** Sentences for the teacher, such as that the work is signed with another name. */
  notes: string[];
  marks: Map<Column, Mark>;
}

export function handInOf({handIns}: Student, {page}: Column): HandIn | undefined {
  return handIns.find((handIn) => handIn.page === page);
}

export function answerOf(student: Student, column: Column): Answer {
  return handInOf(student, column)?.answers[column.key] ?? {};
}

/** Gives 1 or 0. It gives undefined while the teacher has yet to decide, so that no gradebook records a 0. */
export function pointsOf({ruling, verdict}: Mark): number | undefined {
  if (ruling !== undefined) return Number(ruling);
  return verdict === "right" ? 1 : ["wrong", "missing", "endless"].includes(verdict) ? 0 : undefined;
}

/** The verdict on a submission that has no exercise in it. */
export function overallVerdict({handIns, damage, otherLinks}: Student): "damaged" | "toRead" | "empty" | undefined {
  if (handIns.some(({answers}) => Object.values(answers).some((answer) => Object.keys(answer).length > 0)))
    return undefined;
  return damage.length > 0 ? "damaged" : otherLinks.length > 0 ? "toRead" : "empty";
}

export function needsManualMarking(student: Student): boolean {
  return ["damaged", "toRead"].includes(overallVerdict(student) ?? "");
}

/** Work that could not be read, or has not all been checked, has no score. */
export function scoreOf(student: Student): number | undefined {
  const marks = [...student.marks.values()];
  if (marks.some(({verdict}) => verdict === "unmarked") || needsManualMarking(student)) return undefined;
  return marks.reduce((score, mark) => score + (pointsOf(mark) ?? 0), 0);
}
