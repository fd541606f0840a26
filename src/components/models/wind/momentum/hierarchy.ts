// The multigrid levels for the pressure's equations. They tie each cell to six neighbours, which is only approximate on
// a slope. So a multigrid cycle is not the solver itself, but the preconditioner of conjugate gradients.
import type {Arena} from "../../arena.js";
import type {Fields, Kernel} from "./kernel.js";
import type {Slices} from "./slices.js";

/** The columns of a slice are all solved at once, and would overshoot each other without this much damping. */
const DAMPING = 0.25;
const ARRAYS_PER_LEVEL = 7;
const RECORD_BYTES = 64;

/** The flow through three of each cell's faces, for each unit of difference in pressure. */
type Conductances = Record<"back" | "right" | "below", Float32Array>;

export function hierarchyBytes(slices: Slices | null): number {
  return slices ? 4 * ARRAYS_PER_LEVEL * slices.size + RECORD_BYTES + hierarchyBytes(slices.coarser) : 0;
}

/** Returns a function that runs one V-cycle, from the field `divergence` to the field `correction`. */
export function multigridCycle(kernel: Kernel, arena: Arena, finest: Slices, fields: Fields): () => void {
  const {areaX, areaY, areaZ, mobilityU, mobilityV, mobilityW, slopeX, slopeY} = fields;
  let faces = emptyConductances(arena, finest);
  for (let cell = 0; cell < finest.size; cell++) {
    faces.back[cell] = areaX[cell] ** 2 * mobilityU[cell];
    faces.right[cell] = areaY[cell] ** 2 * mobilityV[cell];
    faces.below[cell] = areaZ[cell] ** 2 * mobilityW[cell] * (1 + slopeX[cell] ** 2 + slopeY[cell] ** 2);
  }
  const levels = [levelOf(arena, finest, faces, fields.divergence, fields.correction)];
  for (let fine = finest, coarse = fine.coarser; coarse; fine = coarse, coarse = fine.coarser) {
    faces = coarsen(fine, faces, coarse, emptyConductances(arena, coarse));
    levels.push(levelOf(arena, coarse, faces, coarse.array(arena), coarse.array(arena)));
  }

  return function cycle(depth = 0): void {
    const [level, coarser] = [levels[depth], levels[depth + 1]];
    kernel.smoothDownwind(level);
    if (!coarser) return;
    kernel.restrict(level, coarser);
    cycle(depth + 1);
    kernel.prolong(level, coarser);
    kernel.smoothUpwind(level);
  };
}

function emptyConductances(arena: Arena, slices: Slices): Conductances {
  return {back: slices.array(arena), right: slices.array(arena), below: slices.array(arena)};
}

/** Factors each column's equations, and writes the kernel's `Level`. Returns its address. */
function levelOf(
  arena: Arena,
  slices: Slices,
  {back, right, below}: Conductances,
  divergence: Float32Array,
  correction: Float32Array
): number {
  const {along, across, layers, up, ahead} = slices;
  const [damping, pivots] = [slices.array(arena), slices.array(arena)];
  for (let i = 0; i < along; i++) {
    for (let row = slices.base(i, 0), layer = 0; layer < layers; layer++, row += up) {
      for (let cell = row; cell < row + across; cell++) {
        const sideways = right[cell] + right[cell + 1];
        damping[cell] = DAMPING * sideways;
        const total = back[cell] + back[cell + ahead] + sideways + damping[cell] + below[cell] + below[cell + up];
        pivots[cell] = 1 / (total - below[cell] ** 2 * pivots[cell - up]);
      }
    }
  }
  const record = arena.array(Int32Array, RECORD_BYTES / 4);
  const arrays = [back, right, below, damping, pivots, divergence, correction];
  record.set([...Object.values(slices.strides), ...arrays.map(({byteOffset}) => byteOffset)]);
  return record.byteOffset;
}

/** Joins the columns two by two. Faces that join add their areas, and the distance across a side doubles. */
function coarsen(fine: Slices, from: Conductances, coarse: Slices, to: Conductances): Conductances {
  const lengthwise = fine.along > 1 ? 0.5 : 1;
  for (let i = 0; i <= fine.along; i++) {
    const isOutlet = i === fine.along;
    for (let layer = 0; layer < fine.layers; layer++) {
      const source = fine.base(i, 0) + layer * fine.up;
      const target = coarse.base(isOutlet ? coarse.along : i >> 1, 0) + layer * coarse.up;
      for (let j = 0; j < fine.across; j++) {
        if (i % 2 === 0 || isOutlet) to.back[target + (j >> 1)] += lengthwise * from.back[source + j];
        if (j % 2 === 0) to.right[target + (j >> 1)] += 0.5 * from.right[source + j];
        to.below[target + (j >> 1)] += from.below[source + j];
      }
    }
  }
  return to;
}
