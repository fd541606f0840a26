// The cells of a run at one moment, measured and drawn.
import {cellPicture, type Cells, cellsOf, meshOf} from "../../subjects/mesh/cells.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {percent} from "../../draw/words.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import {BORDER} from "../../models/mesh/ring.js";
import {spreadOf} from "../../models/statistics.js";

export interface Snapshot {
  cells: Cells;
  /** The standard deviation of the cells' areas, over their mean. */
  areaSpread: number;
  /** How many sides each cell has; 0 for a cell at the border, whose sides the bounds decide. */
  sides: Uint8Array;
}

export function snapshotOf(mesh: DualMesh): Snapshot {
  const sides = new Uint8Array(mesh.siteCount);
  for (const site of mesh.tour) {
    const edges = mesh.ring(site).edges();
    if (!edges.includes(BORDER)) sides[site] = edges.length;
  }
  return {cells: cellsOf(mesh), areaSpread: spreadOf(Float64Array.from(sides, (_, site) => mesh.area(site))), sides};
}

/** The share of the cells away from the border that have six sides. */
export function hexagonShare({sides}: Pick<Snapshot, "sides">): number {
  return sides.filter((count) => count === 6).length / Math.max(1, sides.filter((count) => count > 0).length);
}

/** Returns what fills the cells of fewer than six sides with blue, and those of more with orange. */
export function sideTints(sides: Uint8Array, polygonsOf: (site: number) => Float64Array[]): (pen: Pen) => void {
  const having = (test: (count: number) => boolean): Float64Array[] =>
    [...sides.keys()].filter((site) => test(sides[site])).flatMap(polygonsOf);
  const [fewer, more] = [having((count) => count > 0 && count < 6), having((count) => count > 6)];
  return (pen) => {
    pen.polygons(fewer, {fill: "fewer"});
    pen.polygons(more, {fill: "more"});
  };
}

export function snapshotPicture(title: string, {cells, areaSpread, sides}: Snapshot, {tint = false} = {}): Picture {
  return cellPicture(cells, {
    title,
    note: `Areas vary by ${percent(areaSpread, 0)}`,
    under: tint ? sideTints(sides, (site) => [meshOf(cells).polygon(site)]) : undefined
  });
}
