// The picture on each page's card, light and dark, drawn by that page's own model.
import {encode} from "fast-png";
import {zipSync} from "fflate";
import {type Palette, palettes} from "../../src/components/draw/palette.js";
import type {Raster} from "../../src/components/draw/pen.js";
import type {Picture} from "../../src/components/draw/picture.js";
import {paintPane} from "../../src/components/draw/export.js";
import {SvgPen} from "../../src/components/draw/svg-pen.js";
import {Viewport} from "../../src/components/draw/viewport.js";
import {buildMesh} from "../../src/components/models/mesh/mesh.js";
import {scatterPoints} from "../../src/components/models/mesh/sampling/scatter.js";
import type {Bounds} from "../../src/components/models/plane.js";
import {meshPicture} from "../../src/components/subjects/mesh/pictures.js";

type Size = {width: number; height: number};
type Source = () => Promise<{thumbnail(): Picture | Promise<Picture>}>;

/** Framework serves the files of an archive one by one. A page with no source gets some cells. */
export async function thumbnailArchive(sources: Record<string, Source | null>, size: Size): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const [path, source] of Object.entries(sources)) {
    const picture = source ? await (await source()).thumbnail() : someCells(path, size);
    for (const [theme, palette] of Object.entries(palettes)) {
      files[`${theme}/${path}.svg`] = Buffer.from(svgOf(picture, palette, size));
    }
  }
  return zipSync(files, {level: 0});
}

function someCells(path: string, {width, height}: Size): Picture {
  const bounds: Bounds = [0, 0, width, height];
  const seed = Buffer.from(path).reduce((sum, byte) => sum + byte);
  return meshPicture(buildMesh(scatterPoints(60, {bounds, method: "bestCandidate", seed}), {bounds}));
}

function svgOf(picture: Picture, palette: Palette, {width, height}: Size): string {
  // The card is filled, so a world of another shape is cropped.
  const [x0, y0, x1, y1] = picture.home ?? picture.bounds;
  const scale = Math.max(width / (x1 - x0), height / (y1 - y0));
  const viewport = new Viewport(width, height, scale, [(x0 + x1) / 2, (y0 + y1) / 2]);
  const encodeRaster = (raster: Raster): string =>
    `data:image/png;base64,${Buffer.from(encode(raster)).toString("base64")}`;
  const pen = new SvgPen(viewport, palette, {digits: 1, encodeRaster});
  paintPane(pen, picture);
  return [...pen.markup()].join("");
}
