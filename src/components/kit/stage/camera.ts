import type {Picture} from "../../draw/picture.js";
import {Viewport} from "../../draw/viewport.js";
import {type Point, clamp} from "../../models/plane.js";

/** The zoom, and the centre's offset from that of the home view in units of its size. It suits a pane of any size. */
export type Camera = readonly number[];

const MAX_ZOOM = 1e6;

type World = Pick<Picture, "bounds" | "home" | "focus" | "wraps">;

/** What a pane shows through a camera, held so that it never leaves a world that has edges. */
export function viewportOf([zoom, right, up]: Camera, world: World, width: number, height: number): Viewport {
  const {bounds} = world;
  const home = Viewport.fitting(world.home ?? bounds, width, height);
  const scale = clamp(home.scale * zoom, Viewport.fitting(bounds, width, height).scale, home.scale * MAX_ZOOM);
  const center = [right, up].map((offset, axis) => home.center[axis] + offset * sizeOf(world)) as Point;
  const viewport = new Viewport(width, height, scale, world.focus ?? center);
  return world.wraps ? viewport : viewport.within(bounds);
}

/** The camera after the picture is scaled about the pane's top left corner, and then shifted by some pixels. */
export function transformed(from: Viewport, world: World, factor: number, [dx, dy]: Point): Camera {
  const {width, height} = from;
  const home = Viewport.fitting(world.home ?? world.bounds, width, height);
  const cameraOf = (scale: number, center: Point): Camera => [
    scale / home.scale,
    ...center.map((value, axis) => (value - home.center[axis]) / sizeOf(world))
  ];
  const wanted = cameraOf(from.scale * factor, from.toWorld((width / 2 - dx) / factor, (height / 2 - dy) / factor));
  const {scale, center} = viewportOf(wanted, world, width, height);
  const [zoom, ...offset] = cameraOf(scale, center);
  // A tenth of a pixel is exact enough, and keeps links short.
  const digits = clamp(4 + Math.ceil(Math.log10(zoom)), 0, 12);
  // Adding 0 turns −0 into 0.
  return [Number(zoom.toPrecision(5)), ...offset.map((value) => Number(value.toFixed(digits)) + 0)];
}

function sizeOf({bounds, home: [x0, y0, x1, y1] = bounds}: World): number {
  return Math.max(x1 - x0, y1 - y0);
}
