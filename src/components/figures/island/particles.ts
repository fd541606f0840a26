import type {Launch} from "../../kit/work/simulation.js";
import {Drift} from "../../models/island/drift.js";
import type {IslandSurvey} from "./survey.js";

const PARTICLES = 420;

/** The particles over each pane. */
export interface DriftFrame {
  particles: ReturnType<Drift["read"]>[];
}

/**
 * Particle life that drifts on an island's winds. There are few particles, so it runs in the page, where it can take up
 * a changed wind without starting over.
 *
 * ```js
 * const sky = new DriftingParticles();
 * const frame = world.play(sky.run, {life: true});
 * // In another cell:
 * sky.follow(survey);
 * ```
 */
export class DriftingParticles {
  private survey?: IslandSurvey;

  /** `panes` is the number of panes, by default 1. `start` is called for each, to make its particles. */
  constructor(
    private readonly panes = 1,
    private readonly start = () => Drift.start(PARTICLES, 1)
  ) {}

  /** Lets the winds of this survey carry the particles from here on. */
  follow(survey: IslandSurvey): void {
    this.survey = survey;
  }

  /**
   * The task for a figure's `play`. Its setting `life` turns the particles on. Every pane starts alike, so any
   * difference between them is due to the wind.
   */
  readonly run = (): Launch<DriftFrame, {life: boolean}> => async (settings) => {
    const drifts = await Promise.all(Array.from({length: this.panes}, () => this.start()));
    let running = settings.life ? drifts : [];
    return {
      set: ({life}) => void (running = life ? drifts : []),
      step: async () =>
        void (await Promise.all(running.map((drift, pane) => drift.step(this.survey?.outlooks[pane]?.wind)))),
      read: () => ({particles: running.map((drift) => drift.read())}),
      dispose: () => drifts.forEach((drift) => drift.dispose())
    };
  };
}
