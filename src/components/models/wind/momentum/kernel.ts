// The kernel's arrays, and its functions as JavaScript sees them. An array is passed as its `byteOffset`.
import {type Arena, startKernel} from "../../arena.js";
import {base64} from "./flow.wasm.js";
import type {Slices} from "./slices.js";

/** A value on a face belongs to the cell after it: to its upwind face for X, its right for Y, and its floor for Z. */
const FIELDS = [
  // The velocities on the faces, and then the pressure, k and epsilon at the centres.
  ...["u", "v", "w", "pressure", "energy", "dissipation"],
  // The eddies' viscosity, and the ground's drag on the lowest cell for each unit of its speed.
  ...["viscosity", "drag"],
  // The volume of air that crosses each face in a unit of time, and the volume that the eddies mix across it.
  ...["fluxX", "fluxY", "fluxZ", "conductanceX", "conductanceY", "conductanceZ"],
  // Scratch space for the pressure's equations, and then for the transport of one quantity.
  ...["forceX", "forceY", "forceZ", "divergence", "correction", "direction"],
  ...["source", "sink", "production", "uppers", "partials"],
  // The shapes of the cells, which geometry.ts explains.
  ...["volume", "areaX", "areaY", "areaZ", "riseX", "riseY", "spanX", "spanY", "spanZ"],
  ...["upperWeight", "dissipationFactor", "perLength", "perWidth", "perHeight", "shearFactor", "slopeX", "slopeY"],
  ...["wallHeight", "wallFactor", "wallArea"],
  // The time step over the volume. Where this is 0, as at the inlet, a value is held fixed.
  ...["mobilityU", "mobilityV", "mobilityW", "mobilityEnergy", "mobilityDissipation"]
] as const;

export type FieldName = (typeof FIELDS)[number];
export type Fields = Record<FieldName, Float32Array>;

/** The files in parts/ say what each function does. */
export interface Kernel extends Record<"C_MU" | "KAPPA" | "SIGMA_K" | "SIGMA_EPSILON", {value: number}> {
  computeViscosity(): void;
  addFrommCorrection(value: number, shift: number, source: number): void;
  transport(value: number, shift: number, mobility: number, source: number, sink: number, diffusivity: number): void;
  boundVelocities(): void;
  forbidBackflow(): void;
  boundTurbulence(): void;
  computeDivergence(): void;
  computePressureForce(pressure: number): number;
  dotResidualAndCorrection(): number;
  updateDirection(beta: number): void;
  advance(length: number): void;
  smoothDownwind(level: number): void;
  smoothUpwind(level: number): void;
  restrict(fine: number, coarse: number): void;
  prolong(fine: number, coarse: number): void;
  computeProduction(): void;
  setEnergySources(): void;
  setDissipationSources(): void;
  addDifference(value: number, old: number, latest: number, weight: number): void;
  keepPositive(value: number, latest: number): void;
}

/** Starts the kernel with its fields, and with `spare` more bytes in its arena. */
export function startFlowKernel(slices: Slices, spare: number): {kernel: Kernel; fields: Fields; arena: Arena} {
  const started = startKernel<Kernel & Record<string, {value: number}>>(
    base64,
    4 * slices.size * FIELDS.length + spare
  );
  if (!started)
    throw new Error("the momentum model needs WebAssembly SIMD, which is missing, forbidden or short of memory");
  const {kernel, arena} = started;
  const fields = Object.fromEntries(FIELDS.map((name) => [name, slices.array(arena)])) as Fields;
  for (const name of FIELDS) kernel[name].value = fields[name].byteOffset;
  for (const [name, bytes] of Object.entries(slices.strides)) kernel[name].value = bytes;
  return {kernel, fields, arena};
}
