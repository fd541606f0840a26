// A figure shows every error. One that is the author's fault also names its function, and goes to the console.
import type {InputError} from "../models/input.js";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether an error is about what the reader gave. One that has come from a worker has a name, but no class. */
export function isReadersError(error: unknown): boolean {
  return error instanceof Error && error.name === "InputError" && !(error as InputError).functionName;
}

/** Puts the name of the function that failed in front of an author's error, and keeps the stack. */
export function attributed(name: string, error: unknown): unknown {
  const named = new Error(name ? `${name}: ${messageOf(error)}` : messageOf(error));
  // V8 copies the message into the stack, and consoles print that copy.
  if (error instanceof Error) named.stack = error.stack?.replace(error.message, () => named.message);
  return named;
}
