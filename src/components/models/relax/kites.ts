// The JavaScript side of kites.as, which measures all the cells in one pass.
import {type Arena, startKernel} from "../arena.js";
import type {Bounds} from "../plane.js";
import type {Diagram} from "./diagram.js";
import {base64} from "./kites.wasm.js";
import {IndexSet} from "./lists.js";
import type {MovingTriangulation} from "./moving-triangulation.js";

/** Each takes counts and the addresses of arrays. */
type Kernel = Record<"sumAll" | "sumAround" | "collect", (...numbers: number[]) => void>;

/** Room for all the arrays of a box diagram and its triangulation. */
const BYTES_PER_SITE = 300;

export function startKites(siteCount: number): {kernel: Kernel; arena: Arena} | null {
  return startKernel<Kernel>(base64, BYTES_PER_SITE * (siteCount + 4));
}

export class Kites {
  /** The sites with a thin triangle or a corner beyond the bounds. Their cells are clipped instead of summed. */
  readonly toClip: IndexSet;
  /** For each site: 8 times its cell's area, 192 times its energy, and 48 times its moments in x and y. */
  private readonly sums: Float64Array;
  /** The cotangent of the angle that faces each half-edge. There is also one at index -1, for edges with no twin. */
  private readonly cotangents: Float64Array;
  private readonly box: Float64Array;

  constructor(
    private readonly kernel: Kernel,
    arena: Arena,
    private readonly mesh: MovingTriangulation,
    bounds: Bounds
  ) {
    this.toClip = new IndexSet(arena, mesh.siteCount + 4);
    this.sums = arena.array(Float64Array, 4 * (mesh.siteCount + 4));
    this.cotangents = arena
      .array(Float64Array, mesh.triangles.length + 1)
      .fill(1e30)
      .subarray(1);
    this.box = arena.array(Float64Array, 4);
    this.box.set(bounds);
  }

  /** Sums all the kites, and lists the edges and triangles that may need repair. */
  sumAll(withEnergy: boolean): void {
    const {mesh, toClip} = this;
    mesh.edgesToCheck.clear();
    mesh.maybeInverted.clear();
    toClip.clear();
    this.kernel.sumAll(
      mesh.edgeCount,
      Number(withEnergy),
      this.box.byteOffset,
      mesh.points.byteOffset,
      mesh.triangles.byteOffset,
      mesh.halfedges.byteOffset,
      this.cotangents.byteOffset,
      this.sums.byteOffset,
      mesh.edgesToCheck.address,
      mesh.maybeInverted.address,
      toClip.address,
      toClip.isMember.byteOffset
    );
  }

  /** Sums again around the sites whose triangles have been repaired. */
  sumTouched(): void {
    const {mesh, toClip} = this;
    this.kernel.sumAround(
      mesh.touched.address,
      this.box.byteOffset,
      mesh.points.byteOffset,
      mesh.triangles.byteOffset,
      mesh.halfedges.byteOffset,
      mesh.edgeOfSite.byteOffset,
      this.sums.byteOffset,
      toClip.address,
      toClip.isMember.byteOffset
    );
  }

  /** Forgets the sums without collecting them. */
  discard(): void {
    this.sums.fill(0);
  }

  collect({siteCount, masses, centroids}: Diagram, energies: Float64Array | null): void {
    const {mesh, sums} = this;
    this.kernel.collect(
      siteCount,
      mesh.points.byteOffset,
      sums.byteOffset,
      masses.byteOffset,
      centroids.byteOffset,
      energies?.byteOffset ?? 0
    );
  }
}
