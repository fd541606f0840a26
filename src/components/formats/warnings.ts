import {formatCount} from "../models/input.js";

const NAMED_IN_FULL = 5;

/** What the reader should know about a file that was read all the same. */
export class Warnings {
  private readonly notes: string[] = [];
  private readonly omissions: string[] = [];
  private omitted = 0;

  add(note: string): void {
    this.notes.push(note);
  }

  leaveOut(place: string, reason: string): void {
    if (this.omitted++ < NAMED_IN_FULL) this.omissions.push(`${place} was left out: ${reason}`);
  }

  firstOmission(): string | undefined {
    return this.omissions[0];
  }

  list(name: string): string[] {
    const more = this.omitted - this.omissions.length;
    const rest = more > 0 ? [`${formatCount(more)} more ${more === 1 ? "row was" : "rows were"} left out`] : [];
    return [...this.notes, ...this.omissions, ...rest].map((note) => `${name}: ${note}`);
  }
}
