import type {Simulation} from "../../kit/work/simulation.js";

/**
 * A simulation with no state, for a figure's `play`. Tracers are drawn from the number of the step alone.
 *
 * ```js
 * const frame = hill.play(tracerClock);
 * ```
 */
export function tracerClock(): Simulation<object> {
  return {step() {}, read: () => ({})};
}
