// The force curve, drawn over a pair that obeys it.
import {formatFixed} from "../../draw/numbers.js";
import type {Picture} from "../../draw/picture.js";
import type {Figure} from "../../kit/figure.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {checkNumber} from "../../models/input.js";
import {pull} from "../../models/life/law.js";
import {type Life, createLife} from "../../models/life/life.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params, Scene} from "../../models/life/scene.js";
import {type Bounds, clamp} from "../../models/plane.js";

const FARTHEST = 200;
/** Distance runs along x. The curve's axis is at y = 0, and the pair lies below it. */
const BOUNDS: Bounds = [-28, -76, 220, 48];
/** The height at which a pull of 1 is drawn. */
const UNIT_PULL = 36;
const PARTICLES_Y = -56;
const FIRST_GAP = 125;
/** The world is so large that the pair never reaches its edge. */
const WORLD_SIZE = 4000;

/** The force between two particles, against their distance. */
interface ForceCurve {
  /** Closer than this, they push each other apart. */
  rMin: number;
  /** Farther than this, they feel nothing. */
  rMax: number;
  /** The pull half-way between the two radii. A negative one is a push. */
  attraction: number;
}

interface CurveFrame {
  /** The curve in use, which is the last valid one. */
  curve: ForceCurve;
  gap: number;
  notices: string[];
}

/** A scene with two particles at rest, `gap` apart. */
function sceneAt(params: Params, gap: number): Scene {
  return {
    params,
    positions: [(params.width - gap) / 2, 0, (params.width + gap) / 2, 0],
    velocities: [0, 0, 0, 0],
    kinds: [0, 0]
  };
}

/**
 * Simulates two particles that obey a {@link ForceCurve}, which is its settings. Its action takes a distance, and puts
 * them at rest that far apart.
 *
 * ```js
 * const frame = force.play(curvePair, {rMin: 50, rMax: 150, attraction: 0.6});
 * ```
 */
export async function curvePair(): Promise<Simulation<CurveFrame, ForceCurve>> {
  const params = paramsFor(rulesFor([0], {rMin: 50, rMax: 150}), {
    width: WORLD_SIZE,
    height: WORLD_SIZE,
    forceScale: 120,
    friction: 1.5
  });
  return curveSimulation(await createLife(sceneAt(params, FIRST_GAP), {engine: "allPairs"}), params);
}

/**
 * Makes a simulation like {@link curvePair} from a world of two particles of one species. `params` are those of the
 * world's scene. The settings replace their `attraction`, `rMin` and `rMax`.
 *
 * ```js
 * const start = async () => curveSimulation(await createLife(scene), scene.params);
 * ```
 */
export function curveSimulation(life: Life, params: Params): Simulation<CurveFrame, ForceCurve> {
  let curve = {rMin: params.rMin[0], rMax: params.rMax[0], attraction: params.attraction[0]};
  let notices: string[] = [];
  const paramsOf = ({attraction, ...radii}: ForceCurve): Params => ({...params, ...rulesFor([attraction], radii)});
  return {
    set(next) {
      notices = next.rMin > next.rMax ? [`rMin is ${next.rMin}; use at most rMax, which is ${next.rMax}.`] : [];
      if (notices.length > 0) return;
      curve = next;
      life.set(paramsOf(curve));
    },
    act([gap]) {
      void life.load(sceneAt(paramsOf(curve), checkNumber("the distance", gap, {min: 1, max: FARTHEST})));
    },
    step: () => life.step(),
    async read() {
      const {positions} = await life.read();
      return {curve, notices, gap: Math.abs(positions[2] - positions[0])};
    }
  };
}

function handlesOf({curve: {rMin, rMax, attraction}, gap}: CurveFrame): Float64Array {
  const peak = [(rMin + rMax) / 2, UNIT_PULL * attraction];
  return Float64Array.of(rMin, 0, rMax, 0, ...peak, Math.min(gap, FARTHEST + 10), PARTICLES_Y);
}

/**
 * Lets the reader drag the two radii, the peak and the second particle. The figure must have the ranges "rMin", "rMax"
 * and "attraction".
 */
export function allowCurveDrags(figure: Figure, frame: CurveFrame): void {
  const {rMin, rMax} = frame.curve;
  const set = (name: string, value: number): void => figure.parameters.getNumber(name).set(value);
  figure.status.notify("curve", frame.notices);
  figure.onDrag(handlesOf(frame), (handle, [x, y]) => {
    if (handle === 0) set("rMin", clamp(Math.round(x), 0, rMax));
    else if (handle === 1) set("rMax", clamp(Math.round(x), Math.max(1, rMin), FARTHEST));
    else if (handle === 2) set("attraction", clamp(Math.round((20 * y) / UNIT_PULL) / 20, -1, 1));
    else figure.act(clamp(x, 1, FARTHEST));
  });
}

/** Shows the force curve, and under it the pair at their present distance. */
export function curvePicture(frame: CurveFrame): Picture {
  const {curve, gap} = frame;
  const {rMin, rMax, attraction} = curve;
  const now = pull(gap, attraction, rMin, rMax);
  const verb =
    Math.abs(now) < 0.005 ? "no force" : `${now > 0 ? "a pull" : "a push"} of ${formatFixed(Math.abs(now), 2)}`;
  const note = `${gap.toFixed(0)} apart: ${verb}`;
  const handles = handlesOf(frame);
  const [peakX, peakY, otherX] = handles.subarray(4);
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

      pen.segments([otherX, PARTICLES_Y, otherX, UNIT_PULL * now], {stroke: "muted", dashed: true});
      const radius = clamp(4.5 * pen.viewport.scale, 8, 14);
      pen.dots([0, PARTICLES_Y, otherX, PARTICLES_Y], {fill: "species1", radius});
      pen.arrow(0, PARTICLES_Y - 12, 26 * now, PARTICLES_Y - 12, {stroke: "species1", width: 2.5});
      pen.arrow(otherX, PARTICLES_Y - 12, otherX - 26 * now, PARTICLES_Y - 12, {stroke: "species1", width: 2.5});

      const side = attraction < 0 ? -1 : 1;
      pen.dots(handles.subarray(0, 6), {fill: "paper", stroke: "ink", width: 2, radius: 7});
      pen.dots([otherX, UNIT_PULL * now], {fill: "species1", radius: 4.5});
      pen.text(rMin, 0, "rMin", {anchor: "end", dx: -6, dy: -15});
      pen.text(rMax, 0, "rMax", {anchor: "start", dx: 4, dy: 17});
      pen.text(peakX, peakY, "attraction", {dy: -17 * side});
    }
  };
}
