import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import {type Codec, listCodec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import type {Point} from "../../models/plane.js";
import type {Edit, Moment} from "./steering.js";

const MOST_EDITS = 2000;

const flat = listCodec(
  {},
  (values) =>
    values.length % 4 === 0 &&
    values.length <= 4 * MOST_EDITS &&
    values.every((value, i) => i % 4 > 1 || (Number.isInteger(value) && value >= 0)),
  `a step, a site, an x and a y for each of at most ${MOST_EDITS} edits`
);

const editsCodec: Codec<Edit[]> = {
  encode: (edits) => flat.encode(edits.flat()),
  decode(text, field) {
    const values = flat.decode(text, field);
    return Array.from({length: values.length / 4}, (_, i) => values.slice(4 * i, 4 * i + 4) as Edit);
  }
};

/** The sites that the reader has dragged or added, and when. */
export function editControl(figure: Figure): Control<Edit[]> {
  const edits = figure.parameters.declare("edits", [], editsCodec);
  return bindControl(
    html`<div class="control actions">${textButton("Undo my changes", () => edits.set([]))}</div>`,
    edits,
    () => {}
  );
}

/** Lets the reader drag the sites of this moment, and add one with a tap. Later edits go, as that future has. */
export function allowEdits(figure: Figure, {points}: Moment, step: number): void {
  const edits = figure.parameters.get("edits");
  const place = (site: number, to: Point): void => {
    const earlier = (edits.value as Edit[]).filter(([at]) => at <= step);
    const same = earlier.findIndex(([at, each]) => at === step && each === site);
    const changed = earlier.toSpliced(same === -1 ? earlier.length : same, 1, [step, site, ...to]);
    edits.setIfValid(() => edits.codec.decode(edits.codec.encode(changed), "the list of changes"));
  };
  figure.onDrag(points, place);
  figure.onTap("adds a site", (position) => place(points.length / 2, position));
}
