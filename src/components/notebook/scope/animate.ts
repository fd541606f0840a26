import type {Picture} from "../../draw/picture.js";
import {type PlayState, Player} from "../../kit/player/player.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {InputError, checkNumber, quote} from "../../models/input.js";
import {CellFigure, type Pictures, checkPictures} from "./figure.js";

type Frames = Generator<Pictures, void> | AsyncGenerator<Pictures, void>;

interface Frame {
  pictures: Picture[];
  ended: boolean;
}

/** A generator, as the kit's player takes it. */
async function simulationOf(frames: Frames): Promise<Simulation<Frame>> {
  const frame = {pictures: checkPictures([(await frames.next()).value]), ended: false};
  return {
    async step() {
      const {done, value} = await frames.next();
      if (done) frame.ended = true;
      else frame.pictures = checkPictures([value]);
    },
    read: () => frame,
    dispose: () => void frames.return()
  };
}

/** Shows what a generator yields, a step at a time. Reset calls `start` again. */
export function animate(start: () => Frames, {stepsPerSecond = 60} = {}): HTMLElement {
  checkNumber("stepsPerSecond", stepsPerSecond, {above: 0, max: 1000});
  if (!/GeneratorFunction]$/.test(Object.prototype.toString.call(start))) {
    throw new InputError(`start is ${quote(start)}; use a generator, such as function* () { yield picture; }`);
  }
  const figure = new CellFigure();
  const player = new Player(figure.parameters, figure.signal, Promise.resolve(), () => undefined);
  figure.tools.append(player.element);
  let frames: Frames | undefined;
  const updates = player.play(() => simulationOf((frames = start())), {}, {stepsPerSecond});

  const visibility = new IntersectionObserver((entries) => player.setVisible(entries.at(-1)!.isIntersecting));
  visibility.observe(figure.element);
  figure.signal.addEventListener("abort", () => {
    visibility.disconnect();
    updates.return();
    void frames?.return();
  });

  void (async () => {
    for (let update = await updates.next(); !update.done; update = await updates.next()) {
      const {pictures, ended, playing} = update.value as Frame & PlayState;
      figure.show(pictures);
      if (ended && playing) player["setPlaying"](false);
    }
  })();
  return figure.element;
}
