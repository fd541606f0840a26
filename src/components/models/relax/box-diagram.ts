import {Arena} from "../arena.js";
import type {Bounds} from "../plane.js";
import {CellClipper} from "./cell.js";
import {Diagram} from "./diagram.js";
import {Kites, startKites} from "./kites.js";
import {MovingTriangulation} from "./moving-triangulation.js";

/** When flips have touched more than this fraction of the sites, summing all the kites again is quicker. */
const MAX_TOUCHED = 0.2;
/** A WebAssembly memory reserves gigabytes of address space, which is not worth it for fewer sites than this. */
const MIN_FOR_KERNEL = 200;

/** Cells in a box, of even density: the fast case, in which a move allocates nothing. */
export class BoxDiagram extends Diagram {
  readonly sites: Float64Array;
  readonly fans: MovingTriangulation;
  protected readonly clipper: CellClipper;
  /** Without the kernel, every edge is tested and every cell is cut. */
  private readonly kites: Kites | null;
  private readonly box: Float64Array;
  private readonly energies: Float64Array;
  /** Lloyd's method does not need the energy, so it is left out of the sums until it is first read. */
  private withEnergy = false;

  constructor(sites: Float64Array, bounds: Bounds, ranks: Int32Array, useKernel = ranks.length >= MIN_FOR_KERNEL) {
    const {kernel, arena = new Arena()} = (useKernel && startKites(ranks.length)) || {};
    super(ranks.length, arena);
    this.fans = new MovingTriangulation(sites, bounds, ranks, arena);
    this.sites = this.fans.points.subarray(0, sites.length);
    this.kites = kernel ? new Kites(kernel, arena, this.fans, bounds) : null;
    this.energies = arena.array(Float64Array, ranks.length);
    this.clipper = new CellClipper(bounds);
    this.box = Float64Array.from(bounds);
    this.kites?.sumAll(false);
    this.collect();
  }

  energy(): number {
    if (!this.withEnergy) {
      this.withEnergy = true;
      // Summing again rounds differently. Restore the old values, so that reading the energy never changes a run.
      const [masses, centroids] = [this.masses.slice(), this.centroids.slice()];
      this.kites?.sumAll(true);
      this.collect();
      this.masses.set(masses);
      this.centroids.set(centroids);
    }
    let total = 0;
    for (let site = 0; site < this.siteCount; site++) total += this.energies[site];
    return total;
  }

  confine(places: Float64Array): void {
    const {box, sites} = this;
    for (let i = 0; i < places.length; i++) {
      // A site that stays outside is left there.
      if (places[i] === sites[i]) continue;
      if (places[i] < box[i & 1]) places[i] = box[i & 1];
      if (places[i] > box[2 + (i & 1)]) places[i] = box[2 + (i & 1)];
    }
  }

  protected update(sites: Float64Array): void {
    const {fans, kites} = this;
    fans.moveTo(sites);
    if (kites) kites.sumAll(this.withEnergy);
    else fans.checkEverything();
    if (fans.repair() && fans.touched.length <= MAX_TOUCHED * this.siteCount) {
      kites?.sumTouched();
    } else {
      kites?.discard();
      kites?.sumAll(this.withEnergy);
    }
    this.collect();
  }

  private collect(): void {
    const {clipper, kites, siteCount} = this;
    kites?.collect(this, this.withEnergy ? this.energies : null);
    this.cut.fill(0);
    for (let i = 0, count = kites?.toClip.length ?? siteCount; i < count; i++) {
      const site = kites?.toClip.at(i) ?? i;
      if (site >= siteCount) continue;
      clipper.clip(this.fans, site);
      clipper.measure();
      this.record(site, clipper);
      this.energies[site] = clipper.sums[3];
      this.cut[site] = clipper.reachesBounds() ? 1 : 0;
    }
  }
}
