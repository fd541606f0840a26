import {html} from "htl";
import type {PointOptions} from "../../formats/points/read.js";
import type {Figure} from "../../kit/figure.js";
import {labelledSelect} from "../../kit/parameters/choices.js";
import type {Control} from "../../kit/parameters/control.js";
import {jobsOf} from "../../kit/work/jobs.js";
import type {LoadedSites} from "./load-points.js";
import {ownFile} from "../../kit/own-file.js";

export const pointJobs = jobsOf(() => import("./load-points.js"));

/** The reader's own points, with menus for whatever had to be guessed. Its value is the last file that could be read. */
export function pointFile(figure: Figure, onRead: () => void): Control<LoadedSites | null> {
  const choices = html`<div class="file-options"></div>`;
  choices.addEventListener("input", (event) => event.stopPropagation());
  const control = ownFile<LoadedSites>(figure, {
    kinds: "a CSV, TSV, JSON or GeoJSON file",
    text: true,
    read: pointJobs.loadSites,
    onRead(sites) {
      const focused = [...choices.querySelectorAll("select")].findIndex((select) => select === document.activeElement);
      choices.replaceChildren(
        ...menusFor(sites, (options) => control.load(pointJobs.loadSites({...sites.source, options})))
      );
      choices.querySelectorAll("select")[focused]?.focus();
      figure.status.notify("file", sites.reading.warnings);
      onRead();
    }
  });
  control.append(choices);
  return control;
}

function menusFor({reading, source}: LoadedSites, reread: (options: PointOptions) => void): HTMLElement[] {
  const columns = reading.columns.map((name): [string, string] => [name, name]);
  const chosen = {...source.options, x: reading.x, y: reading.y};
  const choice = (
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
  const marks: [string, string][] = [
    ["", "Work it out"],
    [".", "Point, as in 1.5"],
    [",", "Comma, as in 1,5"]
  ];
  return [
    // Picking the other axis's column swaps the two.
    choice("x column", columns, chosen.x, (x) => ({x, y: x === chosen.y ? chosen.x : chosen.y})),
    choice("y column", columns, chosen.y, (y) => ({y, x: y === chosen.x ? chosen.y : chosen.x})),
    choice("Read as", units, reading.geographic ? "degrees" : "plane", (unit) => ({geographic: unit === "degrees"})),
    choice("Decimal mark", marks, chosen.decimal ?? "", (mark) => ({
      decimal: (mark || undefined) as PointOptions["decimal"]
    }))
  ];
}
