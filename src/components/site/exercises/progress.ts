// A student's name, and their work on this page. Both are kept in the browser, and each tab sees the others' changes.
import {type Answer, HAND_IN_KEY, type HandIn, isAttempt} from "../../formats/hand-in/work.js";
import {pagePath, siteRoot} from "../../kit/code-host.js";
import {STUDENT_NAME, isSameName} from "../../kit/student.js";
import {pageLink} from "../link.js";
import {type Exercise, exercisesIn} from "./list.js";

const RECORD_VERSION = 1;

export interface Entry extends Answer {
  /** The last verdict. It shows the student their progress, and is never handed in. */
  solved?: boolean;
  /** When it was last changed, in milliseconds since 1970. */
  time?: number;
}

export type Entries = Partial<Record<string, Entry>>;

/** The counts are for the sidebar of the other pages. */
interface ProgressRecord {
  version: number;
  done: number;
  total: number;
  entries: Entries;
}

/** Its events are "change" after any change, and before that "load" if the change was not made in this page. */
class Progress extends EventTarget {
  name = "";
  entries: Entries = {};
  /** Whether the page shows the work in a link. That is not stored, so it cannot replace the reader's own. */
  isViewingHandIn = pageLink().get(HAND_IN_KEY) !== undefined;
  /** False once the browser has refused to store a change. */
  isKept = true;
  /** Set if a learning platform has said who the student is. */
  learner?: string;

  constructor() {
    super();
    this.load();
    addEventListener("storage", ({key}) => (key ?? this.keyOf("")).startsWith(this.keyOf("")) && this.load());
    // A page that the Back button brings out of the browser's cache has heard of no changes meanwhile.
    addEventListener("pageshow", ({persisted}) => persisted && this.load());
  }

  update(key: string, changes: Entry): void {
    const before = this.entries[key] ?? {};
    if (JSON.stringify({...before, ...changes}) === JSON.stringify(before)) return;
    this.entries[key] = {...before, ...changes, time: Date.now()};
    this.save();
  }

  setName(name: string): void {
    this.name = name;
    this.store("name", name);
    this.save();
  }

  /** A solution that was made under another name no longer fits. */
  isDone({key, kind}: Exercise): boolean {
    const entry = this.entries[key];
    if (kind === "predict") return isAttempt(entry);
    return entry?.solved === true && isSameName(entry.values?.[STUDENT_NAME] ?? this.name, this.name);
  }

  get tally(): {done: number; total: number} {
    const exercises = exercisesIn();
    return {done: exercises.filter((exercise) => this.isDone(exercise)).length, total: exercises.length};
  }

  handIn(): HandIn {
    return {page: pagePath(), name: this.name, answers: this.entries as HandIn["answers"]};
  }

  show({name, answers}: HandIn): void {
    [this.name, this.entries] = [name, answers];
    this.announce();
  }

  /** Whether the reader has work of their own on this page, even while a hand-in is being viewed. */
  get hasOwnWork(): boolean {
    return Object.keys(this.recordOf(pagePath())?.entries ?? {}).length > 0;
  }

  /** Makes the hand-in that is being viewed the reader's own work. */
  adopt(): void {
    this.isViewingHandIn = false;
    this.setName(this.name);
    this.announce();
  }

  /** Leaves nothing for the next student who uses this computer. */
  forget(): void {
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(this.keyOf(""))) localStorage.removeItem(key);
    } catch {
      // Storage that is blocked has nothing in it.
    }
  }

  /** Takes up what a learning platform kept. Of two entries for one exercise, the later wins. */
  signIn(learner: string, name: string, kept: Entries): void {
    this.learner = learner;
    this.entries = this.recordOf(pagePath())?.entries ?? {};
    for (const [key, entry] of Object.entries(kept))
      if ((entry?.time ?? 0) > (this.entries[key]?.time ?? -1)) this.entries[key] = entry;
    this.setName(name || (this.read("name") ?? ""));
    this.announce();
  }

  /** A record that is damaged, or is of a later version, counts as none. */
  recordOf(page: string): ProgressRecord | undefined {
    try {
      const record = JSON.parse(this.read(`page ${page}`) ?? "null") as ProgressRecord | null;
      return record?.version === RECORD_VERSION && record.entries?.constructor === Object ? record : undefined;
    } catch {
      return undefined;
    }
  }

  private load(): void {
    // Work that could not be stored is only here, and must not be replaced by what is older.
    if (this.isViewingHandIn || !this.isKept) return;
    this.name = this.read("name") ?? "";
    this.entries = this.recordOf(pagePath())?.entries ?? {};
    this.announce();
  }

  private announce(): void {
    for (const type of ["load", "change"]) this.dispatchEvent(new Event(type));
  }

  private save(): void {
    const record: ProgressRecord = {version: RECORD_VERSION, ...this.tally, entries: this.entries};
    this.store(`page ${pagePath()}`, JSON.stringify(record));
    this.dispatchEvent(new Event("change"));
  }

  /** Two sites on one host keep theirs apart, as do two students of a platform who share a computer. */
  private keyOf(part: string): string {
    return `cellwork ${siteRoot()} progress ${JSON.stringify(this.learner ?? "")} ${part}`;
  }

  private read(part: string): string | null {
    try {
      return localStorage.getItem(this.keyOf(part));
    } catch {
      return null;
    }
  }

  private store(part: string, text: string): void {
    if (this.isViewingHandIn) return;
    try {
      localStorage.setItem(this.keyOf(part), text);
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }
}

let current: Progress | undefined;

export function progress(): Progress {
  return (current ??= new Progress());
}
