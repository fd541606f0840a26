// The force curve, drawn over a pair that obeys it.
import type {Picture} from "../../draw/picture.js";
import type {Figure} from "../../kit/figure.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {checkNumber} from "../../models/input.js";
import {pull} from "../../models/life/law.js";
import {createLife} from "../../models/life/life.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params, Scene} from "../../models/life/scene.js";
import {type Bounds, clamp} from "../../models/plane.js";

export const FARTHEST = 200;
/** Distance runs along x. The curve's axis is at y = 0, and the pair lies below it. */
const BOUNDS: Bounds = [-28, -76, 220, 48];
const UNIT_PULL = 36;
const PAIR_Y = -56;
const FIRST_GAP = 125;
/** So wide that the pair never meets a wall. */
const ROOM = 4000;

export interface Curve {
  rMin: number;
  rMax: number;
  attraction: number;
}

export interface CurveFrame {
  /** The curve that is in force, which is the last one that made sense. */
  curve: Curve;
  gap: number;
  refusal: string[];
}

function paramsOf({rMin, rMax, attraction}: Curve): Params {
  return paramsFor(rulesFor([attraction], {rMin, rMax}), {width: ROOM, height: ROOM, forceScale: 120, friction: 1.5});
}

/** Its one act is to put the two at rest, a given distance apart. */
export async function pairUnderCurve(): Promise<Simulation<CurveFrame, Curve>> {
  let curve = {rMin: 50, rMax: 150, attraction: 0};
  let refusal: string[] = [];
  const sceneAt = (gap: number): Scene => ({
    params: paramsOf(curve),
    positions: [(ROOM - gap) / 2, 0, (ROOM + gap) / 2, 0],
    velocities: [0, 0, 0, 0],
    kinds: [0, 0]
  });
  const life = await createLife(sceneAt(FIRST_GAP), {engine: "allPairs"});
  return {
    set(next) {
      refusal = next.rMin > next.rMax ? [`rMin is ${next.rMin}; use at most rMax, which is ${next.rMax}.`] : [];
      if (refusal.length === 0) life.set(paramsOf((curve = next)));
    },
    act: ([gap]) => void life.load(sceneAt(checkNumber("the distance", gap, {min: 1, max: FARTHEST}))),
    step: () => life.step(),
    async read() {
      const {positions} = await life.read();
      return {curve, refusal, gap: Math.abs(positions[2] - positions[0])};
    }
  };
}

function gripsOf({curve: {rMin, rMax, attraction}, gap}: CurveFrame): Float64Array {
  return Float64Array.of(
    rMin,
    0,
    rMax,
    0,
    (rMin + rMax) / 2,
    UNIT_PULL * attraction,
    Math.min(gap, FARTHEST + 10),
    PAIR_Y
  );
}

/** Lets the reader drag the two radii, the peak, and the second particle. */
export function allowCurveDrags(figure: Figure, frame: CurveFrame): void {
  const {rMin, rMax} = frame.curve;
  const set = (name: string, value: number): void => figure.parameters.get(name).set(value);
  figure.status.notify("curve", frame.refusal);
  figure.onDrag(gripsOf(frame), (grip, [x, y]) => {
    if (grip === 0) set("rMin", clamp(Math.round(x), 0, rMax));
    else if (grip === 1) set("rMax", clamp(Math.round(x), Math.max(1, rMin), FARTHEST));
    else if (grip === 2) set("attraction", clamp(Math.round((20 * y) / UNIT_PULL) / 20, -1, 1));
    else figure.act(clamp(x, 1, FARTHEST));
  });
}

export function curvePicture(frame: CurveFrame): Picture {
  const {curve, gap} = frame;
  const {rMin, rMax, attraction} = curve;
  const now = pull(gap, attraction, rMin, rMax);
  const verb = Math.abs(now) < 0.005 ? "no force" : `${now > 0 ? "a pull" : "a push"} of ${Math.abs(now).toFixed(2)}`;
  const note = `${gap.toFixed(0)} apart: ${verb}`;
  const grips = gripsOf(frame);
  const [peakX, peakY, otherX] = grips.subarray(4);
  return {
    title: "",
    bounds: BOUNDS,
    summary: `The force against distance: a push up to ${rMin}, a peak of ${attraction}, and nothing past ${rMax}. The pair is ${note}.`,
    describe: () => note,
    paint(pen) {
      const core = [0, 0, 0, -UNIT_PULL, rMin, 0];
      pen.polygon(core, {fill: "fewer", opacity: 0.7});
      pen.polygon([rMin, 0, peakX, peakY, rMax, 0], {fill: attraction < 0 ? "fewer" : "more", opacity: 0.7});
      pen.segments([0, 0, FARTHEST + 12, 0, 0, -UNIT_PULL, 0, UNIT_PULL], {stroke: "muted"});
      pen.text(0, UNIT_PULL - 3, "Pull", {anchor: "end", dx: -6, fill: "muted"});
      pen.text(0, 3 - UNIT_PULL, "Push", {anchor: "end", dx: -6, fill: "muted"});
      pen.text(FARTHEST + 12, 0, "Distance", {anchor: "end", dy: -12, fill: "muted"});
      pen.line([...core.slice(2), peakX, peakY, rMax, 0, FARTHEST + 12, 0], {stroke: "ink", width: 2.5});

      pen.segments([otherX, PAIR_Y, otherX, UNIT_PULL * now], {stroke: "muted", dashed: true});
      const radius = clamp(4.5 * pen.viewport.scale, 8, 14);
      pen.dots([0, PAIR_Y, otherX, PAIR_Y], {fill: "species1", radius});
      pen.arrow(0, PAIR_Y - 12, 26 * now, PAIR_Y - 12, {stroke: "species1", width: 2.5});
      pen.arrow(otherX, PAIR_Y - 12, otherX - 26 * now, PAIR_Y - 12, {stroke: "species1", width: 2.5});

      const side = attraction < 0 ? -1 : 1;
      pen.dots(grips.subarray(0, 6), {fill: "paper", stroke: "ink", width: 2, radius: 7});
      pen.dots([otherX, UNIT_PULL * now], {fill: "species1", radius: 4.5});
      pen.text(rMin, 0, "rMin", {anchor: "end", dx: -6, dy: -15});
      pen.text(rMax, 0, "rMax", {anchor: "start", dx: 4, dy: 17});
      pen.text(peakX, peakY, "attraction", {dy: -17 * side});
    }
  };
}
