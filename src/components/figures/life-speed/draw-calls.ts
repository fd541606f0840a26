// The same dots drawn by WebGL in two ways, and timed.
import {rgb} from "d3-color";
import {isEmulated, linkProgram} from "../../draw/bulk/webgl.js";
import {palettes, speciesColor} from "../../draw/palette.js";
import type {Raster} from "../../draw/pen.js";
import {seededRandom} from "../../models/random.js";

const PIXELS = 640;
const SPECIES = 3;
const TRIES = 3;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 position;
layout(location = 2) in vec3 color;
uniform float radius;
out vec2 offset;
out vec3 shade;
void main() {
  gl_Position = vec4(position + radius * corner, 0, 1);
  offset = corner;
  shade = color;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision mediump float;
in vec2 offset;
in vec3 shade;
out vec4 pixel;
void main() {
  if (length(offset) > 1.0) discard;
  pixel = vec4(shade, 1);
}`;

const [CORNER, POSITION, COLOR] = [0, 1, 2];
/** x, y, red, green, blue. */
const PER_DOT = 5;

/** The two drawings with their times, and whether WebGL is emulated on the CPU. */
export interface DrawCallTimings {
  drawings: Drawing[];
  emulated: boolean;
}

interface Drawing {
  raster: Raster;
  calls: number;
  milliseconds: number;
}

function drawOneByOne(gl: WebGL2RenderingContext, dots: Float32Array): void {
  for (let i = 0; i < dots.length; i += PER_DOT) {
    gl.vertexAttrib2f(POSITION, dots[i], dots[i + 1]);
    gl.vertexAttrib3f(COLOR, dots[i + 2], dots[i + 3], dots[i + 4]);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}

function drawInstanced(gl: WebGL2RenderingContext, dots: Float32Array): void {
  gl.bufferData(gl.ARRAY_BUFFER, dots, gl.STREAM_DRAW);
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, dots.length / PER_DOT);
}

/**
 * Draws `count` dots with WebGL, first with a call for each and then with one instanced call, and times both. It gives
 * null if the browser has no WebGL2.
 */
export function timeDrawCalls(count: number): DrawCallTimings | null {
  const gl = new OffscreenCanvas(PIXELS, PIXELS).getContext("webgl2", {antialias: false, depth: false});
  if (!gl) return null;
  const random = seededRandom(1);
  const dots = new Float32Array(PER_DOT * count);
  for (let dot = 0; dot < count; dot++) {
    const {r, g, b} = rgb(palettes.light[speciesColor(dot % SPECIES)]);
    dots.set([2 * random() - 1, 2 * random() - 1, r / 255, g / 255, b / 255], PER_DOT * dot);
  }
  prepare(gl, Math.min(0.03, 0.5 / Math.sqrt(count)));
  const oneByOne = timed(gl, () => drawOneByOne(gl, dots));
  readDotsFromBuffer(gl);
  const instanced = timed(gl, () => drawInstanced(gl, dots));
  const emulated = isEmulated(gl);
  // A page may have only a few contexts at a time.
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return {
    emulated,
    drawings: [
      {...oneByOne, calls: count},
      {...instanced, calls: 1}
    ]
  };
}

function prepare(gl: WebGL2RenderingContext, radius: number): void {
  const program = linkProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
  gl.uniform1f(gl.getUniformLocation(program, "radius"), radius);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(-1, -1, 1, -1, -1, 1, 1, 1), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(CORNER);
  gl.vertexAttribPointer(CORNER, 2, gl.FLOAT, false, 0, 0);
}

function readDotsFromBuffer(gl: WebGL2RenderingContext): void {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  for (const [attribute, size, first] of [
    [POSITION, 2, 0],
    [COLOR, 3, 2]
  ]) {
    gl.enableVertexAttribArray(attribute);
    gl.vertexAttribPointer(attribute, size, gl.FLOAT, false, 4 * PER_DOT, 4 * first);
    gl.vertexAttribDivisor(attribute, 1);
  }
}

function timed(gl: WebGL2RenderingContext, draw: () => void): Omit<Drawing, "calls"> {
  const data = new Uint8ClampedArray(4 * PIXELS * PIXELS);
  let milliseconds = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const start = performance.now();
    gl.clear(gl.COLOR_BUFFER_BIT);
    draw();
    // Draw calls are only queued. Reading a pixel waits until they have been carried out.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, data);
    milliseconds = Math.min(milliseconds, performance.now() - start);
  }
  gl.readPixels(0, 0, PIXELS, PIXELS, gl.RGBA, gl.UNSIGNED_BYTE, data);
  return {raster: {width: PIXELS, height: PIXELS, data}, milliseconds};
}
