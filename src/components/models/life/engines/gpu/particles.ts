import {checkNumber, checkNumbers} from "../../../input.js";
import type {Point} from "../../../plane.js";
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
}

const OVER: GPUBlendComponent = {srcFactor: "one", dstFactor: "one-minus-src-alpha"};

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
  private readonly pipelines = new Map<GPUTextureFormat, GPURenderPipeline>();

  constructor(
    /** The device that owns the buffers. A canvas must be configured with it to be drawn on. */
    readonly device: GPUDevice,
    capacity: number
  ) {
    const usage = USAGE.storage | USAGE.vertex | USAGE.copyFrom | USAGE.copyTo;
    this.particles = device.createBuffer({size: 16 * capacity, usage});
    this.kinds = device.createBuffer({size: 4 * capacity, usage});
    this.view = uniformBuffer(device, 32);
    this.colors = uniformBuffer(device, 16 * MAX_SPECIES);
  }

  /** Clears a texture of this device, and draws the dots on it with premultiplied alpha. Nothing is read back. */
  draw(target: GPUTexture, {center, scale, radius, colors}: GpuView): void {
    checkNumbers("center", center, 2);
    checkNumber("scale", scale, {above: 0});
    checkNumber("radius", radius, {above: 0});
    const table = new Float32Array(4 * MAX_SPECIES);
    colors.slice(0, MAX_SPECIES).forEach((color, kind) => {
      checkNumbers(`colors[${kind}]`, color, 3, {min: 0, max: 1});
      table.set(color, 4 * kind);
    });
    const {device} = this;
    const {width, height, format} = target;
    const view = {centerX: center[0], centerY: center[1], scale, radius, width, height};
    device.queue.writeBuffer(this.view, 0, packStruct(wgsl, "View", view));
    device.queue.writeBuffer(this.colors, 0, table);

    const pipeline = this.pipelineFor(format);
    const entries = [this.view, this.colors].map((buffer, binding) => ({binding, resource: {buffer}}));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{view: target.createView(), loadOp: "clear", storeOp: "store"}]
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({layout: pipeline.getBindGroupLayout(0), entries}));
    pass.setVertexBuffer(0, this.particles);
    pass.setVertexBuffer(1, this.kinds);
    if (this.count > 0) pass.draw(4, this.count);
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  /** Reads back the position of one particle, without reading the others. */
  async locate(index: number): Promise<Point> {
    checkNumber("index", index, {min: 0, max: this.count - 1, whole: true});
    return [...(await readFloats(this.device, this.particles, 4 * index, 2))] as Point;
  }

  private pipelineFor(format: GPUTextureFormat): GPURenderPipeline {
    if (!this.pipelines.has(format)) {
      const module = this.device.createShaderModule({code: wgsl});
      const buffers: GPUVertexBufferLayout[] = [
        {arrayStride: 16, stepMode: "instance", attributes: [{shaderLocation: 0, offset: 0, format: "float32x2"}]},
        {arrayStride: 4, stepMode: "instance", attributes: [{shaderLocation: 1, offset: 0, format: "uint32"}]}
      ];
      const pipeline = this.device.createRenderPipeline({
        layout: "auto",
        vertex: {module, buffers},
        fragment: {module, targets: [{format, blend: {color: OVER, alpha: OVER}}]},
        primitive: {topology: "triangle-strip"}
      });
      this.pipelines.set(format, pipeline);
    }
    return this.pipelines.get(format)!;
  }
}
