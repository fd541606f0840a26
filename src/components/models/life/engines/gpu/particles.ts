import {InputError, checkNumber, checkNumbers, isList, quote} from "../../../input.js";
import type {Point} from "../../../plane.js";
import {copiesAlong} from "../../copies.js";
import {MAX_SPECIES} from "../../scene.js";
import {USAGE, packStruct, readFloats, uniformBuffer} from "./device.js";
import {wgsl} from "./dots.wgsl.js";

/** How `GpuParticles.draw` shows the world. */
export interface GpuView {
  /** The place in the world that is drawn in the middle. y is up. */
  center: Point;
  /** The pixels in one unit of the world. */
  scale: number;
  /** The radius of a dot, in pixels. */
  radius: number;
  /** Red, green and blue from 0 to 1, for each species. */
  colors: readonly ArrayLike<number>[];
  /** The width and height of a world that wraps, to repeat it across the texture. By default it is drawn once. */
  period?: Point;
  /** Gives the dots halos and tails, for a dark background. Lengths are in pixels, and strengths run from 0 to 1. */
  glow?: {
    /** The opacity of the dots themselves. */
    opacity: number;
    /** A halo is a Gaussian with this standard deviation. */
    haloSpread: number;
    /** The brightness at the middle of a halo. */
    haloStrength: number;
    /** A tail reaches back as far as its particle travels in this time. */
    tailTime: number;
    /** No tail is longer than this. */
    longestTail: number;
    /** The brightness of a tail where it leaves its dot. */
    tailStrength: number;
  };
}

const OVER: GPUBlendComponent = {srcFactor: "one", dstFactor: "one-minus-src-alpha"};
/** Screen blending adds light, but nears white gently and never clips. */
const SCREEN: GPUBlendComponent = {srcFactor: "one", dstFactor: "one-minus-src"};
const NO_GLOW = {opacity: 1, haloSpread: 0, haloStrength: 0, tailTime: 0, longestTail: 0, tailStrength: 0};
const MAX_COPIES = 1000;

/** The buffers that hold the particles on the GPU, in the caller's order. Get it from `life.gpu`. */
export class GpuParticles {
  /** Four 32-bit floats for each particle: x, y, vx and vy. */
  readonly particles: GPUBuffer;
  /** The species of each particle, as an unsigned 32-bit integer. */
  readonly kinds: GPUBuffer;
  /** The number of particles. */
  count = 0;
  private readonly view: GPUBuffer;
  private readonly colors: GPUBuffer;
  private readonly pipelines = new Map<string, GPURenderPipeline>();

  constructor(
    /** The device that owns the buffers. A canvas must be configured with it to be drawn on. */
    readonly device: GPUDevice,
    capacity: number
  ) {
    const usage = USAGE.storage | USAGE.vertex | USAGE.copyFrom | USAGE.copyTo;
    this.particles = device.createBuffer({size: 16 * capacity, usage});
    this.kinds = device.createBuffer({size: 4 * capacity, usage});
    this.view = uniformBuffer(device, 64);
    this.colors = uniformBuffer(device, 16 * MAX_SPECIES);
  }

  /** Clears a texture of this device, and draws the dots on it with premultiplied alpha. Nothing is read back. */
  draw(target: GPUTexture, {center, scale, radius, colors, period, glow}: GpuView): void {
    checkNumbers("center", center, 2);
    checkNumber("scale", scale, {above: 0});
    checkNumber("radius", radius, {above: 0});
    if (period) checkNumbers("period", period, 2, {above: 0});
    const light = {...NO_GLOW, ...glow};
    for (const [name, value] of Object.entries(light)) checkNumber(`glow.${name}`, value, {min: 0});
    if (!isList(colors)) {
      throw new InputError(`colors is ${quote(colors)}; use a list with a [red, green, blue] for each species`);
    }
    const table = new Float32Array(4 * MAX_SPECIES);
    colors.slice(0, MAX_SPECIES).forEach((color, kind) => {
      checkNumbers(`colors[${kind}]`, color, 3, {min: 0, max: 1});
      table.set(color, 4 * kind);
    });
    const {device} = this;
    const {width, height, format} = target;
    const [periodX, periodY] = period ?? [0, 0];
    const [[firstX, copiesAcross], [firstY, copiesUp]] = [width, height].map((size, axis) =>
      period ? copiesAlong(center[axis], size / scale / 2, period[axis]) : [0, 1]
    );
    const copies = checkNumber("the copies of the world in view", copiesAcross * copiesUp, {max: MAX_COPIES});
    const camera = {centerX: center[0] - firstX, centerY: center[1] - firstY, scale, width, height};
    const view = {...light, ...camera, radius, periodX, periodY, copiesAcross};
    device.queue.writeBuffer(this.view, 0, packStruct(wgsl, "View", view));
    device.queue.writeBuffer(this.colors, 0, table);

    const entries = [this.view, this.colors].map((buffer, binding) => ({binding, resource: {buffer}}));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{view: target.createView(), loadOp: "clear", storeOp: "store"}]
    });
    pass.setVertexBuffer(0, this.particles);
    pass.setVertexBuffer(1, this.kinds);
    for (const layer of glow ? (["Light", "Core"] as const) : (["Core"] as const)) {
      const pipeline = this.pipelineFor(format, layer);
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, device.createBindGroup({layout: pipeline.getBindGroupLayout(0), entries}));
      for (let copy = 0; copy < copies && this.count > 0; copy++) pass.draw(4, this.count, 4 * copy);
    }
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  /** Reads back the position of one particle, without reading the others. */
  async locate(index: number): Promise<Point> {
    checkNumber("index", index, {min: 0, max: this.count - 1, whole: true});
    return [...(await readFloats(this.device, this.particles, 4 * index, 2))] as Point;
  }

  private pipelineFor(format: GPUTextureFormat, layer: "Light" | "Core"): GPURenderPipeline {
    const key = format + layer;
    if (!this.pipelines.has(key)) {
      const module = this.device.createShaderModule({code: wgsl});
      const buffers: GPUVertexBufferLayout[] = [
        {arrayStride: 16, stepMode: "instance", attributes: [{shaderLocation: 0, offset: 0, format: "float32x4"}]},
        {arrayStride: 4, stepMode: "instance", attributes: [{shaderLocation: 1, offset: 0, format: "uint32"}]}
      ];
      const blend = {color: layer === "Light" ? SCREEN : OVER, alpha: OVER};
      const pipeline = this.device.createRenderPipeline({
        layout: "auto",
        vertex: {module, buffers, entryPoint: `place${layer}`},
        fragment: {module, entryPoint: `shade${layer}`, targets: [{format, blend}]},
        primitive: {topology: "triangle-strip"}
      });
      this.pipelines.set(key, pipeline);
    }
    return this.pipelines.get(key)!;
  }
}
