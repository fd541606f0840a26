import {InputError, quote} from "../models/input.js";
import {type Bounds, type Point, checkBounds} from "../models/plane.js";
import type {Look} from "./palette.js";
import type {Pen} from "./pen.js";

/** Where the reader points, in the world's units. Every pane of a figure is told the same. */
export interface Hover {
  /** The x of the pointer, or of the keyboard's cursor. */
  x: number;
  /** Its y, which runs up. */
  y: number;
  /** What the `pick` of the picture under the pointer gave, or -1. */
  item: number;
}

/**
 * What one pane shows. It keeps no state, so it can be painted on any pen, at any zoom, at any time.
 *
 * ```ts
 * const picture: Picture = {
 *   title: "One dot",
 *   summary: "A dot in the middle of a square.",
 *   bounds: [0, 0, 10, 10],
 *   paint: (pen, hover) => pen.dots([5, 5], {fill: "site", radius: hover ? 8 : 5})
 * };
 * ```
 */
export interface Picture {
  /** The words above the pane. */
  title: string;
  /** The picture in words, for readers who cannot see it. */
  summary: string;
  /** The world, as `[x0, y0, x1, y1]` with y up. The camera stays within it, unless it `wraps`. */
  bounds: Bounds;
  /** Set this if the world repeats beyond its bounds, and `paint` shows that. The camera then pans for ever. */
  wraps?: boolean;
  /** At night the pane is dark in either theme, and `paintParticles` makes particles glow. It defaults to "flat". */
  look?: Look;
  /** The part of the world to show at first. It defaults to all of it. */
  home?: Bounds;
  /** A place that the camera keeps in the middle, such as a particle that is being followed. */
  focus?: Point;
  /** Set this on a picture that does not show the figure's draggable points. Drags and taps then do nothing in it. */
  fixed?: boolean;
  /** Paints the picture. It is called again whenever the view or the hover changes. */
  paint(pen: Pen, hover: Hover | null): void;
  /** Gives the index of the item at a place, or -1. All the figure's pictures then get it as `hover.item`. */
  pick?(x: number, y: number): number;
  /** Gives the line of text under the pane. */
  describe?(hover: Hover | null): string;
}

/** A picture whose title and summary may be left out. */
type Untitled = Omit<Picture, "title" | "summary"> & Partial<Pick<Picture, "title" | "summary">>;

/** A picture or a list of them. The title and the summary may be left out. */
export type Pictures = Untitled | readonly Untitled[];

export function checkPictures(given: readonly Pictures[]): Picture[] {
  const pictures = given.flat();
  if (pictures.length === 0) throw new InputError("there is no picture; give one, such as meshPicture(mesh)");
  return pictures.map((picture) => {
    if (typeof picture?.paint !== "function") {
      throw new InputError(
        `picture is ${quote(picture)}; use one such as meshPicture(mesh), or {bounds, paint(pen) {…}}`
      );
    }
    checkBounds(picture.bounds);
    const {title = "", summary = title || "A picture"} = picture;
    return title === picture.title && summary === picture.summary ? (picture as Picture) : {...picture, title, summary};
  });
}

const caches = new WeakMap<object, Map<string, unknown>>();

/**
 * Calls `make` once for each owner and key, and keeps the result for as long as the owner exists. An animation asks for
 * the same picture at every step, so pictures cache their slow parts here.
 */
export function cached<Value>(owner: object, key: string, make: () => Value): Value {
  if (!caches.get(owner)?.has(key)) {
    // This comes first, so that `make` can refuse an owner that is no object in its own words.
    const value = make();
    caches.set(owner, (caches.get(owner) ?? new Map()).set(key, value));
  }
  return caches.get(owner)!.get(key) as Value;
}
