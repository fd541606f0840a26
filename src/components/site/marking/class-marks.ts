// The marks of a whole class. The quick ones are given at once, and the slow ones as their checks finish.
import {say} from "../../draw/language/say.js";
import type {Submission} from "../../formats/hand-in/submissions.js";
import {Checker, type SlowCheck, checkOf} from "./checks.js";
import {type PageOutline, outlineOf} from "./columns.js";
import {findCopies} from "./copies.js";
import {type Check, type Column, type Mark, type Student, answerOf, handInOf} from "./marks.js";
import {rosterOf} from "./roster.js";

/** A figure mostly waits for its next frame, so a few queues can share two cores. Each holds a chapter in memory. */
const QUEUES_AT_ONCE = 4;

export class ClassMarks {
  readonly students: Student[];
  readonly columns: Column[];
  /** The checks that are yet to finish, with the marks that wait for each. */
  private readonly waiting = new Map<string, {check: SlowCheck; marks: Mark[]}>();

  /** `known` has the results of earlier checks, so that adding a late hand-in costs only its own. */
  static async of(submissions: Submission[], pages: string[], known: Map<string, Check>): Promise<ClassMarks> {
    const works = submissions.flatMap(({findings}) => findings.filter((finding) => finding.kind === "work"));
    const named = pages.filter((page) => works.some(({handIn}) => handIn.page === page));
    const outlines = new Map(await Promise.all(named.map(async (page) => [page, await outlineOf(page)] as const)));
    // Links to single exercises must not be scored out of the whole page.
    const isSet = ({page, key}: Column): boolean =>
      works.some(({handIn, isWhole}) => handIn.page === page && (isWhole || key in handIn.answers));
    return new ClassMarks(rosterOf(submissions), outlines, isSet, known);
  }

  private constructor(
    students: Student[],
    outlines: Map<string, PageOutline>,
    isSet: (column: Column) => boolean,
    private readonly known: Map<string, Check>
  ) {
    this.students = students;
    this.columns = [...outlines.values()].flatMap(({title, columns}) =>
      columns
        .filter(isSet)
        .map((column) => (outlines.size > 1 ? {...column, title: `${title}, ${column.title}`} : column))
    );
    for (const student of students) {
      removeUnknownWork(student, outlines);
      for (const column of this.columns)
        student.marks.set(column, this.markFor(student, column, outlines.get(column.page)!));
    }
    findCopies(students, this.columns);
  }

  get isComplete(): boolean {
    return this.waiting.size === 0;
  }

  /** How many students have all their marks. */
  get finished(): number {
    return this.students.filter(({marks}) => [...marks.values()].every(({verdict}) => verdict !== "unmarked")).length;
  }

  /** It may be called again after the signal has stopped it. */
  async run(signal: AbortSignal, onProgress: () => void): Promise<void> {
    const queues = [...new Set([...this.waiting.values()].map(({check}) => check.queue))];
    const work = async (): Promise<void> => {
      while (queues.length > 0 && !signal.aborted) await this.runQueue(queues.shift()!, signal, onProgress);
    };
    await Promise.all(Array.from({length: QUEUES_AT_ONCE}, work));
  }

  private async runQueue(queue: string, signal: AbortSignal, onProgress: () => void): Promise<void> {
    const checker = new Checker(signal);
    const aborted = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
    try {
      for (const [key, {check, marks}] of this.waiting) {
        if (check.queue !== queue) continue;
        const result = await Promise.race([checker.check(check), aborted]);
        if (signal.aborted) return;
        this.known.set(key, result!);
        this.waiting.delete(key);
        for (const mark of marks) Object.assign(mark, result);
        findCopies(this.students, [check.column]);
        onProgress();
      }
    } finally {
      checker.close();
    }
  }

  private markFor(student: Student, column: Column, {figures}: PageOutline): Mark {
    const check = checkOf(column, answerOf(student, column), handInOf(student, column)?.name ?? "", figures);
    const mark: Mark = {verdict: "unmarked", details: [], sameSolution: [], sameExplanation: []};
    if (!("queue" in check)) {
      // What is missing may have been in the part that could not be read.
      const isLost = check.verdict === "missing" && student.damage.length > 0;
      return {...mark, ...check, ...(isLost && {verdict: "damaged"})};
    }
    if (this.known.has(check.key)) return {...mark, ...this.known.get(check.key)};
    if (!this.waiting.has(check.key)) this.waiting.set(check.key, {check, marks: []});
    this.waiting.get(check.key)!.marks.push(mark);
    return mark;
  }
}

/** Takes out any work for a page or an exercise that this site lacks, and leaves a note for the teacher. */
function removeUnknownWork(student: Student, outlines: Map<string, PageOutline>): void {
  for (const handIn of student.handIns) {
    const {page, answers} = handIn;
    const keys = outlines.get(page)?.columns.map(({key}) => key);
    const strays = Object.keys(answers).filter((key) => !keys?.includes(key));
    if (!keys) student.damage.push(say("noSuchPage", {page: page.slice(0, 60)}));
    else if (strays.length > 0) student.damage.push(say("noSuchExercise", {keys: strays.join(", ").slice(0, 200)}));
    handIn.answers = Object.fromEntries(Object.entries(answers).filter(([key]) => keys?.includes(key)));
  }
}
