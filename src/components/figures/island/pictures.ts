import type {Paint} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {clamp} from "../../models/plane.js";
import {sheetPicture} from "../../subjects/map/pictures.js";
import {describeWind} from "../../subjects/wind/marks.js";
import {paintCompass, paintMarks} from "../../subjects/wind/paint.js";
import type {SkyFrame} from "./sky.js";
import type {Survey} from "./survey.js";

/** Light colours, which show over sea and land alike. */
const PLUMAGE: Paint[] = ["white", "#ffd84d", "#ff8f6b"];
/** In metres: a particle's radius, and how far its shadow falls to the south-east. */
const [PARTICLE, SHADOW] = [26, 60];

/** Without a frame, the wind's trails stand still and nothing flies. */
export function islandPictures({outlooks}: Survey, frame?: SkyFrame & {step: number}): Picture[] {
  return outlooks.map(({sheet, breeze, wind, tracers}, pane) => {
    const ground = sheetPicture(sheet, `Wind: ${describeWind(breeze)}`);
    const flock = frame?.flocks[pane];
    return {
      ...ground,
      paint(pen, hover) {
        ground.paint(pen, hover);
        paintMarks(pen, wind, tracers, {usual: breeze.speed, step: frame?.step ?? 0, trail: "white"});
        if (flock) {
          const radius = clamp(PARTICLE * pen.viewport.scale, 1.2, 5);
          const shadows = flock.positions.map((value, i) => value + (i % 2 ? -SHADOW : SHADOW));
          pen.dots(shadows, {fill: "black", opacity: 0.2, radius});
          pen.coloredDots(flock.positions, flock.kinds, PLUMAGE, radius);
        }
        if (breeze.speed > 0) paintCompass(pen, breeze.from);
      }
    };
  });
}
