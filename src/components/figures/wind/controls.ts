// The chapter's own controls: advice on which model to use, and the reader's forecast.
import {html} from "htl";
import type {WindGridOptions} from "../../formats/wind/names.js";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import type {FileControl} from "../../kit/own-file.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {LAYER_FIELD, TABLE_FIELDS, fileWithForm} from "../../subjects/file-form.js";
import {modelNames} from "../../subjects/wind/marks.js";
import {unitNames} from "./flow-pictures.js";
import type {Study} from "./study.js";
import type {Forecast} from "./weather.js";

const jobs = jobsOf(() => import("./jobs.js"));

/** Says which model suits a study's terrain. If the study lacks that model, a button passes its name to `use`. */
export function modelAdvice({advice: {model, reason}, flows}: Study, use: (model: string) => void): HTMLElement {
  const isShown = flows.some((flow) => flow.model === model);
  return html`<p class="advice">
    <span>Recommended: <b>${modelNames[model]}</b>. ${reason}.</span>
    ${isShown ? null : textButton("Use it", () => use(model))}
  </p>`;
}

/**
 * Gives a control with which the reader opens any weather map that `readWindGrid` takes, and a form to correct whatever
 * had to be guessed. Its value is null until a file has been read.
 */
export function forecastFile(figure: Figure): FileControl<Forecast> {
  return fileWithForm<Forecast, WindGridOptions>(figure, {
    kinds: "NetCDF, grib2json, a table or a texture",
    fields: {
      unit: {label: "Speeds in", choices: Object.entries(unitNames)},
      toward: {
        label: "Directions are",
        choices: [
          [false, "Where from"],
          [true, "Where to"]
        ]
      },
      u: {label: "Name of u", type: "text"},
      v: {label: "Name of v", type: "text"},
      speed: {label: "Name of the speed", type: "text"},
      direction: {label: "Name of the direction", type: "text"},
      x: {label: "Name of the longitude", type: "text"},
      y: {label: "Name of the latitude", type: "text"},
      ...TABLE_FIELDS,
      layer: LAYER_FIELD
    },
    read: jobs.loadForecast
  });
}
