import {tile} from "../mesh/periodic.js";
import {type Bounds, padBounds} from "../plane.js";
import {CellClipper, type Fans} from "./cell.js";
import {Diagram} from "./diagram.js";

/**
 * Cells on a torus, triangulated afresh after each move. Sites are free to wander out of the bounds, so that a method
 * which remembers its steps sees no jump when one crosses the seam.
 */
export class TorusDiagram extends Diagram {
  readonly sites: Float64Array;
  fans!: Fans;
  private readonly clipper: CellClipper;
  private total = 0;

  constructor(
    sites: Float64Array,
    private readonly bounds: Bounds
  ) {
    super(sites.length / 2);
    this.sites = sites.slice();
    this.clipper = new CellClipper(padBounds(bounds, 1));
    this.update(sites);
  }

  energy(): number {
    return this.total;
  }

  confine(): void {}

  protected update(sites: Float64Array): void {
    const {clipper} = this;
    this.sites.set(sites);
    this.fans = tile(sites, this.bounds).triangulation;
    this.total = 0;
    for (let site = 0; site < this.siteCount; site++) {
      clipper.clip(this.fans, site);
      clipper.measure();
      clipper.origin[0] = this.sites[2 * site];
      clipper.origin[1] = this.sites[2 * site + 1];
      this.record(site, clipper);
      this.total += clipper.sums[3];
    }
  }
}
