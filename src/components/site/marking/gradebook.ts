// The marks as a table for a gradebook or a spreadsheet.
import {say} from "../../draw/language/say.js";
import {toCsv, uniqueNames} from "../../formats/csv.js";
import {flagsOf} from "./copies.js";
import {type Column, type Student, answerOf, needsManualMarking, pointsOf, scoreOf, overallVerdict} from "./marks.js";

export function gradebookOf(students: Student[], columns: Column[]): string {
  const fields = [...new Set(students.flatMap(({fields}) => Object.keys(fields)))];
  const written = columns.flatMap((column) =>
    (["guess", "explanation"] as const)
      .filter((field) => students.some((student) => answerOf(student, column)[field]))
      .map((field) => ({column, field}))
  );
  const headings = [
    // A platform finds its own columns by their headings, so those come first and are never renamed.
    ...fields,
    say("student"),
    say("score"),
    say("outOf"),
    ...columns.map(({title}) => title),
    say("notes"),
    ...written.map(({column, field}) => `${column.title}: ${say(field === "guess" ? "prediction" : "explanation")}`)
  ];
  const rows = students.map((student) => [
    ...fields.map((field) => student.fields[field] ?? ""),
    student.name,
    scoreOf(student) ?? "",
    columns.length,
    ...columns.map((column) => (needsManualMarking(student) ? "" : (pointsOf(student.marks.get(column)!) ?? ""))),
    notesOf(student).join(" "),
    ...written.map(({column, field}) => answerOf(student, column)[field] ?? "")
  ]);
  return toCsv({columns: uniqueNames(headings), rows});
}

function notesOf(student: Student): string[] {
  const overall = overallVerdict(student);
  const onExercises = [...student.marks].flatMap(([{title}, mark]) => {
    const isPlain = ["right", "wrong", "missing"].includes(mark.verdict);
    const verdict =
      mark.ruling !== undefined ? [say("overruled")] : isPlain ? [] : [`${say(`${mark.verdict}Verdict`)}.`];
    return [...verdict, ...flagsOf(mark)].map((note) => `${title}: ${note}`);
  });
  return [
    ...(overall ? [`${say(`${overall}Verdict`)}.`] : []),
    ...student.damage.map((cause) => say("unreadable", {cause})),
    ...student.notes,
    ...(overall ? [] : onExercises)
  ];
}
