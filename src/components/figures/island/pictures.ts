import type {Paint} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {clamp} from "../../models/plane.js";
import {sheetPicture} from "../../subjects/map/pictures.js";
import {describeWind} from "../../subjects/wind/marks.js";
import {paintCompass, paintMarks} from "../../subjects/wind/paint.js";
import type {DriftFrame} from "./particles.js";
import type {IslandSurvey} from "./survey.js";

/** Light colours, which show over sea and land alike. */
const PARTICLE_COLORS: Paint[] = ["white", "#ffd84d", "#ff8f6b"];
/** In metres: a particle's radius, and how far its shadow falls to the south-east. */
const [PARTICLE, SHADOW] = [26, 60];

/**
 * Shows each pane of a survey, with the wind's tracers. `frame` comes from playing {@link DriftingParticles}. Without
 * it, the tracers stand still and there are no particles.
 *
 * ```js
 * world.draw(islandPictures(survey, frame));
 * ```
 */
export function islandPictures({outlooks}: IslandSurvey, frame?: DriftFrame & {step: number}): Picture[] {
  return outlooks.map(({sheet, windSettings, wind, tracers}, pane) => {
    const ground = sheetPicture(sheet, `Wind: ${describeWind(windSettings)}`);
    const drifting = frame?.particles[pane];
    return {
      ...ground,
      paint(pen, hover) {
        ground.paint(pen, hover);
        paintMarks(pen, wind, tracers, {usual: windSettings.speed, step: frame?.step ?? 0, trail: "white"});
        if (drifting) {
          const radius = clamp(PARTICLE * pen.viewport.scale, 1.2, 5);
          const shadows = drifting.positions.map((value, i) => value + (i % 2 ? -SHADOW : SHADOW));
          pen.dots(shadows, {fill: "black", opacity: 0.2, radius});
          pen.coloredDots(drifting.positions, drifting.kinds, PARTICLE_COLORS, radius);
        }
        if (windSettings.speed > 0) paintCompass(pen, windSettings.from);
      }
    };
  });
}
