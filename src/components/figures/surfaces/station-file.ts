// The control for the reader's own measurements, and the jobs that work on them.
import type {Figure} from "../../kit/figure.js";
import {labelledSelect} from "../../kit/parameters/choices.js";
import type {Control} from "../../kit/parameters/control.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {fileWithForm} from "../../subjects/file-form.js";
import {POINT_FORM} from "../../subjects/mesh/controls.js";
import type {StationOptions, Stations} from "./stations.js";

/** Jobs for a file of measurements: `loadStations`, `stationSurface` and `crossValidate` for `work`, and two downloads. */
export const stationJobs = jobsOf(() => import("./stations.js"));

/** As `pointFile`, with one more menu, for the column of values. */
export function stationFile(figure: Figure, onRead?: () => void): Control<Stations | null> {
  return fileWithForm<Stations, StationOptions>(figure, {
    ...POINT_FORM,
    kinds: "a table, GeoJSON or shapefile of points with values",
    read: stationJobs.loadStations,
    menusOf(stations, reread) {
      const {element, select} = labelledSelect(
        "Values",
        stations.choices.map((name) => [name, name]),
        (value) => reread({value})
      );
      select.value = stations.column;
      return [element, ...POINT_FORM.menusOf(stations, reread)];
    },
    onRead
  });
}
