// The rules that the sandbox allows. Both its controls and the worker that opens a scene use them.
import {speciesName} from "../../draw/palette.js";
import {InputError, type Limits} from "../../models/input.js";
import {type Rules, speciesOf} from "../../models/life/rules.js";

export const LIMITS = {
  attraction: {min: -5, max: 5},
  rMin: {min: 0, max: 400},
  rMax: {above: 0, max: 400}
} satisfies Record<keyof Rules, Limits>;

export const MATRICES = Object.keys(LIMITS) as (keyof Rules)[];

/** Returns the rules, or throws an `InputError` if any pair's rMin is above its rMax. */
export function checkRadii(rules: Rules): Rules {
  const {rMin, rMax} = rules;
  const pair = rMin.findIndex((radius, i) => radius > rMax[i]);
  if (pair === -1) return rules;
  const [row, column] = [Math.floor(pair / speciesOf(rules)), pair % speciesOf(rules)].map(speciesName);
  throw new InputError(`rMin of ${row} to ${column} would be ${rMin[pair]}, above its rMax of ${rMax[pair]}`);
}
