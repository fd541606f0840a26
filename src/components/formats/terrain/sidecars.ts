// GIS programs keep what a raster's own format cannot say in small files beside it.
import {InputError} from "../../models/input.js";
import {lookUpCrs} from "../crs/named.js";
import {decode} from "../file.js";
import type {OpenFile} from "../open.js";
import {type Raster, lengthUnitIn} from "./raster.js";

export function worldFileOf(file: OpenFile): Uint8Array | undefined {
  return file.beside("tfw") ?? file.beside("pgw") ?? file.beside("wld");
}

/** Takes the place from a world file, the coordinate system from a .prj, and the heights' scale from GDAL's .aux.xml. */
export async function applySidecars(raster: Raster, file: OpenFile): Promise<void> {
  const world = worldFileOf(file);
  if (world && raster.isUnplaced) {
    // The last two numbers are the centre of the north-west cell.
    const [cellWidth, shearY, shearX, step, x, y] = decode(world).trim().split(/\s+/).map(Number);
    if (!(cellWidth > 0 && step < 0 && shearX === 0 && shearY === 0 && Number.isFinite(x + y + cellWidth + step)))
      throw new InputError(
        `${file.name} has a world file that is rotated or damaged; warp it so that north is up, as gdalwarp does`
      );
    const place = {west: x - cellWidth / 2, south: y + (raster.rows - 0.5) * step, cellWidth, cellDepth: -step};
    Object.assign(raster, place, {unit: undefined, isUnplaced: false});
  }

  const aux = decode(file.beside(`${file.path.split(".").at(-1)}.aux.xml`) ?? new Uint8Array());
  const valueOf = (tag: string): string | undefined => new RegExp(`<${tag}\\b[^>]*>([^<]+)<`).exec(aux)?.[1];
  const system = decode(file.beside("prj") ?? new Uint8Array()).trim() || valueOf("SRS");
  if (system && !raster.isUnplaced) raster.crs ??= await lookUpCrs(system);
  raster.heightUnit ??= lengthUnitIn(valueOf("UnitType"));
  const [scale, offset] = [Number(valueOf("Scale") ?? 1), Number(valueOf("Offset") ?? 0)];
  if (scale !== 1 || offset !== 0)
    raster.heights.forEach((height, cell) => (raster.heights[cell] = height * scale + offset));
}
