import {Arena} from "../arena.js";
import type {CellClipper, Fans} from "./cell.js";

/** The Voronoi cells of sites that move, reduced to what relaxation needs to know of them. */
export abstract class Diagram {
  /** Each cell's area, or its mass under a density. */
  readonly masses: Float64Array;
  /** A site that has no mass, or is pinned, has its own position here. */
  readonly centroids: Float64Array;
  /** 1 for each cell that the bounds or an outline may have cut. */
  readonly cut: Uint8Array;
  pinned: ArrayLike<number> = [];
  evaluations = 1;

  abstract readonly sites: Float64Array;
  /** The triangles around each site. */
  abstract readonly fans: Fans;

  constructor(
    readonly siteCount: number,
    arena = new Arena()
  ) {
    this.masses = arena.array(Float64Array, siteCount);
    this.centroids = arena.array(Float64Array, 2 * siteCount);
    this.cut = new Uint8Array(siteCount);
  }

  /** The squared distance to the nearest site, summed over all the mass. */
  abstract energy(): number;

  /** Clamps proposed positions of the sites to the domain, in place. */
  abstract confine(places: Float64Array): void;

  protected abstract update(sites: Float64Array): void;

  moveTo(sites: Float64Array): void {
    this.evaluations++;
    this.update(sites);
    this.pin();
  }

  pin(): void {
    const {pinned, centroids, sites} = this;
    for (let i = 0; i < pinned.length; i++) {
      centroids[2 * pinned[i]] = sites[2 * pinned[i]];
      centroids[2 * pinned[i] + 1] = sites[2 * pinned[i] + 1];
    }
  }

  /** Takes a site's mass and centroid from a clipper's sums. */
  protected record(site: number, {sums, origin}: CellClipper): void {
    const mass = (this.masses[site] = sums[0]);
    this.centroids[2 * site] = mass > 0 ? origin[0] + sums[1] / mass : this.sites[2 * site];
    this.centroids[2 * site + 1] = mass > 0 ? origin[1] + sums[2] / mass : this.sites[2 * site + 1];
  }
}
