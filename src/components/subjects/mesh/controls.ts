import type {OutlineFile} from "../../formats/outline.js";
import type {PointOptions} from "../../formats/points/read.js";
import type {Figure} from "../../kit/figure.js";
import {labelledSelect} from "../../kit/parameters/choices.js";
import type {Control} from "../../kit/parameters/control.js";
import {type Task, jobsOf} from "../../kit/work/jobs.js";
import type {Sampling} from "../../models/mesh/sampling/scatter.js";
import {AUTOMATIC, CRS_FIELD, type Field, LAYER_FIELD, TABLE_FIELDS, fileWithForm} from "../file-form.js";
import type {ChosenSites, LoadedSites} from "./jobs.js";

/**
 * Jobs that give sites: `loadSites` reads a file, and `generateSites` scatters them. `coastAround` finds their coasts.
 *
 * ```js
 * const {name, href} = FileAttachment("data/airports.csv");
 * const airports = myFigure.work("sites", pointJobs.loadSites({name, content: href}));
 * ```
 */
export const pointJobs = jobsOf(() => import("./jobs.js"));

/** Jobs for outlines: `loadOutline` reads a file, and `inOutline` puts sites and an outline on one map. */
export const outlineJobs = jobsOf(() => import("./outline-jobs.js"));

const POINT_FIELDS: Partial<Record<keyof PointOptions, Field>> = {
  ...TABLE_FIELDS,
  crs: CRS_FIELD,
  west: {
    label: "Longitudes",
    choices: [
      [false, "As written"],
      [true, "Are all west"]
    ]
  },
  south: {
    label: "Latitudes",
    choices: [
      [false, "As written"],
      [true, "Are all south"]
    ]
  },
  minutes: {
    label: "Angles are in",
    choices: [
      [false, "Degrees alone"],
      [true, "Degrees and minutes"]
    ]
  }
};

/**
 * Returns a control for the reader's own file of points, with menus to correct the columns and units that were guessed.
 * Its value is null at first, and then the last file that could be read. `onRead` is called after each such file.
 *
 * ```js
 * const own = view(pointFile(myFigure, () => myFigure.set("source", "file")));
 * ```
 */
export function pointFile(figure: Figure, onRead?: () => void): Control<LoadedSites | null> {
  return fileWithForm<LoadedSites, PointOptions>(figure, {
    ...POINT_FORM,
    read: (source, options) => pointJobs.loadSites({...source, options}),
    onRead
  });
}

/** What every control for a file of points has. */
export const POINT_FORM = {
  kinds: "a table, GeoJSON, KML, GPX or shapefile of points",
  fields: POINT_FIELDS,
  guessesOf: ({reading: {delimiter, header}}: LoadedSites) => ({delimiter, header}),
  menusOf: menusFor,
  stale: {x: undefined, y: undefined},
  warningsOf: ({reading}: LoadedSites) => reading.warnings
};

/**
 * Returns a control for the reader's own outline, in any file that `readOutline` takes. Its value is null at first.
 * `choice` names the figure's choice whose value "file" stands for it, and `onRead` is called after each file.
 *
 * ```js
 * const own = view(outlineFile(myFigure, "region", () => myFigure.set("region", "file")));
 * ```
 */
export function outlineFile(figure: Figure, choice: string, onRead?: () => void): Control<OutlineFile | null> {
  const geographic: Field = {
    label: "Outline is in",
    choices: [
      [false, "x and y on a plane"],
      [true, "Degrees"]
    ]
  };
  return fileWithForm<OutlineFile, PointOptions>(figure, {
    kinds: "GeoJSON, KML, WKT, .poly or a shapefile of polygons",
    button: "Choose an outline…",
    choice,
    fields: {geographic, crs: CRS_FIELD, layer: LAYER_FIELD, ...TABLE_FIELDS},
    read: outlineJobs.loadOutline,
    guessesOf: ({geographic, layer}) => ({geographic, layer}),
    onRead
  });
}

