import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import {ownFile} from "../../kit/own-file.js";
import {listCodec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import type {Point} from "../../models/plane.js";
import {BRUSH_RADIUS, type Darkness, ball, painting} from "./darkness.js";
import {jobs} from "./remote.js";

const MAX_DABS = 1500;
const dabsCodec = listCodec(
  {},
  ({length}) => length % 2 === 0 && length <= 2 * MAX_DABS,
  `an x and a y for each of at most ${MAX_DABS} dabs`
);
/** A stroke to start from. */
const SWIRL = Array.from({length: 36}, (_, i) =>
  [Math.cos, Math.sin].map((wave) => Math.round(500 + (90 + 8 * i) * wave(i ** 0.8 / 2)))
).flat();

/** The places where the brush has been. It is shown only while the figure's source is "paint". */
export function dabControl(figure: Figure): Control<number[]> {
  const dabs = figure.parameters.declare("dabs", SWIRL, dabsCodec);
  const control = html`<div class="control actions">${textButton("Wipe clean", () => dabs.set([]))}</div>`;
  const source = figure.parameters.get("source");
  source.watch(() => (control.hidden = source.value !== "paint"));
  return bindControl(control, dabs, () => {});
}

/** The reader's own picture. Its value is the last file that could be read. */
export function pictureFile(figure: Figure, onRead: () => void): Control<Darkness | null> {
  return ownFile(figure, {
    kinds: "or paste a picture",
    read: ({content, name}) => jobs.readPicture(content, name),
    onRead
  });
}

/** The picture that the menu names. The brush works only on the painting. */
export function chosenDarkness(
  figure: Figure,
  {source, dabs, own}: {source: string; dabs: number[]; own: Darkness | null}
): Darkness {
  const parameter = figure.parameters.get("dabs");
  const dab = (position: Point): void => {
    const before = parameter.value as number[];
    const [x, y] = position.map(Math.round);
    if (Math.hypot(x - before.at(-2)!, y - before.at(-1)!) < BRUSH_RADIUS / 3) return;
    parameter.setIfValid(() => parameter.codec.decode([...before, x, y].join(), "the painting"));
  };
  figure.onBrush("paints", source === "paint" ? dab : null);
  const notice = "Choose, drop or paste a picture. Files do not travel in links, so the ball is shown until then.";
  figure.status.notify("source", source === "file" && !own ? [notice] : []);
  return source === "paint" ? painting(dabs) : (source === "file" && own) || ball();
}
