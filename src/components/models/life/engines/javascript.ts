import {move} from "../law.js";
import {type Params, type Particles, copyOf} from "../scene.js";
import type {EngineName, Stepper} from "./stepper.js";

/** The engines that are written in JavaScript differ only in how they add up the pulls on each particle. */
export interface ForceSolver {
  configure?(params: Params, count: number): void;
  sum(params: Params, particles: Particles, forces: Float64Array): void;
}

export class JavaScriptStepper implements Stepper {
  private params!: Params;
  private particles!: Particles;
  private forces = new Float64Array(0);

  constructor(
    readonly name: EngineName,
    readonly capacity: number,
    private readonly solver: ForceSolver
  ) {}

  write(particles: Particles, params: Params): void {
    this.particles = copyOf(particles);
    this.forces = new Float64Array(particles.positions.length);
    this.configure(params);
  }

  configure(params: Params): void {
    this.params = params;
    this.solver.configure?.(params, this.particles.kinds.length);
  }

  step(count: number): void {
    for (let step = 0; step < count; step++) {
      this.solver.sum(this.params, this.particles, this.forces);
      move(this.params, this.particles, this.forces);
    }
  }

  read(): Particles {
    return copyOf(this.particles);
  }

  dispose(): void {}
}
