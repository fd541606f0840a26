// The lines of a map: cell edges made ragged, and the outlines of groups of cells.
import {nextEdge, previousEdge, triangleOfEdge} from "../mesh/halfedges.js";
import type {DualMesh} from "../mesh/mesh.js";
import {pointAt} from "../plane.js";
import {keepWithin, rectangle} from "../polygon.js";
import {scramble} from "../random.js";

/** A noisy edge has this many pieces. */
const PIECES = 4;
/** How many coordinates the longest line has. */
const LINE_LENGTH = 2 * (PIECES + 1);

/**
 * Midpoint displacement between two points of a line. The midpoint goes to a random place between the two `sides`, so
 * the line stays within the quadrilateral of its ends and sides. Each half repeats this at half the size.
 */
function displaceMidpoints(
  line: Float64Array,
  from: number,
  to: number,
  sides: number[],
  roughness: number,
  key: number
): void {
  if (to - from === 2) return;
  const hash = scramble(key);
  const fraction = 0.5 + roughness * (hash / 2 ** 32 - 0.5);
  const middle = (from + to) / 2;
  line[middle] = sides[0] + fraction * (sides[2] - sides[0]);
  line[middle + 1] = sides[1] + fraction * (sides[3] - sides[1]);
  const toward = (end: number): number[] => sides.map((value, i) => (value + line[end + (i % 2)]) / 2);
  displaceMidpoints(line, from, middle, toward(from), roughness, hash + 1);
  displaceMidpoints(line, middle, to, toward(to), roughness, hash + 2);
}

/** The lines of a mesh's cell edges. Each is worked out when it is first wanted, and then kept. */
export class EdgeLines {
  private readonly lines: Float64Array;
  /** For the first half-edge of each pair, the number of coordinates in its line; 0 until the line is made. */
  private readonly lengths: Uint8Array;

  constructor(
    readonly mesh: DualMesh,
    private readonly roughness: number
  ) {
    this.lengths = new Uint8Array(mesh.parts.triangulation.halfedges.length);
    this.lines = new Float64Array(LINE_LENGTH * this.lengths.length);
  }

  /**
   * Appends the points of the cell edge that crosses a half-edge, running toward that half-edge's corner. The first
   * `skipped` points are left out.
   */
  trace(edge: number, into: number[], skipped = 0): number[] {
    // Both halves must give the same line, so it is always made from the first.
    const first = Math.min(edge, this.mesh.parts.triangulation.halfedges[edge]);
    const length = (this.lengths[first] ||= this.make(first));
    for (let along = 2 * skipped; along < length; along += 2) {
      const at = LINE_LENGTH * first + (edge === first ? along : length - 2 - along);
      into.push(this.lines[at], this.lines[at + 1]);
    }
    return into;
  }

  private make(edge: number): number {
    const {triangulation, corners} = this.mesh.parts;
    const {points, triangles, halfedges, innerCount} = triangulation;
    const noisy = this.roughness > 0 && triangleOfEdge(halfedges[edge]) < innerCount;
    const from = LINE_LENGTH * edge;
    const to = from + (noisy ? 2 * PIECES : 2);
    this.lines.set(pointAt(corners, triangleOfEdge(halfedges[edge])), from);
    this.lines.set(pointAt(corners, triangleOfEdge(edge)), to);
    const sides = [...pointAt(points, triangles[edge]), ...pointAt(points, triangles[nextEdge(edge)])];
    displaceMidpoints(this.lines, from, to, sides, this.roughness, edge);
    return to + 2 - from;
  }
}

/** The rings around the cells that pass a test: counter-clockwise, and clockwise around holes. */
export function outlinesOf(lines: EdgeLines, test: (site: number) => boolean): Float32Array[] {
  const {mesh} = lines;
  // The frame's triangles are included, which closes the rings of cells on the border.
  const {points, triangles, halfedges, innerCount} = mesh.parts.triangulation;
  const inside = new Uint8Array(points.length / 2);
  for (let site = 0; site < mesh.siteCount; site++) inside[site] = Number(test(site));
  const traced = new Uint8Array(triangles.length);
  const rings: Float32Array[] = [];
  for (let start = 0; start < triangles.length; start++) {
    if (!inside[triangles[start]] || traced[start] || inside[triangles[nextEdge(start)]]) continue;
    const ring: number[] = [];
    let leavesMap = false;
    for (let edge = start; !traced[edge];) {
      traced[edge] = 1;
      leavesMap ||= triangleOfEdge(edge) >= innerCount;
      lines.trace(edge, ring, 1);
      edge = halfedges[inside[triangles[previousEdge(edge)]] ? nextEdge(edge) : previousEdge(edge)];
    }
    rings.push(new Float32Array(leavesMap ? keepWithin(ring, rectangle(mesh.bounds)) : ring));
  }
  return rings;
}
