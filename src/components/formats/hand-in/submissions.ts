// Sorts what a teacher pastes or drops into submissions, each from one student. docs/assignments.md lists the layouts.
import Papa from "papaparse";
import {InputError, formatCount} from "../../models/input.js";
import {DELIMITER_HINT} from "../csv.js";
import {MEGABYTE, checkFile, decode, decodeText} from "../file.js";
import {kindOf, refusal, titleOf} from "../kinds.js";
import {unzip} from "../open.js";
import {HAND_IN_FORMAT, readHandIn} from "./codec.js";
import {type Finding, studentNameIn, linksIn, readLink} from "./links.js";

/** Who sent something, according to the platform or the teacher, and not to the hand-in itself. */
interface Sender {
  name: string;
  /** What a gradebook knows the student by, such as an ID or an address, under the platform's own headings. */
  fields: Record<string, string>;
}

export interface Submission {
  /** Where it was found, such as "class.csv #3" for a third row. */
  source: string;
  sender?: Sender;
  /** The list is empty if nothing was handed in. */
  findings: Finding[];
}

const MAX_SUBMISSIONS = 2000;
const MAX_TEXT_BYTES = 20 * MEGABYTE;
const TEXT_KINDS = ["table", "json", "html", "xml"];
const PURPOSE = {content: "hand-ins", formats: "CSV, ZIP, a list of links, or the files that the students saved"};

/** How Moodle and Canvas name the files in an archive. */
const FILE_NAMES = [
  /(?:^|\/)(?<name>[^/]+)_(?<id>\d+)_assignsubmission_/,
  /(?:^|\/)(?<name>[^/_]+)_(?:late_)?(?<id>\d+)_(?:\d+_|text\.|link\.)[^/]*$/i
];
/** Blackboard writes the assignment, the user, "attempt" in the course's language, and the time. */
const ASSIGNMENT_AND_USER = /(?:^|\/)([^/_]*_[^/]+?)_[^/_\d]+_\d{4}(?:-\d\d){5}[^/]*$/;
const STUDENT = "student|étudiant|élève|schüler|studierende|estudiante|alumn|alun|leerling";
const NAME_HEADING = new RegExp(`n[aâ]m[en]|naam|navn|n[oó]m|apellid|^(${STUDENT})\\S*$`, "i");
const ID_HEADING = new RegExp(
  `\\bid\\b|_id\\b|ident|mail|correo|courriel|user|login|matri|n[uú]m+[bé]?er|${STUDENT}`,
  "i"
);
const OTHERS_HEADING = /file|course|assignment|gr(ou|u)p|class|section|quiz|grader/i;

/** `pages` are the paths of the site's pages. */
export async function readSubmissions(bytes: Uint8Array, name: string, pages: string[]): Promise<Submission[]> {
  checkFile(bytes, name);
  const kind = kindOf(bytes, name);
  if (kind === "zip") return inArchive(await unzip(bytes, name), name, pages);
  const isTable = /\.[ct]sv$/i.test(name);
  if (!isTable && !TEXT_KINDS.includes(kind)) throw refusal(name, kind, PURPOSE);
  const text = decodeText(checkTextSize(bytes, name), name);
  if (isTable) return inTable(text, name, pages);
  return kind === "table" ? readList(text, name, pages) : [{source: name, findings: findingsIn(text, name, pages)}];
}

/** A link on each line, after the student's name if that is known. */
export function readList(text: string, name: string, pages: string[]): Submission[] {
  if (isHandIn(text)) return [{source: name, findings: findingsIn(text, name, pages)}];
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({line, source: `${name} #${index + 1}`}));
  return checkCount(
    lines.filter(({line}) => line.trim() !== ""),
    name
  ).map(({line, source}) => {
    const label = studentNameIn(line);
    return {source, sender: label ? {name: label, fields: {}} : undefined, findings: findingsIn(line, source, pages)};
  });
}

/** A student may have pasted the text of their file among words of their own. */
function isHandIn(text: string): boolean {
  return text.trimStart().startsWith("{") || (text.includes(HAND_IN_FORMAT) && linksIn(text).length === 0);
}

function findingsIn(text: string, name: string, pages: string[]): Finding[] {
  if (!isHandIn(text)) return linksIn(text, pages).map((link) => readLink(link, pages));
  const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  return [orDamaged(() => ({kind: "work", handIn: readHandIn(json, name), isWhole: true}))];
}

function orDamaged<Result>(read: () => Result): Result | Finding {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return {kind: "damaged", cause: error.message};
    throw error;
  }
}

function checkCount<Item>(items: Item[], name: string): Item[] {
  if (items.length <= MAX_SUBMISSIONS) return items;
  throw new InputError(
    `${name} has ${formatCount(items.length)} submissions; the limit is ${formatCount(MAX_SUBMISSIONS)}`
  );
}

function checkTextSize(bytes: Uint8Array, name: string): Uint8Array {
  if (bytes.length <= MAX_TEXT_BYTES) return bytes;
  throw new InputError(`${name} is over ${MAX_TEXT_BYTES / MEGABYTE} MB, which is the limit for a text`);
}

