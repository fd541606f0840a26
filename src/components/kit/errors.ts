// A figure shows every error. One that is the author's fault also names its function, and goes to the console.
import {InputError} from "../models/input.js";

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
  return Object.assign(named, error instanceof Error && {stack: error.stack});
}

export function attributing<Result>(name: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError && !error.functionName) Object.assign(error, {functionName: name, message: `${name}: ${error.message}`});
    throw error;
  }
}
