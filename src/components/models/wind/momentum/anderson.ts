// Behind a steep hill the wake swings from side to side, and plain steps circle the steady wind without reaching it.
// Anderson acceleration (Anderson, 1965) blends several recent states so that their changes cancel as nearly as they
// can, which lands near the middle of the circle.
import type {Arena} from "../../arena.js";
import {dot} from "../mass/grid.js";
import type {Fields, Kernel} from "./kernel.js";
import type {Slices} from "./slices.js";

/** The number of states that are blended. Together they must span a swing of the wake. */
const DEPTH = 10;
/** The changes are compared at one cell in this many, which is plenty to find ten weights. */
const SAMPLE_STRIDE = 7;
/** This keeps the weights modest when two changes are nearly alike. */
const REGULARIZATION = 1e-4;

const UNKNOWNS = ["u", "v", "w", "pressure", "energy", "dissipation"] as const;

interface HistoryEntry {
  /** A copy of each of the unknowns. */
  state: Float32Array[];
  /** How the velocities changed in the steps that led to this state. */
  change: Float32Array;
}

/** Memory that is never written to costs nothing, so a flow that settles early does not pay for this. */
export function historyBytes(slices: Slices): number {
  return 4 * DEPTH * UNKNOWNS.length * slices.size;
}

/** Returns a function to call every few steps, which replaces the flow by a blend of its states at those calls. */
export function andersonMixer(kernel: Kernel, arena: Arena, slices: Slices, fields: Fields): () => void {
  const history: HistoryEntry[] = [];
  let start: Float32Array | undefined;
  return () => {
    const before = start;
    if (before) {
      const state = history.length === DEPTH ? history.shift()!.state : UNKNOWNS.map(() => slices.array(arena));
      for (const [index, name] of UNKNOWNS.entries()) state[index].set(fields[name]);
      history.push({state, change: sampleVelocities(fields).map((value, i) => value - before[i])});
      const weights = weightsOf(history.map(({change}) => change));
      if (weights.every(Number.isFinite)) blend(kernel, fields, history, weights);
    }
    start = sampleVelocities(fields);
  };
}

function sampleVelocities({u, v, w}: Fields): Float32Array {
  const velocities = [u, v, w];
  return new Float32Array(3 * Math.floor(u.length / SAMPLE_STRIDE)).map(
    (_, i) => velocities[i % 3][SAMPLE_STRIDE * Math.floor(i / 3)]
  );
}

/** The fields already hold the latest state. */
function blend(kernel: Kernel, fields: Fields, history: HistoryEntry[], weights: number[]): void {
  for (const [index, name] of UNKNOWNS.entries()) {
    const value = fields[name].byteOffset;
    const states = history.map(({state}) => state[index].byteOffset);
    const latest = states.pop()!;
    for (const [past, old] of states.entries()) kernel.addDifference(value, old, latest, weights[past]);
    if (name === "energy" || name === "dissipation") kernel.keepPositive(value, latest);
  }
}

/** The weights that add up to 1 and give the shortest sum of the changes, by Gauss-Jordan elimination. */
function weightsOf(changes: Float32Array[]): number[] {
  const rows = changes.map((a) => [...changes.map((b) => dot(a, b) * (a === b ? 1 + REGULARIZATION : 1)), 1]);
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column] / pivot[column];
      for (let entry = 0; entry < row.length; entry++) row[entry] -= factor * pivot[entry];
    }
  }
  const weights = rows.map((row, column) => row.at(-1)! / row[column]);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
