import type {WindGridOptions} from "../../formats/wind/names.js";
import type {Figure} from "../../kit/figure.js";
import type {FileControl} from "../../kit/own-file.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {LAYER_FIELD, TABLE_FIELDS, fileWithForm} from "../../subjects/file-form.js";
import {unitNames} from "./flow-pictures.js";
import type {Forecast} from "./weather.js";

const jobs = jobsOf(() => import("./jobs.js"));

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
