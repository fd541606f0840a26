import {toGeoJson} from "../../formats/cells/features.js";
import type {Download} from "../../kit/downloads.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {csvDownload, pointsDownload, recordsDownload} from "../../subjects/csv.js";
import {meshOf} from "../../subjects/mesh/cells.js";
import type {ChosenSites} from "../../subjects/mesh/jobs.js";
import type {LloydFrame} from "./lloyd-jobs.js";
import type {RaceEntry} from "./race.js";
import {plotterSvg} from "./stipple-pictures.js";
import type {Stipple} from "./stipple.js";

const jobs = jobsOf(() => import("./jobs.js"));

/**
 * Returns files of a frame of the job `lloyd`, for a figure's `offer`: the energies and the sites as CSV, and the cells
 * as GeoJSON.
 */
export function lloydDownloads({now, energies}: LloydFrame): Download[] {
  const mesh = meshOf(now.cells);
  return [
    csvDownload("Energy by step", "energy", ["step", "energy"], () => [...energies.entries()]),
    sitesDownload({points: mesh.points, bounds: mesh.bounds}, mesh.points),
    {label: "Relaxed cells (GeoJSON)", file: "cells.geojson", make: () => new Blob([...toGeoJson(mesh)])}
  ];
}

/**
 * Returns a CSV file of the `relaxed` positions of the sites, for a figure's `offer`. Sites that came from a file keep
 * its rows and its coordinate system.
 */
export function sitesDownload(sites: ChosenSites, relaxed: Float64Array): Download {
  return {label: "Relaxed sites (CSV)", file: "sites.csv", make: () => jobs.relaxedCsv(sites, relaxed)};
}

/** Returns a CSV file of each method's measurements at each step of the job `race`, for a figure's `offer`. */
export function raceDownload(runners: RaceEntry[]): Download {
  const records = runners.flatMap(({method, history}) => history.map((each) => ({method, ...each})));
  return recordsDownload("Every lap", "laps", records);
}

/** Returns files of a stipple, for a figure's `offer`: an SVG for a pen plotter, and the dots as CSV. */
export function stippleDownloads(stipple: Stipple): Download[] {
  return [
    {label: "For a pen plotter (SVG)", file: "plotter.svg", make: () => plotterSvg(stipple)},
    pointsDownload("Dots", "dots", stipple.dots)
  ];
}
