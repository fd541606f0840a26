import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import {listCodec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import {canFlip} from "../../models/mesh/flips.js";
import {endsOf} from "../../models/mesh/graphs.js";
import {SITE_COUNT, badEdges, edgeNear, puzzle} from "./flipping.js";

const flipsCodec = listCodec(
  {min: 0, max: SITE_COUNT - 1, whole: true},
  ({length}) => length % 2 === 0,
  "two sites for each flip"
);

/** The flips made so far on the puzzle of the figure's seed. A tap on an edge adds one. */
export function flipControl(figure: Figure): Control<number[]> {
  const flips = figure.parameters.declare("flips", [], flipsCodec);
  const seed = figure.parameters.get("seed");
  const current = (): ReturnType<typeof puzzle> => puzzle(seed.value as number, flips.value);
  const add = (edge = -1): void => {
    if (edge !== -1 && canFlip(current(), edge)) flips.set([...flips.value, ...endsOf(current(), edge)]);
  };
  seed.watch(() => figure.parameters.restoring || flips.set([]));
  figure.onTap("flips the nearest edge", ([x, y]) => add(edgeNear(current(), x, y)));
  const help = textButton("Flip one for me", () => add(badEdges(current())[0]));
  const control = html`<div class="control actions">
    ${help}${textButton("Undo", () => flips.set(flips.value.slice(0, -2)))}${textButton("Start over", () => flips.set([]))}
  </div>`;
  return bindControl(control, flips, () => {});
}
