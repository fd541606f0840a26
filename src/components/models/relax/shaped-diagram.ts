import type {Outline} from "../mesh/outline.js";
import {type Bounds, extentOf} from "../plane.js";
import {polygonArea} from "../polygon.js";
import {BoxDiagram} from "./box-diagram.js";
import type {DensityField} from "./density.js";

interface Shape {
  outline?: Outline;
  density?: DensityField;
}

/**
 * Cells in a box, clipped to an outline or weighted by a density. The triangles are repaired, but every cell is
 * clipped.
 */
export class ShapedDiagram extends BoxDiagram {
  private total = 0;

  constructor(
    sites: Float64Array,
    bounds: Bounds,
    ranks: Int32Array,
    private readonly shape: Shape
  ) {
    super(sites, bounds, ranks);
    this.integrate();
  }

  override energy(): number {
    return this.total;
  }

  protected override update(sites: Float64Array): void {
    super.update(sites);
    this.integrate();
  }

  private integrate(): void {
    const {clipper, sites} = this;
    const {outline, density} = this.shape;
    this.total = 0;
    for (let site = 0; site < this.siteCount; site++) {
      clipper.clip(this.fans, site);
      if (outline && clipper.length > 0) this.clipToOutline(site, outline);
      clipper.measure();
      if (density && clipper.sums[0] > 0) density.integrate(clipper, sites, site);
      this.record(site, clipper);
      this.total += clipper.sums[3];
    }
  }

  private clipToOutline(site: number, outline: Outline): void {
    const polygon = this.clipper.toPolygon();
    const box = extentOf(polygon);
    const isNear = outline.passesNear(box);
    if (!isNear && outline.contains(polygon[0], polygon[1])) return;
    const part = isNear ? outline.partOf(polygon) : [];
    this.clipper.replace(part);
    if (polygonArea(part) < (1 - 1e-9) * polygonArea(polygon)) this.cut[site] = 1;
  }
}
