// Finds the students whose work is identical. That does not prove copying, so it changes no mark.
import {say} from "../../draw/language/say.js";
import {type Column, type Mark, type Student, answerOf} from "./marks.js";
import {listOf} from "./roster.js";

/** Text with fewer letters than this is not compared, because two students may well write the same few words. */
const SHORTEST_COMPARED_TEXT = 40;

export function signatureOfText(text = ""): string | undefined {
  const words =
    text
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(" ") ?? "";
  return words.length >= SHORTEST_COMPARED_TEXT ? words : undefined;
}

export function findCopies(students: Student[], columns: Column[]): void {
  for (const column of columns) {
    const flag = (
      field: "sameSolution" | "sameExplanation",
      signatureOf: (student: Student) => string | undefined
    ): void => {
      const groups = new Map<string, Student[]>();
      for (const student of students) {
        const signature = signatureOf(student);
        if (signature === undefined) continue;
        if (!groups.has(signature)) groups.set(signature, []);
        groups.get(signature)!.push(student);
      }
      for (const group of groups.values())
        for (const student of group) student.marks.get(column)![field] = group.filter((other) => other !== student);
    };
    flag("sameSolution", (student) => student.marks.get(column)!.signature);
    flag("sameExplanation", (student) => signatureOfText(answerOf(student, column).explanation));
  }
}

/** Gives a sentence for each sign that the work may be a copy. */
export function flagsOf({isWorkedAnswer, sameSolution, sameExplanation}: Mark): string[] {
  return [
    ...(isWorkedAnswer ? [say("sameAsAnswer")] : []),
    ...(sameSolution.length > 0 ? [say("sameSolution", {students: listOf(sameSolution)})] : []),
    ...(sameExplanation.length > 0 ? [say("sameExplanation", {students: listOf(sameExplanation)})] : [])
  ];
}