function inTable(whole: string, name: string, pages: string[]): Submission[] {
  const [hint, declared] = DELIMITER_HINT.exec(whole) ?? [];
  // Excel does not count the hint as a row, so its line break goes too.
  const text = hint ? whole.slice(hint.length + 1) : whole;
  const hasWork = (cell: string): boolean => linksIn(cell, pages).length > 0 || cell.includes(HAND_IN_FORMAT);
  // Links are full of commas and semicolons, so only the lines without any can show the delimiter.
  const plain = text.split("\n", 20).filter((line) => !hasWork(line));
  const widthUnder = (sign: string): number => Math.max(0, ...plain.map((line) => line.split(sign).length));
  const delimiter =
    declared ?? ["\t", ";", ","].reduce((best, sign) => (widthUnder(sign) > widthUnder(best) ? sign : best));
  const {data, errors} = Papa.parse<string[]>(text, {delimiter});
  const broken = errors.find(({code}) => code === "MissingQuotes");
  if (broken) throw new InputError(`${name}, row ${(broken.row ?? 0) + 1}: a quoted cell does not end`);
  const rows = data
    .map((cells, index) => ({cells: cells.map((cell) => cell.trim()), number: index + 1}))
    .filter(({cells}) => cells.some(Boolean));

  const first = rows.findIndex(({cells}) => cells.some(hasWork));
  if (first === -1)
    throw new InputError(`${name} holds no link to hand in; export the students' text, and not only their grades`);
  const isHeading = (cell: string): boolean => NAME_HEADING.test(cell) || ID_HEADING.test(cell);
  // A title may stand above the headings, and a student with no link above the first who has one.
  const above = rows.slice(0, first).map(({cells}) => cells);
  const linkColumn = rows[first].cells.findIndex(hasWork);
  const headingAt = above.findIndex(
    (cells) =>
      cells[linkColumn] && (cells.length === 1 ? rows[first].cells.length === 1 : cells.filter(Boolean).length > 1)
  );
  if (headingAt === -1) return readList(text, name, pages);

  const headings = above[headingAt].map((heading) => heading.normalize());
  const body = checkCount(rows.slice(headingAt + 1), name);
  const others = [...headings.keys()].filter((column) => !body.some(({cells}) => hasWork(cells[column] ?? "")));
  const known = others.filter((column) => isHeading(headings[column]) && !OTHERS_HEADING.test(headings[column]));
  // Under headings in another language, the first column that is different for every student is taken for their names.
  const isDistinct = (column: number): boolean => new Set(body.map(({cells}) => cells[column])).size === body.length;
  const identity = known.length > 0 ? known : [...others.filter(isDistinct), ...others].slice(0, 1);
  const names = identity.filter((column) => NAME_HEADING.test(headings[column]) && !/user/i.test(headings[column]));
  return body.map(({cells, number}) => {
    const source = `${name} #${number}`;
    const filledOf = (columns: number[]): string[] => columns.map((column) => cells[column]).filter(Boolean);
    const label = filledOf(names).join(" ") || filledOf(identity)[0];
    const fields = Object.fromEntries(identity.map((column) => [headings[column], cells[column] ?? ""]));
    // Where a link was not put in quotation marks, its commas have cut it into cells.
    const findings: Finding[] = cells.slice(headings.length).some(Boolean)
      ? [{kind: "damaged", cause: `${source} has more cells than there are headings; put the link in quotation marks`}]
      : cells.filter(hasWork).flatMap((cell) => findingsIn(cell, source, pages));
    return {source, sender: label ? {name: label, fields} : undefined, findings};
  });
}

function inArchive(entries: Map<string, Uint8Array>, name: string, pages: string[]): Submission[] {
  if (entries.has("xl/workbook.xml")) throw refusal(name, "xlsx", PURPOSE);
  if (entries.has("[Content_Types].xml") || entries.has("mimetype"))
    throw new InputError(`${name} is an office document; paste its links, or save it as CSV`);
  const files = [...entries].filter(([path]) => !/(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(path));
  if (files.length === 0) throw new InputError(`${name} is empty`);
  const folderOf = (path: string): string | undefined => path.split("/").at(-2);
  const hasOwnFolders = new Set(files.map(([path]) => folderOf(path))).size > 1;
  const senderOf = sendersIn(files.map(([path]) => path));
  return files.flatMap(([path, bytes]) => {
    const sender =
      senderOf(path) ?? (hasOwnFolders && folderOf(path) ? {name: folderOf(path)!, fields: {}} : undefined);
    const read = orDamaged((): Submission[] => {
      const text = textOf(bytes, path.split("/").at(-1)!);
      if (!sender && /\.[ct]sv$/i.test(path)) return inTable(text.replace(/\r\n?/g, "\n"), path, pages);
      return [{source: path, sender, findings: findingsIn(text, path.split("/").at(-1)!, pages)}];
    });
    return Array.isArray(read) ? read : [{source: path, sender, findings: [read]}];
  });
}

function sendersIn(paths: string[]): (path: string) => Sender | undefined {
  const wordsOf = (path: string): string[] | undefined =>
    FILE_NAMES[0].test(path) ? undefined : ASSIGNMENT_AND_USER.exec(path)?.[1].split("_");
  // Both the assignment and the user may have underscores, so the assignment is the words that all files begin with.
  const all = paths.map(wordsOf).filter((words) => words !== undefined);
  const shared = all[0]?.findIndex((word, at) => all.some((words) => words[at] !== word || at === words.length - 1));
  return (path): Sender | undefined => {
    const user = wordsOf(path)?.slice(shared).join("_");
    // A name can fit Canvas and Blackboard both, and then the rest of the archive decides.
    if (user && all.length > paths.length / 2) return {name: user, fields: {}};
    const {name = user, id} = FILE_NAMES.map((pattern) => pattern.exec(path)).find(Boolean)?.groups ?? {};
    return name ? {name, fields: id ? {ID: id} : {}} : undefined;
  };
}

function textOf(bytes: Uint8Array, name: string): string {
  const kind = bytes.length === 0 ? "table" : kindOf(bytes, name);
  if (!TEXT_KINDS.includes(kind))
    throw new InputError(`${name} is ${titleOf(kind)}; open it, and paste the link that it holds`);
  return decode(checkTextSize(bytes, name));
}
