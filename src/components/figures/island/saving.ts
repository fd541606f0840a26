import {toCsv} from "../../formats/csv.js";
import {writeIsland} from "../../formats/map/island.js";
import type {Download} from "../../kit/downloads.js";
import type {Figure} from "../../kit/figure.js";
import {ownFile} from "../../kit/own-file.js";
import type {IslandSettings} from "../../models/island/island.js";
import {pointAt, wrap} from "../../models/plane.js";
import {jobs} from "./remote.js";
import type {Survey} from "./survey.js";

function cellSheet({outlooks}: Survey): string {
  const [{points, heights}] = outlooks.map(({sheet}) => sheet);
  const letters = outlooks.map((_, pane) => "ab"[pane]);
  return toCsv({
    columns: ["x_m", "y_m", "height_m", ...letters.flatMap((letter) => [`rain_mm_${letter}`, `biome_${letter}`])],
    rows: Array.from(heights, (height, site) => [
      ...[...pointAt(points, site), height].map((metres) => metres.toFixed(1)),
      ...outlooks.flatMap(({sheet}) => [Math.round(sheet.rain[site]), sheet.biomes[site]])
    ])
  });
}

export function islandDownloads(survey: Survey): Download[] {
  return [
    {label: "Island (JSON)", file: "island.json", make: () => writeIsland(survey.settings)},
    {label: "Cells (CSV)", file: "cells.csv", make: () => cellSheet(survey)}
  ];
}

/** Opening a saved island sets the sandbox's controls. One that was saved under a single wind shows it twice. */
export function islandFile(figure: Figure): HTMLElement {
  const restore = ({island}: {island: IslandSettings}): void => {
    const {seed, cells, land, dabs, winds} = island;
    const [first, second = first] = winds;
    const values = {
      ...{seed, cells, dabs},
      land: Number((100 * land).toPrecision(12)),
      ...first,
      secondSpeed: second.speed,
      turn: wrap(second.from - first.from, 0, 360),
      secondModel: second.model
    };
    for (const [name, value] of Object.entries(values)) figure.parameters.get(name).set(value);
  };
  return ownFile<{island: IslandSettings; warnings: string[]}>(figure, {
    kinds: "a saved island",
    read: jobs.openIsland,
    onRead: restore
  });
}
