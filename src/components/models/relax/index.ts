export {InputError} from "../input.js";
export type {Rings} from "../mesh/region.js";
export type {Bounds} from "../plane.js";
export {type RelaxationOptions, relaxation} from "./create.js";
export {type Density, densityPoints} from "./density.js";
export {type SphereRelaxationOptions, sphereRelaxation} from "./sphere.js";
export type {Method, Relaxation} from "./relaxation.js";
