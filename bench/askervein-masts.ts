// Measurements from run TU03-A of the Askervein Hill Project, 1983 (Taylor and Teunissen), as tabulated in ETH Zurich's
// WindSeer. Positions are on the British National Grid, speeds in m/s, and heights in metres above the ground.
import type {Bounds} from "../src/components/models/plane.js";

/** The square around the hill that the models solve. */
export const BOUNDS: Bounds = [73_900, 822_000, 77_100, 825_200];

export type Reading = [mast: string, x: number, y: number, speed: number];

/** The mean of the reference site's four readings at 10 m, on flat ground upwind. */
export const REFERENCE = {speed: 9.7525, from: 207.425};

/** At 10 m. Line A crosses the hilltop, HT; line AA climbs to the middle of the crest, CP. */
export const LINES: Record<"A" | "AA", {crest: string; readings: Reading[]}> = {
  A: {
    crest: "HT",
    readings: [
      ["ASW85", 74_813, 823_122, 8.6],
      ["ASW60", 74_970, 823_295, 8.424],
      ["ASW50", 75_050, 823_378, 7.4],
      ["ASW35", 75_162, 823_498, 7.9],
      ["ASW20", 75_257, 823_604, 11.5],
      ["ASW10", 75_319, 823_667, 14.7],
      ["HT", 75_381, 823_745, 17.9],
      ["ANE10", 75_454, 823_812, 13.3],
      ["ANE20", 75_523, 823_884, 5.9],
      ["ANE40", 75_661, 824_017, 3.1]
    ]
  },
  // Where two masts stood side by side, this is their mean.
  AA: {
    crest: "CP",
    readings: [
      ["AASW50", 75_352, 823_100, 6.65],
      ["AASW40", 75_417, 823_174, 7.7],
      ["AASW30", 75_488, 823_248.5, 9.68],
      ["AASW20", 75_553, 823_320, 11.81],
      ["AASW10", 75_618, 823_392, 14.68],
      ["CP", 75_687, 823_475, 16.02]
    ]
  }
};

/** The heights at which both the hilltop's tower and the reference site's had an anemometer. */
export const TOWER = {
  x: 75_381,
  y: 823_753,
  readings: [
    [3, 17.34, 7.78],
    [5, 18.12, 8.65],
    [8, 18.01, 9.28],
    [15, 18.29, 10.26],
    [24, 17.95, 11.27],
    [34, 17.54, 12.11]
  ] as [height: number, hilltop: number, reference: number][]
};
