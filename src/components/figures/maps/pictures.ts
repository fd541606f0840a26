import {nearestPoint, sheetPicture} from "../../subjects/map/sheet.js";
import type {Picture} from "../../draw/picture.js";
import type {Row} from "../../draw/table.js";
import {counted, percent} from "../../draw/words.js";
import {chainFrom} from "../../models/map/graph.js";
import {MAP_SIZE} from "../../models/map/lattice.js";
import {type Bounds, pointAt, selectPoints} from "../../models/plane.js";
import type {MapSheet} from "../../subjects/map/sheet.js";
import type {Atlas, Rival} from "./sheets.js";

/** `zoom` opens on the middle of the map. With `mute`, there is nothing to say about a site yet. */
export function mapPictures(sheets: MapSheet[], {zoom = 1, mute = false} = {}): Picture[] {
  const [near, far] = [-1, 1].map((side) => (MAP_SIZE * (1 + side / zoom)) / 2);
  const home: Bounds = [near, near, far, far];
  return sheets.map((sheet) => ({...sheetPicture(sheet), home, ...(mute && {describe: undefined})}));
}

/** Pointing at a place follows a raindrop from there. */
export function raindropPictures({sheets, corners, cornerHeights, downstream}: Atlas): Picture[] {
  const courseFrom = ({x, y}: {x: number; y: number}): number[] => chainFrom(downstream, nearestPoint(corners, x, y));
  return mapPictures(sheets).map((picture) => ({
    ...picture,
    describe(hover) {
      const course = hover ? courseFrom(hover) : [];
      if (course.length < 2) return "Point at the land to follow a raindrop";
      const fall = cornerHeights[course[0]] - cornerHeights[course.at(-1)!];
      return `It falls ${Math.round(fall)} m along ${counted(course.length - 1, "edge")}`;
    },
    paint(pen, hover) {
      picture.paint(pen, null);
      if (!hover) return;
      const line = selectPoints(corners, courseFrom(hover));
      pen.line(line, {stroke: "paper", width: 6});
      pen.line(line, {stroke: "corner", width: 3});
      pen.dots(pointAt(line, 0), {fill: "corner", stroke: "paper", radius: 5});
    }
  }));
}

export const FAULT_HEADINGS = ["Dual", "River segments too short to see", "Road segments that leave their two cells"];

export function faultRows(rivals: Rival[]): Row[] {
  const tally = (count: number, total: number): string => `${count} of ${total} (${percent(count / (total || 1))})`;
  return rivals.map(({sheet, faults}) => ({
    name: sheet.title,
    cells: [tally(faults.shortRivers.length, faults.riverCount), tally(faults.strayRoads.length, faults.roadCount)]
  }));
}
