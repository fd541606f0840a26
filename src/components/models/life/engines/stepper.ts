import type {Params, Particles} from "../scene.js";
import type {GpuParticles} from "./gpu/particles.js";

export const ENGINES = ["allPairs", "grid", "simd", "threads", "gpu"] as const;
export type EngineName = (typeof ENGINES)[number];

/**
 * The interface of an engine. Its input has been checked, and its calls never overlap. The particles are its only
 * state, so a world that is read from one engine and written to another carries on exactly.
 */
export interface Stepper {
  readonly name: EngineName;
  /** The most particles that it can be given. */
  readonly capacity: number;
  readonly gpu?: GpuParticles;
  /** Replaces the particles. The engine must not change or keep the arrays. */
  write(particles: Particles, params: Params): void | Promise<void>;
  /** Replaces the parameters. The size of the world must be the same as before. */
  configure(params: Params): void | Promise<void>;
  step(count: number): void | Promise<void>;
  read(): Particles | Promise<Particles>;
  dispose(): void;
}
