// The triangles of a map as a landscape, seen from the side.
import {rgb} from "d3-color";
import type {Paint} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import {indicesWhere} from "../../models/map/graph.js";
import {MAP_SIZE} from "../../models/map/lattice.js";
import {slopeOf} from "../../models/map/surface.js";
import {DEGREE, type Point, pointAt} from "../../models/plane.js";
import {sunlightOn} from "../../subjects/map/marks.js";
import type {Atlas} from "./jobs.js";

/** The camera looks down at this angle. */
const PITCH = 30 * DEGREE;
const HALF = MAP_SIZE / 2;

/** Options for {@link terrainPicture}. */
interface Viewpoint {
  /** The angle by which the map is turned counter-clockwise, in degrees. */
  turn: number;
  /** The factor by which heights are exaggerated. */
  stretch: number;
  /** Whether to outline the triangles. */
  wires: boolean;
}

/**
 * Returns a picture of a map's land as shaded triangles, seen from 30° above the horizon.
 *
 * ```js
 * myFigure.draw(terrainPicture(map, {turn: -20, stretch: 1.5, wires: false}));
 * ```
 */
export function terrainPicture({sheets: [{points, heights, biomes}], triangles}: Atlas, view: Viewpoint): Picture {
  const [cos, sin] = [Math.cos(view.turn * DEGREE), Math.sin(view.turn * DEGREE)];
  const heightOf = (site: number): number => view.stretch * Math.max(0, heights[site]);
  /** Returns how far a point lies to the right of the middle, and how far beyond it, as the camera sees it. */
  const turned = ([x, y]: Point): Point => [(x - HALF) * cos - (y - HALF) * sin, (x - HALF) * sin + (y - HALF) * cos];
  const sitesOf = (triangle: number): number[] => [...triangles.subarray(3 * triangle, 3 * triangle + 3)];
  const faces = indicesWhere(triangles.length / 3, (triangle) =>
    sitesOf(triangle).some((site) => biomes[site] !== "sea")
  )
    .map((triangle) => {
      const sites = sitesOf(triangle).sort((a, b) => heights[a] - heights[b]);
      const places = sites.map((site) => turned(pointAt(points, site)));
      return {
        ring: places.flatMap(([right, away], i) => [
          right,
          away * Math.sin(PITCH) + heightOf(sites[i]) * Math.cos(PITCH)
        ]),
        distance: places.reduce((sum, [, away]) => sum + away, 0),
        biome: biomes[sites[1]] === "sea" ? ("shallows" as const) : biomes[sites[1]],
        light: sunlightOn(slopeOf({points, triangles}, triangle, (edge) => heightOf(triangles[edge])))
      };
    })
    // Nearer triangles are painted over farther ones.
    .sort((a, b) => b.distance - a.distance);
  return {
    title: "Triangulated network",
    summary: `The island from the side, as ${counted(faces.length, "shaded triangle")}.`,
    bounds: [-HALF, -0.53 * HALF, HALF, 0.58 * HALF],
    paint(pen) {
      pen.rectangle(pen.viewport.visible(1), {fill: "sea"});
      for (const {ring, biome, light} of faces) {
        const fill = rgb(pen.palette[biome])
          .brighter(light * (light > 0 ? 0.55 : 1.5))
          .formatHex() as Paint;
        pen.polygon(ring, {fill, stroke: view.wires ? "shore" : fill, width: view.wires ? 0.4 : 0.7});
      }
    }
  };
}
