import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import {labelledSelect} from "../../kit/parameters/choices.js";
import {type Codec, choiceCodec, listCodec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import type {Parameter} from "../../kit/parameters/parameters.js";
import {isPhone} from "../../kit/screen.js";
import {InputError} from "../../models/input.js";
import type {Bounds, Point} from "../../models/plane.js";
import {scramble} from "../../models/random.js";
import {DAB_LIMITS, MAX_DABS, checkPainting, painted, paintingUnit} from "../../models/wind/landscapes.js";
import {type Terrain, terrainBounds} from "../../models/wind/terrain.js";

/** The distance between the dabs of a drag, in the painting's units. */
const SPACING = 30;
const MOST_IN_LINK = 1500;
const TOOLS = {off: "Off", raise: "Raise", lower: "Lower"};

const dabsCodec = listCodec(
  DAB_LIMITS,
  (values) =>
    values.length % 3 === 0 &&
    values.length <= 3 * MOST_IN_LINK &&
    values.every((value, i) => i % 3 < 2 || Math.abs(value) === 1),
  `an x, a y and 1 or -1 for each of at most ${MOST_IN_LINK} dabs`
);

/**
 * Gives a copy of a terrain with the reader's painting on it, or the terrain itself if nothing is painted. Later dabs
 * of the brush are placed within this terrain's bounds.
 */
export type Painting = (terrain: Terrain) => Terrain;

/** Options for {@link terrainBrush} and {@link dabBrush}. */
export interface BrushOptions {
  /** If true, the brush starts on. On a phone it always starts off, so that a drag scrolls. It defaults to false. */
  on?: boolean;
}

/**
 * Declares the parameters "brush" and "dabs", and gives a menu for a brush that raises or lowers the ground. Its value
 * is a function that applies the painting to a terrain. A painting may have up to 1,500 dabs.
 *
 * ```js
 * const paint = view(terrainBrush(hill, {on: true}));
 * // In another cell:
 * const terrain = paint(landscape("hill", {summit: 60}));
 * ```
 */
export function terrainBrush(figure: Figure, {on = false}: BrushOptions = {}): Control<Painting> {
  const dabs = figure.parameters.declare("dabs", [], dabsCodec);
  let bounds: Bounds = [0, 0, 1000, 1000];
  const element = brushMenu(figure, dabs, {on, most: MOST_IN_LINK, boundsOf: () => bounds});
  const painting: Painting = (terrain) => {
    bounds = terrainBounds(terrain);
    return painted(terrain, dabs.value);
  };
  dabs.watch(() => element.dispatchEvent(new Event("input")));
  return Object.assign(element, {value: painting});
}

/**
 * Like {@link terrainBrush}, for a figure that can save its painting. Its value is the dabs: an x, a y and 1 or -1 for
 * each, where x and y are thousandths of the longer side of `bounds`. A painting that is too large for a link stays in
 * the browser's tab, and the link holds only its hash.
 *
 * ```js
 * const dabs = view(dabBrush(island, [0, 0, 10240, 10240], {on: true}));
 * ```
 */
export function dabBrush(figure: Figure, bounds: Bounds, {on = false}: BrushOptions = {}): Control<number[]> {
  const {large} = figure.parameters.store;
  const isLarge = (values: number[]): boolean => values.length > 3 * MOST_IN_LINK;
  const codec: Codec<number[]> = {
    encode: (values) =>
      isLarge(values)
        ? `kept-${values.reduce((hash, value) => scramble(hash + value + 1), 0)}`
        : dabsCodec.encode(values),
    decode(text, field) {
      if (!text.startsWith("kept-")) return dabsCodec.decode(text, field);
      const stored = checkPainting(field, JSON.parse(large?.get("dabs") ?? "[]"));
      if (codec.encode(stored) === text) return stored;
      throw new InputError(`${field} stands for a painting that was too large to include; open its saved island`);
    }
  };
  const dabs = figure.parameters.declare("dabs", [], codec);
  const storePainting = (): string => {
    try {
      large?.set("dabs", JSON.stringify(dabs.value));
      if (large?.get("dabs") !== undefined)
        return "This painting is too large for a link. It survives a reload; to keep or share it, download the island.";
    } catch {
      // Full storage throws an error, and blocked storage silently keeps nothing. Both get the message below.
    }
    return "This painting is too large for a link, and the browser will not store it. Download the island to keep it.";
  };
  const element = brushMenu(figure, dabs, {on, most: MAX_DABS, boundsOf: () => bounds});
  return bindControl(element, dabs, () => {
    figure.status.notify("painting", isLarge(dabs.value) ? [storePainting()] : []);
    if (isLarge(dabs.value)) figure.omissions.set("painting", "It leaves out the painting, which is too large.");
    else figure.omissions.delete("painting");
  });
}

function brushMenu(
  figure: Figure,
  dabs: Parameter<number[]>,
  {on, most, boundsOf}: {on: boolean; most: number; boundsOf(): Bounds}
): HTMLElement {
  const tool = figure.parameters.declare("brush", on && !isPhone() ? "raise" : "off", choiceCodec(Object.keys(TOOLS)));

  const spacing = (): number => SPACING * paintingUnit(boundsOf());
  const dab = ([x, y]: Point): void => {
    const [[west, south], unit] = [boundsOf(), paintingUnit(boundsOf())];
    const place: Point = [Math.round((x - west) / unit), Math.round((y - south) / unit)];
    dabs.setIfValid(() =>
      checkPainting("the painting", [...dabs.value, ...place, tool.value === "raise" ? 1 : -1], most)
    );
  };

  const {element, select} = labelledSelect("Brush", Object.entries(TOOLS), (value) => tool.set(value));
  element.append(textButton("Wipe", () => dabs.set([])));
  tool.watch(() => {
    select.value = tool.value;
    figure.onBrush(`${tool.value}s the ground`, tool.value === "off" ? null : dab, {spacing});
  });
  select.addEventListener("input", (event) => event.stopPropagation());
  return element;
}
