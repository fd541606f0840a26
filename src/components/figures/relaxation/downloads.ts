import {meshOf} from "../../subjects/mesh/cells.js";
import {toGeoJson} from "../../formats/cells/features.js";
import {toCsv} from "../../formats/csv.js";
import type {Download} from "../../kit/downloads.js";
import type {SourcedSites} from "../../subjects/mesh/chosen-sites.js";
import {toPairs} from "../../models/polygon.js";
import type {Runner} from "./race.js";
import {jobs} from "./remote.js";
import type {LloydFrame} from "./runs.js";
import {plotterSvg} from "./stipple-drawings.js";
import type {Stipple} from "./stipple.js";

export function lloydDownloads({now, energies}: LloydFrame): Download[] {
  const mesh = meshOf(now.cells);
  return [
    {
      label: "Energy by step (CSV)",
      file: "energy.csv",
      make: () => toCsv({columns: ["step", "energy"], rows: [...energies.entries()]})
    },
    sitesDownload({points: mesh.points, bounds: mesh.bounds}, mesh.points),
    {label: "Relaxed cells (GeoJSON)", file: "cells.geojson", make: () => new Blob([...toGeoJson(mesh)])}
  ];
}

export function sitesDownload(sites: SourcedSites, relaxed: Float64Array): Download {
  return {label: "Relaxed sites (CSV)", file: "sites.csv", make: () => jobs.relaxedCsv(sites, relaxed)};
}

export function raceDownload(runners: Runner[]): Download {
  const make = (): string =>
    toCsv({
      columns: ["method", ...Object.keys(runners[0].laps[0])],
      rows: runners.flatMap(({method, laps}) => laps.map((lap) => [method, ...Object.values(lap)]))
    });
  return {label: "Every lap (CSV)", file: "laps.csv", make};
}

export function stippleDownloads(stipple: Stipple): Download[] {
  return [
    {label: "For a pen plotter (SVG)", file: "plotter.svg", make: () => plotterSvg(stipple)},
    {label: "Dots (CSV)", file: "dots.csv", make: () => toCsv({columns: ["x", "y"], rows: toPairs(stipple.dots)})}
  ];
}
