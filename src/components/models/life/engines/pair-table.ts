// The law, rearranged for the fast engines. What multiplies (dx, dy) is the pull over the distance, and with
// u = 1 / distance that is linear in each of the three zones, so it needs no branch:
//
//   rising = a − u,   falling = b·u − a,   pull / distance = min(rising, 0) + c · max(0, min(rising, falling))
import type {Params} from "../scene.js";

/** As fractions of rMax: rMin is at least MIN_CORE, and a ring narrower than MIN_RING counts as none. */
const MIN_CORE = 1e-12;
const MIN_RING = 1e-6;

export function pairConstants({attraction, rMin, rMax}: Params, pair: number): [a: number, b: number, c: number] {
  const outer = rMax[pair];
  const inner = Math.max(rMin[pair], MIN_CORE * outer);
  const ring = outer - inner;
  return [1 / inner, outer / inner, ring < MIN_RING * outer ? 0 : (2 * attraction[pair] * inner) / ring];
}

export const NUMBERS_PER_PAIR = 8;

/**
 * For the engines that meet each pair once: a, b and c, and then the reverse pair's c, a and b. Returns whether every
 * pair has the same radii both ways round, in which case the last two are not needed.
 */
export function fillTwoWayTable(table: Float32Array | Float64Array, params: Params): boolean {
  const {species, rMin, rMax} = params;
  let mutualRadii = true;
  for (let pair = 0; pair < species * species; pair++) {
    const reverse = (pair % species) * species + Math.floor(pair / species);
    const [a, b, c] = pairConstants(params, reverse);
    table.set([...pairConstants(params, pair), c, a, b], NUMBERS_PER_PAIR * pair);
    mutualRadii &&= rMin[pair] === rMin[reverse] && rMax[pair] === rMax[reverse];
  }
  return mutualRadii;
}
