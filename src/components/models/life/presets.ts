import {cyclic} from "./matrices.js";
import {type Rules, rulesFor} from "./rules.js";

const radii = (rMin: number, rMax = 100): {rMin: number; rMax: number} => ({rMin, rMax});

/** Attractions for five species. Each follows the next, which ignores it, and avoids the rest. */
export const CHASERS = cyclic([0.2, 0.6, -0.4, -0.4, 0]);

/** The rules that the chapter offers, each with the name that readers see. Links hold the keys. */
export const PRESETS = {
  worms: {name: "Worms", rules: rulesFor(cyclic([0.3, 0.15, -0.3, -0.3, -0.3, 0.05]), radii(25))},
  carnival: {name: "Carnival", rules: rulesFor(CHASERS, radii(35))},
  fish: {
    name: "Fish",
    rules: rulesFor(
      [
        [0.5, 0.1, -0.3, -0.2],
        [0.2, 0.3, 0.1, -0.3],
        [-0.3, 0.2, 0.3, 0],
        [-0.2, -0.3, 0.25, 0.05]
      ].flat(),
      radii(40)
    )
  },
  jellyfish: {
    name: "Jellyfish",
    rules: {attraction: [-0.2, 0.6, -0.15, 0.8], rMin: [30, 70, 70, 20], rMax: [60, 160, 160, 60]}
  },
  pinwheels: {name: "Pinwheels", rules: rulesFor(cyclic([0.8, 0.2, 0, 0, 0, 0]))},
  rivals: {name: "Rock, paper, scissors", rules: rulesFor(cyclic([0.1, 0.4, -0.4]))},
  caterpillars: {name: "Caterpillars", rules: rulesFor(cyclic([0.3, 0.35, -0.5, -0.2, 0.1]), radii(35))},
  hives: {
    name: "Hives",
    rules: rulesFor(
      [
        [0.1, -0.6, 0.3],
        [0.7, -0.2, 0],
        [-0.2, 0.2, 0.1]
      ].flat(),
      radii(20, 90)
    )
  },
  currents: {name: "Currents", rules: rulesFor(cyclic([0.05, 0.2, -0.2, -0.25]))}
} satisfies Record<string, {name: string; rules: Rules}>;

/** The name that readers see for each key of `PRESETS`. */
export const PRESET_NAMES = Object.fromEntries(Object.entries(PRESETS).map(([key, {name}]) => [key, name])) as Record<
  keyof typeof PRESETS,
  string
>;
