import {Outline, SLIVER_FRACTION} from "../mesh/outline.js";
import {Overlay, groupRings} from "../mesh/overlay.js";
import {type Bounds, areaOf, contains, extentOf, padBounds, pointAt} from "../plane.js";
import {keepWithin, polygonArea, rectangle} from "../polygon.js";
import {EARTH_RADIUS} from "../projection.js";
import {type Arc, ringForMap} from "./arcs.js";
import {type FlatMap, flattenArc, flattenRing} from "./flatten.js";
import {groundArea} from "./maps.js";
import type {SphereCells} from "./mesh.js";

/** The cells of a sphere, cut to a region of one flat map. */
export class MapSheet {
  private readonly overlay: Overlay;
  private readonly region: Outline;

  constructor(
    private readonly sphere: SphereCells,
    private readonly map: FlatMap,
    private readonly outline?: Float64Array[]
  ) {
    this.overlay = new Overlay(map.bounds);
    this.region = new Outline(outline ?? [Float64Array.from(rectangle(map.bounds))]);
  }

  /** Largest first. Each is an outer ring and then its holes. */
  pieces(site: number): Float64Array[][] {
    return this.cell(site).pieces;
  }

  /** On the ground, in square kilometres. */
  area(site: number): number {
    const {map, sphere, outline} = this;
    const isWholeGlobe = !outline && map.bounds[3] === map.cylinder?.top;
    const {pieces, isCut} = isWholeGlobe ? {pieces: [], isCut: false} : this.cell(site);
    return isCut
      ? pieces.flat().reduce((sum, ring) => sum + groundArea(map, ring), 0)
      : sphere.area(site) * EARTH_RADIUS ** 2;
  }

  /** The sites whose cells share an edge with this one within the region. */
  neighbors(site: number): number[] {
    const across: number[] = [];
    const ring = this.sphere.ring(site, across);
    const isShown = (_: number, side: number): boolean =>
      this.contains(...this.map.toMap(ring[side])) ||
      this.segmentsOf([[ring[side], ring[(side + 1) % ring.length]]]).length > 0;
    return [...new Set(across.filter(isShown))].filter((other) => other !== site);
  }

  private cell(site: number): {pieces: Float64Array[][]; isCut: boolean} {
    const {sphere, map, region, overlay} = this;
    const ring = ringForMap(sphere, site);
    if (ring.length === 0) return {pieces: [], isCut: false};
    const around = padBounds(map.bounds, 0.1);
    const rings =
      sphere.parts.triangulation.tour.length === 1
        ? [rectangle(around)]
        : flattenRing(map, ring, () => sphere.area(site));
    if (rings.length === 1 && this.isClear(extentOf(rings[0]))) {
      const isWithin = this.contains(rings[0][0], rings[0][1]);
      return {pieces: isWithin ? [[overlay.snap(rings[0])]] : [], isCut: !isWithin};
    }
    // Cropping first means that the clipper sees no far-off corners, and only a small part of a long outline.
    const near = rings.map((each) => keepWithin(each, rectangle(around))).filter(({length}) => length >= 6);
    if (near.length === 0) return {pieces: [], isCut: true};
    const box = extentOf(near.flatMap(extentOf));
    const cut = overlay.intersect(near, region.crop(padBounds(box, 0.1)));
    return {
      pieces: groupRings(cut.filter((each) => Math.abs(polygonArea(each)) > SLIVER_FRACTION * areaOf(box))),
      isCut: true
    };
  }

  /** The parts of some arcs that lie within the region, as flat segments. */
  segmentsOf(arcs: Iterable<Arc>): Float64Array {
    const {map, outline, region} = this;
    const segments: number[] = [];
    for (const [from, to] of arcs) {
      const ends = flattenArc(map, from, to);
      for (let i = 0; i < ends.length; i += 4) {
        const isInside =
          !outline && contains(map.bounds, ends[i], ends[i + 1]) && contains(map.bounds, ends[i + 2], ends[i + 3]);
        if (isInside) segments.push(ends[i], ends[i + 1], ends[i + 2], ends[i + 3]);
        else segments.push(...region.clipSegment(pointAt(ends, i / 2), pointAt(ends, i / 2 + 1)));
      }
    }
    return Float64Array.from(segments);
  }

  contains(x: number, y: number): boolean {
    return this.outline ? this.region.contains(x, y) : contains(this.map.bounds, x, y);
  }

  /** Whether a box lies all inside the region or all outside it. */
  private isClear(box: Bounds): boolean {
    const {bounds} = this.map;
    return (
      contains(bounds, box[0], box[1]) &&
      contains(bounds, box[2], box[3]) &&
      !(this.outline && this.region.passesNear(box))
    );
  }
}
