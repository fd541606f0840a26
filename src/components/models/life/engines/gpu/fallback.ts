import {type Params, type Particles, copyOf} from "../../scene.js";
import type {EngineName, Stepper} from "../stepper.js";
import type {GpuParticles} from "./particles.js";

/** Each checkpoint costs a read-back, but a long gap between checkpoints means more steps to replay after a loss. */
const STEPS_PER_CHECKPOINT = 240;

/** Its `read` must give the particles as they are at the call, even if other calls follow before it resolves. */
type LosableStepper = Stepper & {readonly isLost: boolean};

/**
 * Carries on with another engine if the GPU device is lost. A lost device's buffers cannot be read, so this keeps a
 * checkpoint of the particles and a log of the steps since, and replays the log on the fallback engine.
 */
export class DeviceLossFallback implements Stepper {
  private current: Stepper;
  private checkpoint!: Particles;
  private log: {params: Params; steps: number}[] = [];
  private stepsUntilCheckpoint = STEPS_PER_CHECKPOINT;
  private disposed = false;

  constructor(
    private readonly primary: LosableStepper,
    private readonly startFallback: () => Promise<Stepper>
  ) {
    this.current = primary;
  }

  get name(): EngineName {
    return this.current.name;
  }

  get capacity(): number {
    return this.current.capacity;
  }

  get gpu(): GpuParticles | undefined {
    return this.primary.isLost ? undefined : this.current.gpu;
  }

  async write(particles: Particles, params: Params): Promise<void> {
    if (this.current !== this.primary) return this.current.write(particles, params);
    this.saveCheckpoint(copyOf(particles), params);
    await this.attempt(() => this.primary.write(particles, params));
  }

  async configure(params: Params): Promise<void> {
    if (this.current !== this.primary) return this.current.configure(params);
    const last = this.log.at(-1)!;
    if (last.steps === 0) last.params = params;
    else this.log.push({params, steps: 0});
    await this.attempt(() => this.primary.configure(params));
  }

  async step(count: number): Promise<void> {
    let left = count;
    while (left > 0 && this.current === this.primary) {
      const steps = Math.min(left, this.stepsUntilCheckpoint);
      this.stepsUntilCheckpoint -= steps;
      this.log.at(-1)!.steps += steps;
      left -= steps;
      await this.attempt(() => this.primary.step(steps));
      if (this.stepsUntilCheckpoint === 0 && this.current === this.primary) void this.checkpointInBackground();
    }
    if (left > 0) await this.current.step(left);
  }

  async read(): Promise<Particles> {
    if (this.current === this.primary) {
      await this.attempt(async () => this.saveCheckpoint(await this.primary.read(), this.log.at(-1)!.params));
    }
    return this.current === this.primary ? copyOf(this.checkpoint) : this.current.read();
  }

  dispose(): void {
    this.disposed = true;
    this.current.dispose();
  }

  private saveCheckpoint(particles: Particles, params: Params): void {
    this.checkpoint = particles;
    this.log = [{params, steps: 0}];
    this.stepsUntilCheckpoint = STEPS_PER_CHECKPOINT;
  }

  /** The steps go on while the particles are read back, so the old checkpoint and its log are kept until they arrive. */
  private async checkpointInBackground(): Promise<void> {
    const firstEntry = {params: this.log.at(-1)!.params, steps: 0};
    this.log.push(firstEntry);
    this.stepsUntilCheckpoint = STEPS_PER_CHECKPOINT;
    try {
      const particles = await this.primary.read();
      const start = this.log.indexOf(firstEntry);
      // The entry is gone if a newer checkpoint was saved meanwhile.
      if (start !== -1) [this.checkpoint, this.log] = [particles, this.log.slice(start)];
    } catch {
      // The old checkpoint still serves, and a later call notices if the device is lost.
    }
  }

  private async attempt(action: () => void | Promise<void>): Promise<void> {
    try {
      await action();
      if (!this.primary.isLost) return;
    } catch (error) {
      // A read can fail before `device.lost` resolves, so any failure is treated as a loss.
      if (this.disposed) throw error;
    }
    if (this.disposed) return;
    this.primary.dispose();
    // A checkpoint may still arrive during the replay, and replace both of these.
    const {checkpoint, log} = this;
    const fallback = (this.current = await this.startFallback());
    await fallback.write(checkpoint, log[0].params);
    for (const {params, steps} of log) {
      await fallback.configure(params);
      await fallback.step(steps);
    }
  }
}
