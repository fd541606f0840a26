import {formatCount} from "../../../input.js";
import {dampingFactor} from "../../law.js";
import {MAX_SPECIES, type Params, type Particles, TOP_SPEED} from "../../scene.js";
import {pairConstants} from "../pair-table.js";
import type {Stepper} from "../stepper.js";
import {maxCells, tileFor} from "../strips.js";
import {Backlog} from "./backlog.js";
import {USAGE, packStruct, readFloats, uniformBuffer} from "./device.js";
import {GpuParticles} from "./particles.js";
import {wgsl} from "./step.wgsl.js";

/** As in step.wgsl. 128 lanes is the most that every device allows. */
const LANES = 128;
const CELLS_PER_BLOCK = 1024;
const PASSES = ["bin", "sumBlocks", "sumTotals", "reorder", "advance"];
const COMPUTE_STAGE = 0x4;
/** The operating system resets a GPU that is unresponsive for a few seconds, so long runs are submitted in batches. */
const STEPS_PER_BATCH = 8;

/** The most particles that fit within a device's limits. */
export function maxParticlesFor(limits: GPUSupportedLimits): number {
  const bytes = Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize);
  return Math.min(Math.floor(bytes / 16), LANES * limits.maxComputeWorkgroupsPerDimension);
}

export async function startGpu(adapter: GPUAdapter, count: number, capacity: number): Promise<GpuStepper> {
  const device = await adapter.requestDevice();
  try {
    const room = maxParticlesFor(device.limits);
    if (count > room) throw new Error(`this device has room for ${formatCount(room)} particles`);
    device.pushErrorScope("out-of-memory");
    device.pushErrorScope("validation");
    const stepper = new GpuStepper(device, Math.min(capacity, room));
    const error = (await Promise.all([device.popErrorScope(), device.popErrorScope()])).find(Boolean);
    if (error) throw new Error(error.message);
    return stepper;
  } catch (error) {
    device.destroy();
    throw error;
  }
}

class GpuStepper implements Stepper {
  readonly name = "gpu";
  readonly gpu: GpuParticles;
  isLost = false;
  private readonly world: GPUBuffer;
  private readonly pairs: GPUBuffer;
  private readonly bindings: GPUBindGroup;
  private readonly pipelines: GPUComputePipeline[];
  private readonly backlog = new Backlog();
  /** The number of workgroups in each pass. */
  private workgroups: number[] = [];
  private kinds = new Uint8Array(0);

  constructor(
    private readonly device: GPUDevice,
    readonly capacity: number
  ) {
    void device.lost.then(() => (this.isLost = true));
    this.gpu = new GpuParticles(device, capacity);
    this.world = uniformBuffer(device, 64);
    this.pairs = uniformBuffer(device, 16 * MAX_SPECIES ** 2);
    const storage = (size: number): GPUBuffer => device.createBuffer({size, usage: USAGE.storage});
    const blocks = blocksFor(maxCells(capacity));
    const buffers: [GPUBuffer, GPUBufferBindingType][] = [
      [this.world, "uniform"],
      [this.pairs, "uniform"],
      [this.gpu.particles, "storage"],
      [this.gpu.kinds, "read-only-storage"],
      [storage(4 * blocks * CELLS_PER_BLOCK), "storage"], // counts
      [storage(8 * capacity), "storage"], // places
      [storage(4 * blocks * CELLS_PER_BLOCK), "storage"], // cellStarts
      [storage(4 * blocks), "storage"], // blockStarts
      [storage(16 * capacity), "storage"] // sorted
    ];
    const group = device.createBindGroupLayout({
      entries: buffers.map(([, type], binding) => ({binding, visibility: COMPUTE_STAGE, buffer: {type}}))
    });
    const entries = buffers.map(([buffer], binding) => ({binding, resource: {buffer}}));
    this.bindings = device.createBindGroup({layout: group, entries});
    const module = device.createShaderModule({code: wgsl});
    const layout = device.createPipelineLayout({bindGroupLayouts: [group]});
    this.pipelines = PASSES.map((entryPoint) => device.createComputePipeline({layout, compute: {module, entryPoint}}));
  }

  write({positions, velocities, kinds}: Particles, params: Params): void {
    const packed = new Float32Array(4 * kinds.length);
    for (let i = 0; i < kinds.length; i++) {
      packed[4 * i] = positions[2 * i];
      packed[4 * i + 1] = positions[2 * i + 1];
      packed[4 * i + 2] = velocities[2 * i];
      packed[4 * i + 3] = velocities[2 * i + 1];
    }
    this.device.queue.writeBuffer(this.gpu.particles, 0, packed);
    this.device.queue.writeBuffer(this.gpu.kinds, 0, new Uint32Array(kinds));
    this.kinds = kinds.slice();
    this.gpu.count = kinds.length;
    this.configure(params);
  }

  configure(params: Params): void {
    const {species, width, height, dt, restitution} = params;
    const {count} = this.gpu;
    const {rows, columns, reach, width: tileWidth, height: tileHeight} = tileFor(params, count);
    const wraps = Number(params.boundary === "wrap");
    const space = {rows, columns, reach, width, height, tileWidth, tileHeight, wraps};
    const motion = {dt, damping: dampingFactor(params), kick: params.forceScale * dt, restitution, topSpeed: TOP_SPEED};
    this.device.queue.writeBuffer(this.world, 0, packStruct(wgsl, "World", {count, species, ...space, ...motion}));
    const table = new Float32Array(4 * species * species);
    for (let pair = 0; pair < species * species; pair++) table.set(pairConstants(params, pair), 4 * pair);
    this.device.queue.writeBuffer(this.pairs, 0, table);
    const forParticles = Math.max(1, Math.ceil(count / LANES));
    this.workgroups = [forParticles, blocksFor(rows * columns), 1, forParticles, forParticles];
  }

  /** Resolves once the steps are submitted. The device works in order, so a later read or draw sees their result. */
  async step(count: number): Promise<void> {
    const {device} = this;
    for (let left = count; left > 0 && !this.isLost; left -= STEPS_PER_BATCH) {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setBindGroup(0, this.bindings);
      for (let step = 0; step < Math.min(left, STEPS_PER_BATCH); step++) {
        this.pipelines.forEach((pipeline, index) => {
          pass.setPipeline(pipeline);
          pass.dispatchWorkgroups(this.workgroups[index]);
        });
      }
      pass.end();
      device.queue.submit([encoder.finish()]);
      await this.backlog.add(device.queue.onSubmittedWorkDone());
    }
  }

  /** Gives the particles as they are at the call, even if other calls follow before it resolves. */
  async read(): Promise<Particles> {
    const kinds = this.kinds.slice();
    const {count, particles} = this.gpu;
    const packed = await readFloats(this.device, particles, 0, 4 * count);
    const [positions, velocities] = [new Float32Array(2 * count), new Float32Array(2 * count)];
    for (let i = 0; i < count; i++) {
      positions[2 * i] = packed[4 * i];
      positions[2 * i + 1] = packed[4 * i + 1];
      velocities[2 * i] = packed[4 * i + 2];
      velocities[2 * i + 1] = packed[4 * i + 3];
    }
    return {positions, velocities, kinds};
  }

  dispose(): void {
    this.device.destroy();
  }
}

/** Allows for one extra cell, whose start marks the end of the last real one. */
function blocksFor(cellCount: number): number {
  return Math.floor(cellCount / CELLS_PER_BLOCK) + 1;
}
