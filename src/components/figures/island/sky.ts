import type {Launch} from "../../kit/work/simulation.js";
import {Drift} from "../../models/island/drift.js";
import type {Survey} from "./survey.js";

const PARTICLES = 420;

export interface SkyFrame {
  flocks: ReturnType<Drift["read"]>[];
}

/** Particle life over each pane. So few particles are light work, and run in the page beside the latest winds. */
export class Sky {
  private survey?: Survey;

  constructor(private readonly panes = 1) {}

  follow(survey: Survey): void {
    this.survey = survey;
  }

  /** For a figure's `play`. The panes start alike, so any difference between them is the wind's doing. */
  readonly run = (): Launch<SkyFrame, {life: boolean}> => async (settings) => {
    const drifts = await Promise.all(Array.from({length: this.panes}, () => Drift.start(PARTICLES, 1)));
    let flying = settings.life ? drifts : [];
    return {
      set: ({life}) => void (flying = life ? drifts : []),
      step: async () =>
        void (await Promise.all(flying.map((drift, pane) => drift.step(this.survey?.outlooks[pane]?.wind)))),
      read: () => ({flocks: flying.map((drift) => drift.read())}),
      dispose: () => drifts.forEach((drift) => drift.dispose())
    };
  };
}
