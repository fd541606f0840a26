import {html} from "htl";
import type {PointOptions} from "../../formats/points/read.js";
import type {Figure} from "../../kit/figure.js";
import {ownFile} from "../../kit/own-file.js";
import {labelledSelect} from "../../kit/parameters/choices.js";
import type {Control} from "../../kit/parameters/control.js";
import {type Task, jobsOf} from "../../kit/work/jobs.js";
import type {Sampling} from "../../models/mesh/sampling/scatter.js";
import type {ChosenSites, LoadedSites} from "./jobs.js";

/**
 * Jobs that give sites: `loadSites` reads a file, and `generateSites` scatters them.
 *
 * ```js
 * const {name, href} = FileAttachment("data/airports.csv");
 * const airports = myFigure.work("sites", pointJobs.loadSites({name, content: href}));
 * ```
 */
export const pointJobs = jobsOf(() => import("./jobs.js"));

/**
 * Returns a control for the reader's own file of points, with menus to correct the columns and units that were guessed.
 * Its value is null at first, and then the last file that could be read. `onRead` is called after each such file.
 *
 * ```js
 * const own = view(pointFile(myFigure, () => myFigure.set("source", "file")));
 * ```
 */
export function pointFile(figure: Figure, onRead?: () => void): Control<LoadedSites | null> {
  const menus = html`<div class="file-options"></div>`;
  menus.addEventListener("input", (event) => event.stopPropagation());
  const control = ownFile<LoadedSites>(figure, {
    kinds: "a CSV, TSV, JSON or GeoJSON file",
    text: true,
    read: pointJobs.loadSites,
    onRead(sites) {
      const focused = [...menus.querySelectorAll("select")].findIndex((select) => select === document.activeElement);
      menus.replaceChildren(
        ...menusFor(sites, (options) => control.load(pointJobs.loadSites({...sites.source, options})))
      );
      menus.querySelectorAll("select")[focused]?.focus();
      onRead?.();
    },
    warningsOf: ({reading}) => reading.warnings,
    onChosen: (isChosen) => (menus.hidden = !isChosen)
  });
  control.append(menus);
  return control;
}

function menusFor({reading, source}: LoadedSites, reread: (options: PointOptions) => void): HTMLElement[] {
  const columns = reading.columns.map((name): [string, string] => [name, name]);
  const chosen = {...source.options, x: reading.x, y: reading.y};
  const menu = (
    label: string,
    options: [string, string][],
    value: string,
    change: (value: string) => PointOptions
  ): HTMLElement => {
    const {element, select} = labelledSelect(label, options, (picked) => reread(Object.assign(chosen, change(picked))));
    select.value = value;
    return element;
  };
  const units: [string, string][] = [
    ["plane", "x and y on a plane"],
    ["degrees", "Longitude and latitude"]
  ];
  const decimalMarks: [string, string][] = [
    ["", "Work it out"],
    [".", "Point, as in 1.5"],
    [",", "Comma, as in 1,5"]
  ];
  return [
    // Picking the other axis's column swaps the two.
    menu("x column", columns, chosen.x, (x) => ({x, y: x === chosen.y ? chosen.x : chosen.y})),
    menu("y column", columns, chosen.y, (y) => ({y, x: y === chosen.x ? chosen.y : chosen.x})),
    menu("Read as", units, reading.geographic ? "degrees" : "plane", (unit) => ({geographic: unit === "degrees"})),
    menu("Decimal mark", decimalMarks, chosen.decimal ?? "", (mark) => ({
      decimal: (mark || undefined) as PointOptions["decimal"]
    }))
  ];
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