function menusFor({reading, source}: LoadedSites, reread: (options: PointOptions) => void): HTMLElement[] {
  const named = (names: string[]): [string, string][] => names.map((name) => [name, name]);
  const columns = named(reading.columns);
  const chosen = {x: reading.x, y: reading.y};
  const menu = (
    label: string,
    options: [string, string][],
    value: string,
    change: (value: string) => PointOptions
  ): HTMLElement => {
    const {element, select} = labelledSelect(label, options, (picked) => reread(change(picked)));
    select.value = value;
    return element;
  };
  const units: [string, string][] = [
    ["plane", "x and y on a plane"],
    ["degrees", "Longitude and latitude"]
  ];
  const decimalMarks: [string, string][] = [
    ["", AUTOMATIC],
    [".", "Point, as in 1.5"],
    [",", "Comma, as in 1,5"]
  ];
  const {layers, layer} = reading;
  return [
    ...(layers
      ? [menu("Layer", named(layers), layer!, (picked) => ({layer: picked, x: undefined, y: undefined}))]
      : []),
    // Picking the other axis's column swaps the two.
    menu("x column", columns, chosen.x, (x) => ({x, y: x === chosen.y ? chosen.x : chosen.y})),
    menu("y column", columns, chosen.y, (y) => ({y, x: y === chosen.x ? chosen.y : chosen.x})),
    menu("Read as", units, reading.geographic ? "degrees" : "plane", (unit) => ({geographic: unit === "degrees"})),
    menu("Decimal mark", decimalMarks, source.options?.decimal ?? "", (mark) => ({
      decimal: (mark || undefined) as PointOptions["decimal"]
    }))
  ];
}

/**
 * Returns the task that puts sites in the reader's outline, if that is `isChosen`. Otherwise the task gives the sites
 * as they are. `seed` scatters generated sites again, within the outline.
 *
 * ```js
 * const inland = myFigure.work("inland", sitesInOutline(myFigure, sites, {isChosen, own, seed}));
 * ```
 */
export function sitesInOutline(
  figure: Figure,
  sites: ChosenSites,
  {isChosen, own, seed}: {isChosen: boolean; own: OutlineFile | null; seed?: number}
): Task<ChosenSites & {warnings?: string[]}> {
  figure.status.notify(
    "no outline",
    isChosen && !own ? ["Choose or drop an outline. Files do not travel in links."] : []
  );
  return isChosen && own ? outlineJobs.inOutline(sites, own, {seed}) : () => sites;
}

/** The values of the controls from which {@link chosenSites} picks. */
export interface SiteChoice {
  /** A key of `samples`, a `method` of `scatterPoints`, or "file" for the reader's own. */
  source: string;
  /** The number of sites to scatter. */
  count: number;
  /** The seed with which to scatter them. */
  seed: number;
  /** The value of {@link pointFile}. */
  own: LoadedSites | null;
  /** File attachments by name. The first is shown while `source` is "file" and the reader has chosen none. */
  samples: Record<string, {name: string; href: string}>;
}

/**
 * Returns the task that gives the sites that the reader has chosen: scattered ones, a sample file or their own file.
 *
 * ```js
 * const sites = myFigure.work("sites", chosenSites(myFigure, {source, count, seed, own, samples}));
 * ```
 */
export function chosenSites(figure: Figure, {source, count, seed, own, samples}: SiteChoice): Task<ChosenSites> {
  const missing = source === "file" && !own;
  const notice =
    "Choose, drop or paste a file to see its cells. Files do not travel in links, so a sample is shown until then.";
  figure.status.notify("source", missing ? [notice] : []);
  if (source !== "file" && !(source in samples)) return pointJobs.generateSites(source as Sampling, {count, seed});
  if (source === "file" && own) return () => own;
  const {name, href} = samples[source] ?? Object.values(samples)[0];
  return pointJobs.loadSites({name, content: href});
}
