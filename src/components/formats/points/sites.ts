// A point file made ready to mesh: projected, framed and labelled.
import {formatCount} from "../../models/input.js";
import {type Bounds, extentOf, padBounds} from "../../models/plane.js";
import {MERCATOR_LIMIT, type Projection, boundsAround, chooseProjection, project} from "../../models/projection.js";
import type {PointFile} from "./read.js";
import {isBlank} from "./table.js";

export interface Sites {
  /** The sites (x0, y0, x1, y1, …). */
  points: Float64Array;
  /** A box that holds every site. */
  bounds: Bounds;
  /** Holds all but the outliers, so that a few far sites do not shrink the view of the rest. */
  home?: Bounds;
  /** Set if the points were longitude and latitude; they are now kilometres. */
  projection?: Projection;
  /** Each site's name, if its file has one. */
  labels?: Labels;
  /** The coordinate system of their file, as GeoJSON's `crs` member. */
  crs?: unknown;
  /** Flat rings that the cells are to be cut to. */
  outline?: Float64Array[];
  /** The same in degrees, with any part that lies beyond the map. */
  outlineInDegrees?: Float64Array[];
}

/** One string and where each label ends in it. A million separate strings would take seconds to leave a worker. */
interface Labels {
  /** All the labels, one after another. */
  text: string;
  /** For each label, its end in `text`. */
  ends: Uint32Array;
}

const LONGEST_LABEL = 48;
/** A site this many interquartile ranges beyond the middle half is far from the rest. */
const FENCE = 1.5;

export function toSites(file: PointFile): {sites: Sites; warnings: string[]} {
  const projection = file.geographic ? chooseProjection(file.points) : undefined;
  const points = projection ? project(projection, file.points) : file.points;
  const bounds = boundsAround(points, projection);
  const polar =
    projection?.name === "mercator"
      ? file.points.filter((angle, i) => i % 2 && Math.abs(angle) > MERCATOR_LIMIT).length
      : 0;
  const warnings =
    polar > 0
      ? [
          `The world map ends at latitude ±${MERCATOR_LIMIT}°; sites beyond it, which still get their cells: ${formatCount(polar)}`
        ]
      : [];
  return {
    sites: {
      points,
      bounds,
      home: bulkOf(points),
      projection,
      labels: labelsOf(file),
      crs: file.crs
    },
    warnings
  };
}

export function labelOf({labels}: Pick<Sites, "labels">, site: number): string {
  return labels ? labels.text.slice(site > 0 ? labels.ends[site - 1] : 0, labels.ends[site]) : "";
}

/** A row's first two cells that are not coordinates. */
function labelsOf({columns, rows, x, y}: PointFile): Labels | undefined {
  const shown = [...columns.keys()].filter((column) => columns[column] !== x && columns[column] !== y).slice(0, 2);
  if (shown.length === 0) return undefined;
  const labels = rows.map((row) => {
    const cells = shown.map((column) => row[column]).filter((cell) => !isBlank(cell) && typeof cell !== "object");
    return cells.join(" · ").slice(0, LONGEST_LABEL);
  });
  let end = 0;
  return {text: labels.join(""), ends: Uint32Array.from(labels, ({length}) => (end += length))};
}

/** A box around the sites that are not outliers by Tukey's fences. It is undefined if there is no need for one. */
function bulkOf(points: Float64Array): Bounds | undefined {
  const count = points.length / 2;
  if (count < 100) return undefined;
  const [[x0, x1], [y0, y1]] = [0, 1].map((axis) => {
    const sorted = new Float64Array(count).map((_, i) => points[2 * i + axis]).sort();
    const [low, high] = [sorted[count >> 2], sorted[count - 1 - (count >> 2)]];
    return [low - FENCE * (high - low), high + FENCE * (high - low)];
  });
  const inside = points.filter(
    (_, i) => points[i & ~1] >= x0 && points[i & ~1] <= x1 && points[i | 1] >= y0 && points[i | 1] <= y1
  );
  return inside.length < points.length && x0 < x1 && y0 < y1 ? padBounds(extentOf(inside), 0.03) : undefined;
}
