// The island's answer to a brush and to a turn of the wind, against building it afresh; and whole maps.
import {atlas} from "../src/components/figures/maps/jobs.js";
import {surveyWith} from "../src/components/figures/island/survey.js";
import {islandWith} from "../src/components/figures/island/settings.js";
import {Dataflow} from "../src/components/models/island/dataflow.js";
import type {IslandSettings} from "../src/components/models/island/island.js";
import {generateMap} from "../src/components/models/map/index.js";
import {finish} from "../src/components/models/progress.js";
import {peakMemory, race} from "./measure.js";
import {count, megabytes, milliseconds, table} from "./report.js";

const [WARM_UP, CHANGES] = [10, 60];

/** The dabs of a stroke that spirals out from the middle. */
const stroke = (length: number): number[] =>
  Array.from({length}, (_, dab) => [
    ...[Math.cos, Math.sin].map((axis) => Math.round(500 + 5 * dab * axis(dab / 6))),
    1
  ]).flat();

/** The median, the 90th percentile and the slowest answer, with the copy that is made for the page. */
function answers(settingsAt: (change: number) => IslandSettings, {afresh = false} = {}): string[] {
  const flow = new Dataflow();
  const times = Array.from({length: WARM_UP + CHANGES}, (_, change) => {
    const start = performance.now();
    structuredClone(surveyWith(afresh ? new Dataflow() : flow, settingsAt(change), ["biomes"]));
    return performance.now() - start;
  });
  const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
  return [sorted[CHANGES / 2], sorted[0.9 * CHANGES], sorted[CHANGES - 1]].map(milliseconds);
}

/** It is exported because `peakMemory` calls it by name, in another process. */
export function makeMap(cells: number): void {
  generateMap({cells});
}

export async function run(): Promise<void> {
  const change = table("The island at 6,000 cells, from settings to marks", ["Change", "Median", "90%", "Slowest"]);
  change("A dab", ...answers((dabs) => islandWith({dabs: stroke(dabs)}, {})));
  change("A dab, with nothing kept", ...answers((dabs) => islandWith({dabs: stroke(dabs)}, {}), {afresh: true}));
  change("A turn of the wind", ...answers((turn) => islandWith({}, {from: 5 * turn})));
  change("A dab, two islands", ...answers((dabs) => islandWith({dabs: stroke(dabs)}, {}, {from: 90})));
  for (const model of ["massConsistent", "game"] as const) {
    change(`A dab, ${model}`, ...answers((dabs) => islandWith({dabs: stroke(dabs)}, {model})));
  }

  const size = table("A whole map", ["Cells", "generateMap", "With its marks", "Memory"]);
  for (const cells of [6000, 20_000, 68_000]) {
    const times = await race([() => makeMap(cells), () => finish(atlas({cells}, ["finished"]))], {budget: 1500});
    size(count(cells), ...times.map(milliseconds), megabytes(peakMemory(import.meta.url, "makeMap", cells)));
  }
}
