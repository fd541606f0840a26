// The picture on each page's card, light and dark, drawn by that page's own model.
import {existsSync} from "node:fs";
import {encode} from "fast-png";
import {zipSync} from "fflate";
import {THUMBNAIL, hasCard} from "../../tools/site/cards.js";
import {readContents} from "../../tools/site/contents.js";
import {cellPicture, cellsOf} from "../components/subjects/mesh/cells.js";
import {type Palette, palettes} from "../components/draw/palette.js";
import type {Raster} from "../components/draw/pen.js";
import type {Picture} from "../components/draw/picture.js";
import {paintPane} from "../components/draw/plate.js";
import {SvgPen} from "../components/draw/svg-pen.js";
import {Viewport} from "../components/draw/viewport.js";
import {buildMesh} from "../components/models/mesh/mesh.js";
import {scatterPoints} from "../components/models/mesh/sampling/scatter.js";
import type {Bounds} from "../components/models/plane.js";

const {width, height} = THUMBNAIL;

async function pictureOf(path: string): Promise<Picture> {
  const source = new URL(`../components/figures/${path}/thumbnail.ts`, import.meta.url);
  if (!existsSync(source)) return someCells([...Buffer.from(path)].reduce((sum, byte) => sum + byte));
  const {thumbnail} = (await import(source.href)) as {thumbnail(): Promise<Picture>};
  return thumbnail();
}

/** For a page that has no thumbnail of its own. */
function someCells(seed: number): Picture {
  const bounds: Bounds = [0, 0, width, height];
  const sites = scatterPoints(60, {bounds, method: "bestCandidate", seed});
  return cellPicture(cellsOf(buildMesh(sites, {bounds})), {title: ""});
}

function svgOf(picture: Picture, palette: Palette): string {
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

const files: Record<string, Uint8Array> = {};
for (const {path} of readContents().pages.filter(hasCard)) {
  const picture = await pictureOf(path);
  for (const [theme, palette] of Object.entries(palettes)) {
    files[`${theme}/${path}.svg`] = Buffer.from(svgOf(picture, palette));
  }
}
process.stdout.write(zipSync(files, {level: 0}));
