import type {Picture} from "../../draw/picture.js";
import {finish} from "../../models/progress.js";
import {ridgePicture} from "./side-pictures.js";
import {ridge} from "./sides.js";

export function thumbnail(): Picture {
  return {...ridgePicture("", finish(ridge("momentum", {summit: 200})), {step: 0}), home: [-400, 0, 1100, 937]};
}
