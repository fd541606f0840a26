// The kernel's arrays and sizes. kernel.ts sets every one, and says what it holds.
import {Field} from "./lanes";

const UNSET = changetype<Field>(0);

/** The steps to the next cell downwind and to the next one up, in bytes. */
export let X: i32;
export let Z: i32;
/** The bytes in a row across the wind, and in the rows of a slice from the ground to the lid. */
export let ROW: i32;
export let SLICE: i32;
/** The first cell at the inlet, and the first one past the outlet. */
export let INLET: i32;
export let OUTLET: i32;

export let u = UNSET;
export let v = UNSET;
export let w = UNSET;
export let pressure = UNSET;
export let energy = UNSET;
export let dissipation = UNSET;

export let viscosity = UNSET;
export let drag = UNSET;
export let fluxX = UNSET;
export let fluxY = UNSET;
export let fluxZ = UNSET;
export let conductanceX = UNSET;
export let conductanceY = UNSET;
export let conductanceZ = UNSET;

export let forceX = UNSET;
export let forceY = UNSET;
export let forceZ = UNSET;
export let divergence = UNSET;
export let correction = UNSET;
export let direction = UNSET;
export let source = UNSET;
export let sink = UNSET;
export let production = UNSET;
export let uppers = UNSET;
export let partials = UNSET;

export let volume = UNSET;
export let areaX = UNSET;
export let areaY = UNSET;
export let areaZ = UNSET;
export let riseX = UNSET;
export let riseY = UNSET;
export let spanX = UNSET;
export let spanY = UNSET;
export let spanZ = UNSET;
export let upperWeight = UNSET;
export let dissipationFactor = UNSET;
export let perLength = UNSET;
export let perWidth = UNSET;
export let perHeight = UNSET;
export let shearFactor = UNSET;
export let slopeX = UNSET;
export let slopeY = UNSET;
export let wallHeight = UNSET;
export let wallFactor = UNSET;
export let wallArea = UNSET;

export let mobilityU = UNSET;
export let mobilityV = UNSET;
export let mobilityW = UNSET;
export let mobilityEnergy = UNSET;
export let mobilityDissipation = UNSET;
