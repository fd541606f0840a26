// A run whose sites the reader can move and add to. It is small enough to compute again after every edit.
import type {Picture} from "../../draw/picture.js";
import {counted, formatFixed} from "../../draw/numbers.js";
import type {Figure} from "../../kit/figure.js";
import {type Codec, listCodec} from "../../kit/parameters/codecs.js";
import type {Control} from "../../kit/parameters/control.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {type Bounds, type Point, clamp, pointAt, selectPoints} from "../../models/plane.js";
import {Relaxer, hexagonEnergy} from "../../models/relax/relaxation.js";
import {buttonControl} from "../../subjects/button-control.js";
import {meshPicture} from "../../subjects/mesh/pictures.js";

/** Puts a site at a position at one step of a run. An index past the last site adds a site. */
type SiteEdit = [step: number, site: number, x: number, y: number];

/** One step of {@link editedRun}. */
interface EditedStep {
  /** The sites, as flat points. */
  points: Float64Array;
  /** The indices of the sites that relaxation may not move. */
  pinned: number[];
  /** The energy, divided by that of regular hexagons. */
  energy: number;
}

/** Options for {@link editedRun}. */
interface EditedRunOptions {
  /** The box that the cells fill. */
  bounds: Bounds;
  /** The number of steps to take. */
  lastStep: number;
  /** The reader's edits, as {@link editControl} gives them. */
  edits: SiteEdit[];
  /** Whether an edited site stays where the reader put it. */
  pin: boolean;
}

/** Returns the `points` after some edits, and the indices of the `sites` that those moved or added. */
export function applyEdits(
  before: ArrayLike<number>,
  edits: SiteEdit[],
  bounds: Bounds
): {points: number[]; sites: number[]} {
  const points = Array.from(before);
  const sites = edits.map(([, wanted, x, y]) => {
    const site = Math.min(wanted, points.length / 2);
    points.splice(2 * site, 2, clamp(x, bounds[0], bounds[2]), clamp(y, bounds[1], bounds[3]));
    return site;
  });
  return {points, sites};
}

/**
 * Runs Lloyd's method, applying each edit at its step, and returns every step from 0 to `lastStep`.
 *
 * ```js
 * const steps = editedRun(points, {bounds, lastStep: 150, edits, pin: false});
 * myFigure.draw(editedRunPicture(steps, 25, bounds));
 * ```
 */
export function editedRun(start: ArrayLike<number>, {bounds, lastStep, edits, pin}: EditedRunOptions): EditedStep[] {
  const steps: EditedStep[] = [];
  const placed = new Set<number>();
  let run = new Relaxer(start, {bounds});
  for (let step = 0; step <= lastStep; step++) {
    const due = edits.filter(([at]) => at === step);
    if (due.length > 0) {
      const {points, sites} = applyEdits(run.points, due, bounds);
      if (pin) for (const site of sites) placed.add(site);
      run = new Relaxer(points, {bounds, pinned: [...placed]});
    }
    steps.push({
      points: run.points.slice(),
      pinned: [...placed],
      energy: run.energy / hexagonEnergy(run.points.length / 2, bounds)
    });
    run.step();
  }
  return steps;
}

/**
 * Returns a picture of one step of {@link editedRun}. If `trails` is true (the default), it shows each site's path so
 * far.
 */
export function editedRunPicture(steps: EditedStep[], step: number, bounds: Bounds, {trails = true} = {}): Picture {
  const {points, pinned, energy} = steps[step];
  const trailOf = (site: number): number[] =>
    steps.slice(0, step + 1).flatMap((state) => (2 * site < state.points.length ? pointAt(state.points, site) : []));
  const paths = Array.from({length: trails ? points.length / 2 : 0}, (_, site) => trailOf(site));
  return meshPicture(buildMesh(points, {bounds}), {
    note: `${counted(points.length / 2, "site")}, ${pinned.length} pinned; energy ${formatFixed(energy, 3)}`,
    under(pen) {
      for (const path of paths) pen.line(path, {stroke: "site", width: 1.5, opacity: 0.45});
      pen.dots(
        paths.flatMap((path) => path.slice(0, 2)),
        {stroke: "site", radius: 2, opacity: 0.45}
      );
    },
    over: (pen) => pen.dots(selectPoints(points, pinned), {stroke: "ink", width: 2, radius: 9})
  });
}

const MAX_EDITS = 2000;

const flatCodec = listCodec(
  {},
  (values) =>
    values.length % 4 === 0 &&
    values.length <= 4 * MAX_EDITS &&
    values.every((value, i) => i % 4 > 1 || (Number.isInteger(value) && value >= 0)),
  `a step, a site, an x and a y for each of at most ${MAX_EDITS} edits`
);

const editsCodec: Codec<SiteEdit[]> = {
  encode: (edits) => flatCodec.encode(edits.flat()),
  decode(text, field) {
    const values = flatCodec.decode(text, field);
    return Array.from({length: values.length / 4}, (_, i) => values.slice(4 * i, 4 * i + 4) as SiteEdit);
  }
};

/**
 * Declares the parameter "edits", which lists the sites that the reader has dragged or added, and returns a button that
 * clears it. Use it with {@link allowEdits}. If the number of sites is a range, call it "count" and declare it first, so
 * that added sites outlast a change to it.
 *
 * ```js
 * const edits = view(editControl(myFigure));
 * ```
 */
export function editControl(figure: Figure): Control<SiteEdit[]> {
  const edits = figure.parameters.declare("edits", [], editsCodec);
  const count = figure.parameters.find("count");
  let before = Number(count?.value);
  count?.watch(() => {
    if (!figure.parameters.restoring) edits.set(renumbered(edits.value, before, Number(count.value)));
    before = Number(count.value);
  });
  return buttonControl(edits, {"Clear my changes": () => edits.set([])});
}

/**
 * Added sites are numbered after the scattered ones, so their numbers change with the count. Edits of sites that no
 * longer exist are dropped.
 */
function renumbered(edits: SiteEdit[], before: number, after: number): SiteEdit[] {
  return edits
    .filter(([, site]) => site < after || site >= before)
    .map(([step, site, x, y]) => [step, site < before ? site : site + after - before, x, y]);
}

/**
 * Lets the reader drag the sites of one step, and add a site with a tap. An edit made after scrubbing back discards all
 * later edits. Call {@link editControl} first.
 *
 * ```js
 * allowEdits(myFigure, steps[step], step);
 * ```
 */
export function allowEdits(figure: Figure, {points}: EditedStep, step: number): void {
  const edits = figure.parameters.get("edits");
  const place = (site: number, to: Point): void => {
    const earlier = (edits.value as SiteEdit[]).filter(([at]) => at <= step);
    const same = earlier.findIndex(([at, each]) => at === step && each === site);
    const changed = earlier.toSpliced(same === -1 ? earlier.length : same, 1, [step, site, ...to]);
    edits.setIfValid(() => edits.codec.decode(edits.codec.encode(changed), "the list of changes"));
  };
  figure.onDrag(points, place);
  figure.onTap("adds a site", (position) => place(points.length / 2, position));
}
