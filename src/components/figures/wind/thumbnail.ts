import type {Picture} from "../../draw/picture.js";
import {finish} from "../../models/progress.js";
import {landscape} from "../../models/wind/landscapes.js";
import {flowPictures} from "./flow-pictures.js";
import {study} from "./study.js";

export function thumbnail(): Picture {
  const terrain = landscape("pass", {summit: 150});
  return flowPictures(finish(study(terrain, ["boundaryLayer"], {speed: 10, from: 255, count: 900})), {
    legends: false
  })[0];
}
