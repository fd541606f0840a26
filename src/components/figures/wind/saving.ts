import {paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {formatCount} from "../../draw/words.js";
import {type WindSave, readWindSave, storedMap, writeWindSave} from "../../formats/wind/save.js";
import type {Download} from "../../kit/downloads.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import type {Progress} from "../../models/progress.js";
import {meanOf} from "../../models/statistics.js";
import {windOf} from "../../models/wind/compass.js";
import {GAME_SIZE, MAP_CELLS, type WindMap, nearestCell, speedsOf} from "../../models/wind/wind-map.js";
import {describeWind} from "../../subjects/wind/marks.js";
import {speedShading} from "../../subjects/wind/paint.js";
import {fineWind} from "./resolution.js";

export interface Opened extends WindSave {
  bytes: Uint8Array<ArrayBuffer>;
  stored: WindMap;
}

function opened(bytes: Uint8Array<ArrayBuffer>, name: string): Opened {
  return {...readWindSave(bytes, name), bytes, stored: storedMap(bytes, name).map};
}

/** Job. Writes a save, and opens it again. */
export function* sampleSave(version: 1 | 2): Progress<Opened> {
  const {mapOf} = yield* fineWind();
  const map: WindMap = {...mapOf(version === 1 ? 4 * MAP_CELLS : MAP_CELLS), bounds: [0, 0, GAME_SIZE, GAME_SIZE]};
  return opened(writeWindSave(map, {version}), "the sample");
}

/** Job. */
export async function openSave(source: Source): Promise<Opened> {
  return opened(await bytesOf(source), source.name);
}

export function savePictures({stored, map}: Opened): Picture[] {
  const shading = speedShading(meanOf(speedsOf(map)));
  const [x0, y0, x1, y1] = map.bounds;
  const [dx, dy] = [(x1 - x0) / 4, (y1 - y0) / 4];
  return Object.entries({"In the file": stored, "Once opened": map}).map(([title, shown]) => {
    const speeds = speedsOf(shown);
    const overall = `${shown.columns} by ${shown.rows}, or ${formatCount(speeds.length)} cells`;
    return {
      title,
      bounds: shown.bounds,
      home: [x0 + dx, y0 + dy, x1 - dx, y1 - dy],
      summary: `${title}: a map of wind speed, of ${overall}.`,
      describe(hover) {
        if (!hover) return overall;
        const cell = nearestCell(shown, hover.x, hover.y);
        return `Cell ${formatCount(cell)}: ${describeWind(windOf(shown.east[cell], shown.north[cell]))}`;
      },
      paint(pen) {
        paintField(pen, speeds, shown, shading, {blocks: true});
        paintLegend(pen, shading, "m/s");
      }
    };
  });
}

export function saveDownloads({bytes, version, map}: Opened): Download[] {
  const current = {label: "Save, version 2", file: "v2.wind", make: () => new Blob([writeWindSave(map)])};
  return version === 1
    ? [{label: "Save, version 1", file: "v1.wind", make: () => new Blob([bytes])}, current]
    : [current];
}
