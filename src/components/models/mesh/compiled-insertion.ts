// The JavaScript side of compiled-insertion.as. To learn how points are inserted, read insertion.ts instead.
import {Arena, type StartedKernel, startKernel} from "../arena.js";
import {base64} from "./compiled-insertion.wasm.js";
import {inCircle, turn} from "./predicates.js";

/** Each takes counts and the addresses of arrays. */
type Kernel = Record<"start" | "insert" | "edgeCount" | "renumber", (...numbers: number[]) => number>;

/** A handful of points is not worth starting the kernel for. */
const MIN_FOR_KERNEL = 200;
/** Starting the kernel takes longer than a small mesh does, so it is kept. This limits the memory that it holds on to. */
const MAX_FOR_KERNEL = 100_000;
const BYTES_PER_POINT = 140;

/** It is undefined until it is first needed, and null if it cannot run here. */
let started: StartedKernel<Kernel> | null | undefined;
/** The points that the kernel is working on. */
let points: Float64Array;

/** AssemblyScript imports a declared function under the name of the file that declares it. */
const imports = {
  "compiled-insertion": {
    exactTurn: (a: number, b: number, c: number): number => turn(points, a, b, c),
    exactInCircle: (a: number, b: number, c: number, d: number): number => inCircle(points, a, b, c, d)
  }
};

/** Triangles of sites, with those that touch the frame at the end. */
export interface Renumbered {
  triangles: Int32Array;
  halfedges: Int32Array;
  innerCount: number;
  /** For each vertex, a half-edge that starts there; -1 if it was left out. */
  edgeOfVertex: Int32Array;
}

/** An `IncrementalTriangulation` in WebAssembly. They all share one kernel, so finish each before starting another. */
export class CompiledTriangulation {
  /** Returns null if the kernel is not suited to so many points, or cannot run. */
  static start(positions: Float64Array): CompiledTriangulation | null {
    if (positions.length < 2 * MIN_FOR_KERNEL || positions.length > 2 * MAX_FOR_KERNEL) return null;
    if (started === undefined) started = startKernel(base64, BYTES_PER_POINT * MAX_FOR_KERNEL, {imports});
    return started && new CompiledTriangulation(positions, started.kernel, new Arena(started.memory));
  }

  private constructor(
    positions: Float64Array,
    private readonly kernel: Kernel,
    private readonly arena: Arena
  ) {
    const count = positions.length / 2;
    points = arena.array(Float64Array, 2 * count);
    points.set(positions);
    // Each point adds two triangles of eight numbers.
    const records = arena.array(Int32Array, 16 * count);
    const stack = arena.array(Int32Array, count);
    kernel.start(points.byteOffset, count, records.byteOffset, stack.byteOffset);
  }

  /** Returns the vertex now at this point's position: itself, or an identical point inserted earlier. */
  insert(point: number): number {
    return this.kernel.insert(point);
  }

  renumber(siteOfVertex: Int32Array): Renumbered {
    const {kernel, arena} = this;
    const edgeCount = kernel.edgeCount();
    const sites = arena.array(Int32Array, siteOfVertex.length);
    sites.set(siteOfVertex);
    const triangles = arena.array(Int32Array, edgeCount);
    const halfedges = arena.array(Int32Array, edgeCount);
    const edgeOfVertex = arena.array(Int32Array, siteOfVertex.length).fill(-1);
    const innerCount = kernel.renumber(
      sites.byteOffset,
      triangles.byteOffset,
      halfedges.byteOffset,
      edgeOfVertex.byteOffset
    );
    // The next mesh will write over the kernel's memory.
    return {triangles: triangles.slice(), halfedges: halfedges.slice(), innerCount, edgeOfVertex: edgeOfVertex.slice()};
  }
}
