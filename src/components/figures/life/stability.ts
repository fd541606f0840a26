// One drop of particles, stepped finely and coarsely.
import type {Picture} from "../../draw/picture.js";
import {rounded} from "../../draw/words.js";
import type {Launch} from "../../kit/work/simulation.js";
import {checkNumber} from "../../models/input.js";
import {createLife} from "../../models/life/life.js";
import {kineticEnergy} from "../../models/life/measures.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params, Particles} from "../../models/life/scene.js";
import {startScene} from "../../models/life/starts.js";
import type {Bounds} from "../../models/plane.js";
import {paintParticles} from "../../subjects/life/particles.js";

const SIZE = 300;
const BOUNDS: Bounds = [0, 0, SIZE, SIZE];
const COUNT = 60;
/** In milliseconds. */
const FINE_STEP = 2;
const MOST_SAMPLES = 300;

export interface Stepping {
  /** In milliseconds. */
  dt: number;
  friction: number;
}

export interface DropFrame {
  titles: string[];
  drops: Particles[];
  history: {seconds: number; energy: number[]}[];
}

/** In each frame, both drops cover the same stretch of time: one in a single step, the other in many small ones. */
export function twoDrops(seed: number): Launch<DropFrame, Stepping> {
  const piecesOf = (dt: number): number[] => [Math.ceil(checkNumber("dt", dt, {min: 1, max: 200}) / FINE_STEP), 1];
  const paramsOf = ({dt, friction}: Stepping): Params[] =>
    piecesOf(dt).map((pieces) =>
      paramsFor(rulesFor([0.3], {rMin: 45, rMax: 100}), {
        width: SIZE,
        height: SIZE,
        boundary: "bounce",
        friction,
        dt: dt / pieces / 1000
      })
    );

  return async (first) => {
    let stepping = first;
    const start = {count: COUNT, seed, start: "disc", spread: 0.5} as const;
    const lives = await Promise.all(paramsOf(first).map((params) => createLife(startScene(params, start))));
    const readAll = (): Promise<Particles[]> => Promise.all(lives.map((life) => life.read()));
    const history = [{seconds: 0, energy: [0, 0]}];
    return {
      set(next) {
        paramsOf(next).forEach((params, side) => lives[side].set(params));
        stepping = next;
      },
      async step() {
        await Promise.all(piecesOf(stepping.dt).map((pieces, side) => lives[side].step(pieces)));
        history.push({
          seconds: history.at(-1)!.seconds + stepping.dt / 1000,
          energy: (await readAll()).map(kineticEnergy)
        });
        if (history.length > MOST_SAMPLES) history.shift();
      },
      async read() {
        const titles = piecesOf(stepping.dt).map(
          (pieces, side) => `${side ? "Coarse" : "Fine"}: steps of ${rounded(stepping.dt / pieces)} ms`
        );
        return {titles, drops: await readAll(), history};
      }
    };
  };
}

export function dropPictures({titles, drops}: DropFrame): Picture[] {
  return drops.map((drop, side) => {
    const note = `Kinetic energy ${rounded(kineticEnergy(drop))}`;
    return {
      title: titles[side],
      bounds: BOUNDS,
      summary: `${COUNT} particles that cling together, in a box. ${titles[side]}. ${note}.`,
      describe: () => note,
      paint: (pen) => paintParticles(pen, drop, BOUNDS, [side ? "species1" : "species0"])
    };
  });
}
