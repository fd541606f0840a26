// A function cannot be posted to a worker, and has no value to compare from one run to the next. This describes one as
// data instead: its text, and the value of each name that it uses from outside, which may be a function again.
import {parseJavaScript} from "@observablehq/notebook-kit";
import {tokenizer} from "acorn";
import {hash} from "ohash";
import {say} from "../../draw/language/say.js";
import type {Guard} from "./guard.js";
import {kernelVersion, loaded} from "./modules.js";

/** The compiled code of a running cell, and the guard through which its variables can be read. */
interface CompiledCell {
  code: string;
  inputs: string[];
  outputs: string[];
  functions: Map<number, string>;
  guard: Guard;
}

/** The key is the serial number that `instrument` writes into each of the cell's functions. */
export const compiledCells = new Map<number, CompiledCell>();

export type Packed =
  | {data: unknown}
  | {module: string; name?: string}
  | {closure: number}
  | {entries: [string, Packed][]; isList: boolean}
  /** A value that cannot be sent. `madeBy` is a hash of the code and the values that made it. */
  | {opaque: Packed | null; madeBy?: string};

interface Closure {
  code: string;
  names: Record<string, Packed>;
}

export interface Description {
  root: Packed;
  closures: Closure[];
}

const MAX_DEPTH = 64;

/** Whether a value is plain data, which `structuredClone` copies without loss. */
export function isData(value: unknown, within = new Set<unknown>()): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "function" && typeof value !== "symbol";
  if (ArrayBuffer.isView(value) || value instanceof Date) return true;
  if (within.has(value)) return false;
  within.add(value);
  const parts = value instanceof Map || value instanceof Set ? [...value] : isPlain(value) && Object.values(value);
  const result = parts !== false && parts.every((part) => isData(part, within));
  within.delete(value);
  return result;
}

const isPlain = (value: object): boolean =>
  [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value));

/** Describes a value. `obstacle` says why it cannot be sent, and `changesNames` whether it assigns to an outer name. */
export class Describer implements Description {
  readonly root: Packed;
  readonly closures: Closure[] = [];
  obstacle?: string;
  changesNames = false;
  private opaqueCount = 0;
  private readonly indices = new Map<unknown, number>();
  private readonly within = new Set<unknown>();
  private readonly library = new Map<unknown, Packed>();

  constructor(value: unknown) {
    // Sorting gives a name that two modules export the same description, whichever was loaded first.
    for (const module of [...loaded.keys()].sort(
      (a, b) => Number(a === "cellwork/cells") - Number(b === "cellwork/cells")
    )) {
      this.library.set(loaded.get(module), {module});
      for (const [name, member] of Object.entries(loaded.get(module)!))
        if (typeof member === "function") this.library.set(member, {module, name});
    }
    this.root = this.pack(value);
    if (this.opaqueCount > 0) this.obstacle ??= say("trialIsNested");
  }

  /** A hash of the value. It stays the same if only comments or spaces change. */
  get fingerprint(): string {
    const closures = this.closures.map(({code, names}) => [tokensOf(code), names]);
    return hash([kernelVersion(), this.root, closures]);
  }

  /** Whether the fingerprint is sure to change when the value does. */
  get isTraceable(): boolean {
    return !("opaque" in this.root) && !this.changesNames;
  }

  private pack(value: unknown): Packed {
    if (this.library.has(value)) return this.library.get(value)!;
    if (isData(value)) return {data: value};
    if (typeof value === "function") return this.packFunction(value);
    const isElement = typeof Node === "function" && value instanceof Node;
    if (typeof value !== "object" || isElement || this.within.has(value) || this.within.size > MAX_DEPTH)
      return this.opaque(null);
    this.within.add(value);
    const entries = Object.entries(value!).map(([key, part]): [string, Packed] => [key, this.pack(part)]);
    this.within.delete(value);
    const packed = {entries, isList: Array.isArray(value)};
    return isPlain(value!) ? packed : this.opaque(packed);
  }

  private packFunction(value: unknown): Packed {
    if (this.indices.has(value)) return {closure: this.indices.get(value)!};
    const text = Function.prototype.toString.call(value);
    // An outer function's checkpoint is numbered after those inside it.
    const marks = [...text.matchAll(/\((\d+)\/\*of cell (\d+)\*\/\)/g)].sort((a, b) => Number(a[1]) - Number(b[1]));
    const owner = compiledCells.get(Number(marks.at(-1)?.[2]));
    const code = owner?.functions.get(Number(marks.at(-1)![1]));
    if (!owner || code === undefined) return this.opaque(null);

    const closure: Closure = {code, names: {}};
    this.indices.set(value, this.closures.push(closure) - 1);
    for (const name of this.namesIn(code)) {
      const part = read(owner, name);
      if (name in globalThis && part === Reflect.get(globalThis, name)) continue;
      const before = this.opaqueCount;
      closure.names[name] = this.pack(part);
      if (this.opaqueCount === before) continue;
      this.obstacle ??= say("trialInputNotCopied", {name});
      closure.names[name] = {opaque: closure.names[name], madeBy: provenanceOf(name, owner)};
    }
    return {closure: this.indices.get(value)!};
  }

  private namesIn(code: string): Set<string> {
    try {
      return new Set(parseJavaScript(code).references.map(({name}) => name));
    } catch {
      // The whole cell has been parsed already. So a part of it can fail only by assigning to a name outside that part.
      this.changesNames = true;
      this.obstacle ??= say("trialChangesVariable");
      return new Set();
    }
  }

  private opaque(parts: Packed | null): Packed {
    this.opaqueCount++;
    return {opaque: parts};
  }
}

function read({guard}: CompiledCell, name: string): unknown {
  try {
    return guard.scope[name]();
  } catch {
    // The name is declared further down its cell, and has no value yet.
    return Symbol(name);
  }
}

/** Gives a hash of the cell that declared a name, and of all the values and cells that it depends on. */
function provenanceOf(name: string, user: CompiledCell, seen = new Set<CompiledCell>()): string {
  const owner = [user, ...compiledCells.values()].find(({outputs}) => outputs.includes(name));
  if (!owner || seen.has(owner)) return name;
  seen.add(owner);
  const inputs = owner.inputs.map((input) => {
    const value = read(owner, input);
    return isData(value) ? value : provenanceOf(input, owner, seen);
  });
  return hash([tokensOf(owner.code), inputs]);
}

function tokensOf(code: string): string {
  return Array.from(tokenizer(code, {ecmaVersion: "latest"}), ({start, end}) => code.slice(start, end)).join(" ");
}
