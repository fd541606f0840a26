import type {Figure} from "../../kit/figure.js";
import {ownFile} from "../../kit/own-file.js";
import {listCodec} from "../../kit/parameters/codecs.js";
import type {Control} from "../../kit/parameters/control.js";
import {jobsOf} from "../../kit/work/jobs.js";
import type {Point} from "../../models/plane.js";
import {buttonControl} from "../../subjects/button-control.js";
import {BRUSH_RADIUS, type GrayImage, ball, painting} from "./images.js";

const jobs = jobsOf(() => import("./jobs.js"));

const MAX_DABS = 1500;
const dabsCodec = listCodec(
  {},
  ({length}) => length % 2 === 0 && length <= 2 * MAX_DABS,
  `an x and a y for each of at most ${MAX_DABS} dabs`
);
/** The stroke that the painting starts with. */
const SWIRL = Array.from({length: 36}, (_, i) =>
  [Math.cos, Math.sin].map((wave) => Math.round(500 + (90 + 8 * i) * wave(i ** 0.8 / 2)))
).flat();

/**
 * Declares the parameter "dabs", which lists the flat points that the reader has painted, and returns a button that
 * clears it. The button is shown only while the parameter "source" is "paint", so declare that first.
 *
 * ```js
 * const dabs = view(brushControl(myFigure));
 * ```
 */
export function brushControl(figure: Figure): Control<number[]> {
  const dabs = figure.parameters.declare("dabs", SWIRL, dabsCodec);
  const control = buttonControl(dabs, {"Wipe clean": () => dabs.set([])});
  const source = figure.parameters.get("source");
  source.watch(() => (control.hidden = source.value !== "paint"));
  return control;
}

/**
 * Returns a control for the reader's own image. Its value is null at first, and then the last file that could be read.
 * `onRead` is called after each such file.
 */
export function imageFile(figure: Figure, onRead: () => void): Control<GrayImage | null> {
  return ownFile(figure, {
    kinds: "or paste a picture",
    read: ({content, name}) => jobs.readImage(content, name),
    onRead
  });
}

/**
 * Returns the image that `source` names: a ball, the painting of the `dabs` from {@link brushControl}, or the reader's
 * `own` from {@link imageFile}. While the source is "paint", dragging in the figure paints.
 *
 * ```js
 * const stipple = myFigure.work("dots", jobs.stipple(chosenImage(myFigure, {source, dabs, own}), {count, steps}));
 * ```
 */
export function chosenImage(
  figure: Figure,
  {source, dabs, own}: {source: "ball" | "paint" | "file"; dabs: number[]; own: GrayImage | null}
): GrayImage {
  const parameter = figure.parameters.get("dabs");
  const dab = (position: Point): void => {
    const dabs = [...(parameter.value as number[]), ...position.map(Math.round)];
    parameter.setIfValid(() => parameter.codec.decode(dabs.join(), "the painting"));
  };
  figure.onBrush("paints", source === "paint" ? dab : null, {spacing: () => BRUSH_RADIUS / 3});
  const notice = "Choose, drop or paste a picture. Files do not travel in links, so the ball is shown until then.";
  figure.status.notify("source", source === "file" && !own ? [notice] : []);
  return source === "paint" ? painting(dabs) : (source === "file" && own) || ball();
}
