import {html} from "htl";
import type {TerrainOptions} from "../../formats/terrain/raster.js";
import type {Figure} from "../../kit/figure.js";
import {type FileControl, ownFile} from "../../kit/own-file.js";
import {labelledSelect} from "../../kit/parameters/choices.js";
import {uniqueId} from "../../kit/buttons.js";
import {jobsOf} from "../../kit/work/jobs.js";
import type {Source} from "../../kit/work/source.js";
import type {LoadedTerrain} from "./load-terrain.js";

const terrainJobs = jobsOf(() => import("./load-terrain.js"));

const AUTOMATIC = "Work it out";
const BOXES = {cellSize: "Cell size (m)", lowest: "Black is (m)", highest: "White is (m)", columns: "RAW columns"};
const MENUS: Record<string, [label: string, options: Record<string, string>]> = {
  units: ["Positions in", {metres: "Metres", feet: "Feet", degrees: "Degrees"}],
  heightUnits: ["Heights in", {metres: "Metres", feet: "Feet"}],
  zeros: ["Zeros are", {heights: "Heights", holes: "Holes"}],
  firstRow: ["Top of a PNG or RAW", {north: "North", south: "South"}],
  byteOrder: ["RAW byte order", {little: "Little-endian", big: "Big-endian"}]
};

/**
 * Gives a control with which the reader opens an ESRI ASCII, GeoTIFF, 16-bit PNG or RAW terrain, and a form to correct
 * whatever had to be guessed. Its value is null until a file has been read. `onRead` is called after each.
 *
 * ```js
 * const own = view(terrainFile(hill, () => hill.set("terrain", "file")));
 * ```
 */
export function terrainFile(figure: Figure, onRead: () => void): FileControl<LoadedTerrain> {
  let current: Source | undefined;
  let options: TerrainOptions = {};
  const change = (field: string, value: string | number | undefined): void => {
    options = {...options, [field]: value};
    if (current) control.load(terrainJobs.loadTerrain(current, options));
  };

  const boxes = Object.entries(BOXES).map(([field, label]) => {
    const id = uniqueId();
    const box = html`<input id=${id} type="number" step="any" placeholder=${AUTOMATIC} />` as HTMLInputElement;
    box.onchange = () => change(field, box.value === "" ? undefined : box.valueAsNumber);
    return html`<div class="control"><label for=${id}>${label}</label>${box}</div>`;
  });
  const menus = Object.entries(MENUS).map(
    ([field, [label, choices]]) =>
      labelledSelect(label, [["", AUTOMATIC], ...Object.entries(choices)], (value) => change(field, value || undefined))
        .element
  );
  const form = html`<form class="file-options">${boxes}${menus}</form>` as HTMLFormElement;
  const details = html`<details class="reading" hidden>
    <summary>How to read this file</summary>
    ${form}
  </details>` as HTMLDetailsElement;
  form.addEventListener("input", (event) => event.stopPropagation());

  const control = ownFile<LoadedTerrain>(figure, {
    kinds: "an ESRI ASCII, GeoTIFF, 16-bit PNG or RAW file",
    text: true,
    read(source) {
      // The options that were chosen for one file do not apply to the next.
      [current, options] = [source, {}];
      form.reset();
      details.hidden = false;
      return terrainJobs.loadTerrain(source, options);
    },
    onRead({warnings}) {
      details.open ||= warnings.length > 0;
      onRead();
    },
    onChosen: (isChosen) => (details.hidden = !isChosen || !current)
  });
  control.append(details);
  return control;
}
