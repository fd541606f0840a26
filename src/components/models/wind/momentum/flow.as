// The loops of the momentum model. solver.ts calls them in order.
export * from "./parts/blend";
export * from "./parts/boundaries";
export * from "./parts/fields";
export * from "./parts/pressure";
export * from "./parts/transport";
export * from "./parts/turbulence";
export {prolong, restrict, smoothDownwind, smoothUpwind} from "./parts/multigrid";
