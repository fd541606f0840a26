// Gathers submissions into a row for each student.
import {say} from "../../draw/language/say.js";
import type {Submission} from "../../formats/hand-in/submissions.js";
import type {HandIn} from "../../formats/hand-in/work.js";
import {STUDENT_NAME, isSameName, wordsOfName} from "../../kit/student.js";
import type {Student} from "./marks.js";

/**
 * What one student sent in several links or files is put together. Two different answers to one exercise get a row each,
 * since they may be two attempts or two people, and nothing here can tell which should count.
 */
export function rosterOf(submissions: Submission[]): Student[] {
  const rows = new Map<string, Student[]>();
  for (const {source, sender, findings} of submissions) {
    const handIns = findings.flatMap((finding) => (finding.kind === "work" ? finding.handIn : []));
    const signed = handIns.flatMap(namesIn)[0];
    const name = sender?.name ?? signed ?? source;
    const identity = JSON.stringify(
      sender || signed ? [wordsOfName(name), Object.values(sender?.fields ?? {})] : source
    );
    if (!rows.has(identity)) rows.set(identity, []);
    const own = rows.get(identity)!;
    const rowFor = (handIn?: HandIn): Student => {
      const fitting = own.find((row) => !handIn || !row.handIns.some((other) => contradicts(other, handIn)));
      const row: Student = fitting ?? {
        name,
        fields: sender?.fields ?? {},
        sources: [],
        handIns: [],
        damage: [],
        otherLinks: [],
        notes: [],
        marks: new Map()
      };
      if (!fitting) own.push(row);
      if (!row.sources.includes(source)) row.sources.push(source);
      return row;
    };
    if (findings.length === 0) rowFor();
    for (const finding of findings) {
      if (finding.kind === "work") add(rowFor(finding.handIn), finding.handIn);
      else if (finding.kind === "damaged") rowFor().damage.push(finding.cause);
      else rowFor().otherLinks.push(finding.address);
    }
  }
  for (const own of rows.values())
    if (own.length > 1)
      own.forEach(({notes}, index) => notes.push(say("oneOfSeveral", {number: index + 1, count: own.length})));
  const students = [...rows.values()].flat();
  noteNames(students);
  return students;
}

function contradicts(a: HandIn, b: HandIn): boolean {
  const differs = (key: string): boolean =>
    Object.hasOwn(b.answers, key) && JSON.stringify(a.answers[key]) !== JSON.stringify(b.answers[key]);
  return (
    a.page === b.page &&
    (Object.keys(a.answers).some(differs) || Boolean(a.name && b.name && !isSameName(a.name, b.name)))
  );
}

function add({handIns}: Student, handIn: HandIn): void {
  const earlier = handIns.find(({page}) => page === handIn.page);
  if (!earlier) return void handIns.push({...handIn});
  earlier.name ||= handIn.name;
  earlier.answers = {...earlier.answers, ...handIn.answers};
}

/** A link to a single challenge is not signed, so the name that gave the challenge its seed is used. */
function namesIn({name, answers}: HandIn): string[] {
  return name ? [name] : Object.values(answers).flatMap(({values}) => values?.[STUDENT_NAME]?.slice(0, 200) || []);
}

/** A personal challenge can be copied together with the name that it fits, so the teacher is shown such names. */
function noteNames(students: Student[]): void {
  const signers = new Map<string, Set<Student>>();
  const signatures = students.map((student) => [...new Set(student.handIns.flatMap(namesIn))]);
  const signersOf = (name: string): Set<Student> => {
    const key = String(wordsOfName(name));
    if (!signers.has(key)) signers.set(key, new Set());
    return signers.get(key)!;
  };
  students.forEach((student, index) => signatures[index].forEach((name) => signersOf(name).add(student)));
  students.forEach((student, index) => {
    for (const name of signatures[index]) {
      if (!isPartOf(name, student.name) && !isPartOf(student.name, name)) student.notes.push(say("signedAs", {name}));
      const others = [...signersOf(name)].filter((other) => other.name !== student.name);
      if (others.length > 0) student.notes.push(say("nameShared", {name, students: listOf(others)}));
    }
  });
}

/** A platform may leave out a middle name, or run the words together. */
function isPartOf(part: string, whole: string): boolean {
  return wordsOfName(part).every((word) => wordsOfName(whole).join(" ").includes(word));
}

const MOST_LISTED = 5;

export function listOf(students: Student[]): string {
  const names = students
    .slice(0, MOST_LISTED)
    .map(({name}) => name)
    .join("; ");
  return students.length > MOST_LISTED ? say("andMore", {names, count: students.length - MOST_LISTED}) : names;
}
