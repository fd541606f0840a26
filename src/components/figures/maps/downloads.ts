import {CanvasPen, rasterCanvas} from "../../draw/canvas-pen.js";
import {SvgPen} from "../../draw/svg-pen.js";
import {Viewport} from "../../draw/viewport.js";
import type {Download} from "../../kit/downloads.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {MAP_BOUNDS} from "../../models/map/lattice.js";
import {csvDownload} from "../../subjects/csv.js";
import {paintMap} from "../../subjects/map/pictures.js";
import type {Atlas, DualMap} from "./jobs.js";

const jobs = jobsOf(() => import("./jobs.js"));

const SIDE = 1024;
/** The PNG is this many times as wide and as tall as the SVG. */
const PNG_RATIO = 2;

/**
 * Returns files of a map for a figure's `offer`: its last drawing as PNG and SVG, and its data as GeoJSON, OBJ and
 * heightmaps. The drawings have no margin, so that they fit the OBJ as a texture.
 */
export function mapDownloads({options, sheets}: Atlas): Download[] {
  const {marks} = sheets.at(-1)!;
  const viewport = Viewport.fitting(MAP_BOUNDS, SIDE, SIDE);
  const png: Download["make"] = ({palette}) => {
    const canvas = new OffscreenCanvas(PNG_RATIO * SIDE, PNG_RATIO * SIDE);
    const context = canvas.getContext("2d")!;
    context.scale(PNG_RATIO, PNG_RATIO);
    paintMap(new CanvasPen(context, viewport, palette), marks);
    return canvas.convertToBlob();
  };
  const svg: Download["make"] = ({palette}) => {
    const pen = new SvgPen(viewport, palette, {encodeRaster: (raster) => rasterCanvas(raster).toDataURL()});
    paintMap(pen, marks);
    return new Blob([...pen.markup()]);
  };
  return [
    {label: "Whole map (PNG)", file: "map.png", make: png},
    {label: "Whole map (SVG)", file: "map.svg", make: svg},
    {label: "Cells, rivers and roads (GeoJSON)", file: "map.geojson", make: () => jobs.mapFile(options, "geojson")},
    {label: "Terrain (OBJ)", file: "terrain.obj", make: () => jobs.mapFile(options, "obj")},
    {label: "Heightmap (16-bit PNG)", file: "heights.png", make: () => jobs.mapFile(options, "png")},
    {label: "Heightmap (R16)", file: "heights.r16", make: () => jobs.mapFile(options, "r16")}
  ];
}

/** Returns a CSV file of the faults that the job `rivalDuals` found, for a figure's `offer`. */
export function faultDownload(rivals: DualMap[]): Download {
  const columns = ["dual", "river_segments", "too_short", "road_segments", "leave_their_cells"];
  const rows = rivals.map(({sheet, faults: {riverCount, shortRivers, roadCount, strayRoads}}) => [
    sheet.title,
    ...[riverCount, shortRivers.length, roadCount, strayRoads.length]
  ]);
  return csvDownload("Faults", "faults", columns, () => rows);
}
