// Cells as records in the file's own coordinates, each with the row that it came from: GeoJSON and CSV.
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {type Point, pointAt} from "../../models/plane.js";
import {polygonArea, toPairs, windingOf} from "../../models/polygon.js";
import type {Projection} from "../../models/projection.js";
import {type Sheet, uniqueNames} from "../csv.js";
import {type TextSheet, withDecimalPoints, withNumbers} from "../points/decimals.js";
import {Globe} from "./globe.js";
import {validPieces, withoutSpecks} from "./valid.js";

export interface Provenance {
  /** One row for each site. */
  sheet?: TextSheet;
  /** How the file's degrees became the mesh's coordinates. */
  projection?: Projection;
  crs?: unknown;
}

interface Cell {
  values: unknown[];
  /** Gives the pieces. Each is a closed ring and its holes. There are several if an outline or the antimeridian cuts the cell. */
  outline(): Point[][][];
}

export function cellSheet(mesh: Mesh, provenance: Provenance = {}): Sheet {
  const cells = cellsOf(mesh, {...provenance, sheet: provenance.sheet && withDecimalPoints(provenance.sheet)});
  return {columns: columnsOf(provenance), rows: Array.from(cells, ({values}) => values)};
}

/** One feature for each site, in order, as pieces of text. A site with no cell keeps its row, with no geometry. */
export function* toGeoJson(mesh: Mesh, provenance: Provenance = {}): Generator<string> {
  const columns = columnsOf(provenance);
  const {sheet, crs} = provenance;

  yield `{"type":"FeatureCollection",${crs ? `"crs":${JSON.stringify(crs)},` : ""}"features":[`;
  let id = 0;
  for (const {values, outline} of cellsOf(mesh, {...provenance, sheet: sheet && withNumbers(sheet)})) {
    const properties = Object.fromEntries(columns.map((name, column) => [name, values[column]]));
    const pieces = validPieces(outline());
    const geometry =
      pieces.length > 1
        ? {type: "MultiPolygon", coordinates: pieces}
        : pieces.length === 1
          ? {type: "Polygon", coordinates: pieces[0]}
          : null;
    yield `${id > 0 ? "," : ""}\n${JSON.stringify({type: "Feature", id: id++, properties, geometry})}`;
  }
  yield "\n]}\n";
}

function columnsOf({sheet, projection}: Provenance): string[] {
  const site = projection ? ["site_longitude", "site_latitude"] : ["site_x", "site_y"];
  const area = projection ? "cell_area_km2" : "cell_area";
  return uniqueNames([...(sheet?.columns ?? []), "site", ...site, area, "cell_neighbors", "cell_owner"]);
}

function* cellsOf(mesh: Mesh, {sheet, projection}: Provenance): Generator<Cell> {
  const globe = projection && new Globe(projection);
  for (let site = 0; site < mesh.siteCount; site++) {
    // Nine places are a tenth of a millimetre, and hide the rounding of the round trip.
    const position =
      globe?.toDegrees(pointAt(mesh.points, site)).map((angle) => Number(angle.toFixed(9))) ??
      pointAt(mesh.points, site);
    const sign = Math.sign(mesh.area(site));
    const outlines = (sign === 0 ? [] : mesh.pieces(site)).map((piece) =>
      piece.map(withoutSpecks).map((ring, index) => {
        const closed = globe?.outline(ring) ?? [...toPairs(ring), pointAt(ring, 0)];
        // Holes and folded cells run clockwise, which on a globe would mean all the rest of the world.
        return index > 0 || polygonArea(ring) < 0 ? closed.reverse() : closed;
      })
    );
    const area = globe ? sign * areaOnGlobe(globe, outlines) : mesh.area(site);
    const outline = (): Point[][][] =>
      outlines.flatMap((piece) => withHoles(piece.map((ring) => globe?.cut(ring) ?? [ring])));
    const own = sheet?.columns.map((_, column) => sheet.rows[site][column]) ?? [];
    yield {values: [...own, site, ...position, area, mesh.neighbors(site).length, mesh.owners[site]], outline};
  }
}

function areaOnGlobe(globe: Globe, pieces: Point[][][]): number {
  return pieces
    .flatMap((piece) => piece.map((ring, i) => (i > 0 ? -1 : 1) * globe.area(ring)))
    .reduce((a, b) => a + b, 0);
}

/** Given the parts of an outer ring and then those of each hole, puts each hole in its part, running clockwise. */
function withHoles([outers, ...holes]: Point[][][]): Point[][][] {
  const holds = (outer: Point[], hole: Point[]): boolean =>
    outers.length === 1 || hole.some(([x, y]) => windingOf(outer.flat(), x, y) > 0);
  return outers.map((outer) => [
    outer,
    ...holes
      .flat()
      .filter((hole) => holds(outer, hole))
      .map((hole) => hole.toReversed())
  ]);
}
