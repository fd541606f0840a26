// A message between threads carries data but no methods, so a mesh is sent as its parts and put together again.
import {InputError, inFunction, quote} from "../input.js";
import {MappedMesh, type MappedParts} from "../sphere/mapped.js";
import {SphereCells, type SphereMesh, type SphereParts} from "../sphere/mesh.js";
import type {Mesh} from "./cell-mesh.js";
import type {MeshParts} from "./cells.js";
import {ClippedMesh} from "./clipped.js";
import {DualMesh} from "./mesh.js";
import {Outline} from "./outline.js";
import {PeriodicMesh, type Tiling} from "./periodic.js";

type Contents =
  | {kind: "box"; parts: MeshParts}
  | {kind: "clipped"; parts: MeshParts; rings: Float64Array[]}
  | {kind: "periodic"; parts: MeshParts; tiling: Tiling}
  | {kind: "sphere"; parts: SphereParts}
  | {kind: "mapped"; parts: MappedParts};

declare const unpacksTo: unique symbol;

/** A mesh as plain data, for `postMessage`. Its layout may change between releases, so it is not for storing. */
export type PackedMesh<Kind = Mesh> = Contents & {[unpacksTo]?: Kind};

/**
 * Returns a mesh as plain data that a worker can post. It shares the mesh's arrays, and copies nothing.
 *
 * ```js
 * const packed = packMesh(dualMesh([20, 30, 70, 20, 50, 80], {bounds: [0, 0, 100, 100]}));
 * const mesh = unpackMesh(structuredClone(packed));
 * ```
 */
export function packMesh<Kind extends Mesh | SphereMesh>(mesh: Kind): PackedMesh<Kind> {
  return inFunction("packMesh", (): Contents => {
    if (mesh instanceof DualMesh) return {kind: "box", parts: mesh.parts};
    if (mesh instanceof ClippedMesh) return {kind: "clipped", parts: mesh.uncut.parts, rings: mesh.outline.rings};
    if (mesh instanceof PeriodicMesh) return {kind: "periodic", parts: mesh.padded.parts, tiling: mesh.tiling};
    if (mesh instanceof SphereCells) return {kind: "sphere", parts: mesh.parts};
    if (mesh instanceof MappedMesh) return {kind: "mapped", parts: mesh.parts};
    throw new InputError(`mesh is ${quote(mesh)}; use what dualMesh or sphereMesh returns`);
  });
}

/**
 * Returns the mesh that `packMesh` was given, without triangulating again.
 *
 * ```js
 * const message = structuredClone(packMesh(dualMesh([0.5, 0.5], {bounds: [0, 0, 1, 1]})));
 * unpackMesh(message).area(0); // 1
 * ```
 */
export function unpackMesh<Kind = Mesh>(packed: PackedMesh<Kind>): Kind {
  return inFunction("unpackMesh", () => {
    // JSON turns typed arrays into objects, which would silently give wrong cells.
    const parts = packed?.kind === "mapped" ? packed.parts?.sphere : packed?.parts;
    if (ArrayBuffer.isView(parts?.corners)) {
      if (packed.kind === "box") return new DualMesh(packed.parts);
      if (packed.kind === "clipped") return new ClippedMesh(new DualMesh(packed.parts), new Outline(packed.rings));
      if (packed.kind === "periodic") return new PeriodicMesh(packed.tiling, new DualMesh(packed.parts));
      if (packed.kind === "sphere") return new SphereCells(packed.parts);
      if (packed.kind === "mapped") return new MappedMesh(packed.parts);
    }
    throw new InputError(`packed is ${quote(packed)}; use what packMesh returns, sent by postMessage and not as JSON`);
  }) as Kind;
}
