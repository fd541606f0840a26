// Cells as records in the file's own coordinates, each with the row that it came from: GeoJSON and CSV.
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {groupRings} from "../../models/mesh/overlay.js";
import {type Point, pointAt} from "../../models/plane.js";
import {type Polygon, polygonArea, reversed, toPairs} from "../../models/polygon.js";
import type {Projection} from "../../models/projection.js";
import {ringsInDegrees} from "../../models/sphere/degrees.js";
import {MappedMesh} from "../../models/sphere/mapped.js";
import {type EarthMap, earthMap, groundArea, unprojected} from "../../models/sphere/maps.js";
import {type Sheet, uniqueNames} from "../csv.js";
import {type TextSheet, withDecimalPoints, withNumbers} from "../points/decimals.js";
import {validPieces, withoutRepeats} from "./valid.js";

export interface Provenance {
  /** One row for each site. */
  sheet?: TextSheet;
  /** How the file's degrees became the mesh's coordinates. */
  projection?: Projection;
  crs?: unknown;
}

interface Cell {
  values: unknown[];
  /**
   * Gives the pieces. Each is a closed ring and its holes. There are several if an outline or the antimeridian cuts the
   * cell.
   */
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
  const map = projection && earthMap(projection, mesh.bounds);
  const positions = map ? unprojected(map, mesh.points) : mesh.points;
  const cells = mesh instanceof MappedMesh ? mesh.inDegrees() : map ? flatCellsInDegrees(mesh, map) : mesh;
  for (let site = 0; site < mesh.siteCount; site++) {
    const area = cells.area(site);
    const outline = (): Point[][][] => (area === 0 ? [] : cells.pieces(site).map((piece) => piece.map(closedRing)));
    const own = sheet?.columns.map((_, column) => sheet.rows[site][column]) ?? [];
    yield {
      values: [...own, site, ...pointAt(positions, site), area, cells.neighbors(site).length, mesh.owners[site]],
      outline
    };
  }
}

/** For cells that were built on the map itself, as on a torus. */
function flatCellsInDegrees(mesh: Mesh, map: EarthMap): Pick<Mesh, "area" | "pieces" | "neighbors"> {
  return {
    area: (site) =>
      mesh
        .pieces(site)
        .flat()
        .reduce((sum, ring) => sum + groundArea(map, ring), 0),
    pieces: (site) =>
      mesh
        .pieces(site)
        .flatMap(([outer, ...holes]) =>
          groupRings(ringsInDegrees(map, [polygonArea(outer) < 0 ? reversed(outer) : outer, ...holes]))
        ),
    neighbors: (site) => mesh.neighbors(site)
  };
}

/** GeoJSON repeats a ring's first vertex, and wants the outer ring counter-clockwise even if the cell is inside out. */
function closedRing(ring: Polygon, index: number): Point[] {
  const vertices = toPairs(withoutRepeats(Float64Array.from(ring)));
  vertices.push(vertices[0]);
  return index === 0 && polygonArea(ring) < 0 ? vertices.reverse() : vertices;
}
