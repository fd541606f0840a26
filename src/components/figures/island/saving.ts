import {writeIsland} from "../../formats/map/island.js";
import type {Download} from "../../kit/downloads.js";
import type {Figure} from "../../kit/figure.js";
import {ownFile} from "../../kit/own-file.js";
import {jobsOf} from "../../kit/work/jobs.js";
import type {IslandSettings} from "../../models/island/island.js";
import {pointAt, wrap} from "../../models/plane.js";
import {csvDownload} from "../../subjects/csv.js";
import type {IslandSurvey} from "./survey.js";

const jobs = jobsOf(() => import("./jobs.js"));

function cellDownload({outlooks}: IslandSurvey): Download {
  const [{points, heights}] = outlooks.map(({sheet}) => sheet);
  const letters = outlooks.map((_, pane) => String.fromCharCode("a".charCodeAt(0) + pane));
  const columns = ["x_m", "y_m", "height_m", ...letters.flatMap((letter) => [`rain_mm_${letter}`, `biome_${letter}`])];
  return csvDownload("Cells", "cells", columns, () =>
    Array.from(heights, (height, site) => [
      ...[...pointAt(points, site), height].map((metres) => metres.toFixed(1)),
      ...outlooks.flatMap(({sheet}) => [Math.round(sheet.rain[site]), sheet.biomes[site]])
    ])
  );
}

/** Offers the island's settings as JSON, to open again, and its cells as a CSV table. */
export function islandDownloads(survey: IslandSurvey): Download[] {
  return [
    {label: "Island (JSON)", file: "island.json", make: () => writeIsland(survey.settings)},
    cellDownload(survey)
  ];
}

/**
 * Gives a control that opens a saved island and sets the parameters of the chapter's sandbox to match. An island that
 * was saved with one wind gets that wind in both panes.
 */
export function islandFile(figure: Figure): HTMLElement {
  const restore = ({island}: {island: IslandSettings}): void => {
    const {seed, cells, land, dabs, winds} = island;
    const [first, second = first] = winds;
    const values = {
      seed,
      cells,
      dabs,
      land: Number((100 * land).toPrecision(12)),
      ...first,
      secondSpeed: second.speed,
      turn: wrap(second.from - first.from, 0, 360),
      secondModel: second.model
    };
    for (const [name, value] of Object.entries(values)) figure.parameters.get(name).set(value);
  };
  return ownFile<{island: IslandSettings}>(figure, {
    kinds: "a saved island",
    read: jobs.openIsland,
    onRead: restore,
    setsParameters: true
  });
}
