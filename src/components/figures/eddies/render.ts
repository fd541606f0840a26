// Draws a block of land in 3D, pixel by pixel. A depth buffer decides which surface each pixel shows.
import type {Raster} from "../../draw/pen.js";
import {type Bounds, clamp} from "../../models/plane.js";
import {cellCenter} from "../../models/wind/layout.js";
import {type Terrain, heightRange, layoutOf, terrainBounds} from "../../models/wind/terrain.js";

/** The bounds of the picture, into which the camera projects the land. */
export const VIEW: Bounds = [-1, -0.55, 1, 0.55];
const [WIDTH, HEIGHT] = [1280, 704];
const PIXELS_PER_UNIT = WIDTH / (VIEW[2] - VIEW[0]);
/** The block's thickness under its lowest ground, as a share of its diagonal. */
const THICKNESS = 0.02;
const CONTOURS = 8;

type Vector = [x: number, y: number, z: number];
export type Rgb = [red: number, green: number, blue: number];
/** Gives a place's position in the picture, and how near it is to the viewer. */
export type Camera = (x: number, y: number, height: number) => Vector;

/** The viewer stands toward the bearing `turn`, and looks down by `tilt`. Both are in degrees. */
export function cameraOf(terrain: Terrain, turn: number, tilt: number): Camera {
  const [x0, y0, x1, y1] = terrainBounds(terrain);
  const [lowest, highest] = heightRange(terrain);
  const [sinTurn, cosTurn, sinTilt, cosTilt] = [turn, tilt].flatMap((degrees) =>
    [Math.sin, Math.cos].map((wave) => wave((degrees * Math.PI) / 180))
  );
  // The camera draws back just far enough to show the corners, and the air above the highest ground.
  const [width, depth] = [x1 - x0, y1 - y0];
  const [sin, cos] = [Math.abs(sinTurn), Math.abs(cosTurn)];
  const wide = width * cos + depth * sin;
  const tall =
    (width * sin + depth * cos) * sinTilt + (1.5 * (highest - lowest) + THICKNESS * Math.hypot(width, depth)) * cosTilt;
  const scale = 1.9 * Math.min(VIEW[2] / wide, VIEW[3] / tall);
  return (x, y, height) => {
    const [east, north, up] = [x - (x0 + x1) / 2, y - (y0 + y1) / 2, height - (2 * lowest + highest) / 3];
    const nearer = east * sinTurn + north * cosTurn;
    return [
      scale * (north * sinTurn - east * cosTurn),
      scale * (up * cosTilt - nearer * sinTilt),
      scale * (up * sinTilt + nearer * cosTilt)
    ];
  };
}

/** A corner of a triangle: its pixel, its nearness, its height in contour intervals, and its colour. */
type Vertex = [x: number, y: number, nearness: number, level: number, ...Rgb];

/** An image of the land and of the block's four sides, with the depth buffer that was used to draw it. */
export class Rendering {
  readonly raster: Raster = {width: WIDTH, height: HEIGHT, data: new Uint8ClampedArray(4 * WIDTH * HEIGHT)};
  /** The depth buffer: how near to the viewer the nearest surface is, at each pixel. */
  private readonly nearness = new Float32Array(WIDTH * HEIGHT).fill(-Infinity);

  constructor(terrain: Terrain, camera: Camera, colorOf: (cell: number) => Rgb, sideColor: Rgb) {
    const {columns, rows, cellSize, heights} = terrain;
    const layout = layoutOf(terrain);
    const [lowest, highest] = heightRange(terrain);
    const vertexAt = (cell: number, height: number, level: number, [red, green, blue]: Rgb, light: number): Vertex => {
      const [x, y, nearness] = camera(...cellCenter(layout, cell), height);
      return [...pixelOf(x, y), nearness, level, light * red, light * green, light * blue];
    };
    const vertices = Array.from(heights, (height, cell) => {
      const level = 0.5 + (CONTOURS * (height - lowest)) / (highest - lowest || 1);
      return vertexAt(cell, height, level, colorOf(cell), lightOn(terrain, cell));
    });
    for (let row = 1; row < rows; row++) {
      for (let cell = row * columns + 1; cell < (row + 1) * columns; cell++) {
        this.fillQuad(vertices[cell], vertices[cell - 1], vertices[cell - columns - 1], vertices[cell - columns]);
      }
    }

    const bottom = lowest - THICKNESS * cellSize * Math.hypot(columns, rows);
    const sides = [
      {first: 0, step: 1, count: columns, light: 0.95},
      {first: (rows - 1) * columns, step: 1, count: columns, light: 0.8},
      {first: 0, step: columns, count: rows, light: 1},
      {first: columns - 1, step: columns, count: rows, light: 0.68}
    ];
    for (const {first, step, count, light} of sides) {
      const at = (cell: number, height: number): Vertex => vertexAt(cell, height, 0.5, sideColor, light);
      for (let index = 1, cell = first + step; index < count; index++, cell += step) {
        this.fillQuad(
          at(cell, heights[cell]),
          at(cell - step, heights[cell - step]),
          at(cell - step, bottom),
          at(cell, bottom)
        );
      }
    }
  }

  /** Whether a point that the camera gave lies in front of the land. */
  shows([x, y, nearness]: Vector): boolean {
    const [column, row] = pixelOf(x, y).map(Math.floor);
    if (column < 0 || column >= WIDTH || row < 0 || row >= HEIGHT) return true;
    // Without a little slack, tracers that skim the ground would flicker.
    return nearness > this.nearness[row * WIDTH + column] - 0.01;
  }

  private fillQuad(a: Vertex, b: Vertex, c: Vertex, d: Vertex): void {
    this.fillTriangle(a, b, c);
    this.fillTriangle(a, c, d);
  }

  /** Blends the corners' values at each pixel, and darkens those within a pixel of a contour. */
  private fillTriangle(a: Vertex, b: Vertex, c: Vertex): void {
    const {nearness, raster} = this;
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
    if (area === 0) return;
    // A pixel is a blend of the corners, by its barycentric weights. These say how those of b and c grow with x and y.
    const [bX, bY, cX, cY] = [(c[1] - a[1]) / area, (a[0] - c[0]) / area, (a[1] - b[1]) / area, (b[0] - a[0]) / area];
    const [riseB, riseC] = [b[3] - a[3], c[3] - a[3]];
    const levelsPerPixel = Math.hypot(bX * riseB + cX * riseC, bY * riseB + cY * riseC) + 1e-9;
    const left = Math.max(0, Math.ceil(Math.min(a[0], b[0], c[0])));
    const right = Math.min(WIDTH - 1, Math.max(a[0], b[0], c[0]));
    const bottom = Math.min(HEIGHT - 1, Math.max(a[1], b[1], c[1]));
    for (let y = Math.max(0, Math.ceil(Math.min(a[1], b[1], c[1]))); y <= bottom; y++) {
      for (let x = left, pixel = y * WIDTH + left; x <= right; x++, pixel++) {
        const weightB = bX * (x - a[0]) + bY * (y - a[1]);
        const weightC = cX * (x - a[0]) + cY * (y - a[1]);
        const weightA = 1 - weightB - weightC;
        if (weightA < -1e-6 || weightB < -1e-6 || weightC < -1e-6) continue;
        const near = weightA * a[2] + weightB * b[2] + weightC * c[2];
        if (near <= nearness[pixel]) continue;
        nearness[pixel] = near;
        const level = a[3] + weightB * riseB + weightC * riseC;
        const shade = Math.min(1, 0.78 + (0.22 * Math.abs(level - Math.floor(level + 0.5))) / levelsPerPixel);
        for (let channel = 0; channel < 3; channel++) {
          raster.data[4 * pixel + channel] =
            shade * (weightA * a[4 + channel] + weightB * b[4 + channel] + weightC * c[4 + channel]);
        }
        raster.data[4 * pixel + 3] = 255;
      }
    }
  }
}

function pixelOf(x: number, y: number): [column: number, row: number] {
  return [(x - VIEW[0]) * PIXELS_PER_UNIT, (VIEW[3] - y) * PIXELS_PER_UNIT];
}

/** Gives the brightness of the ground in a cell. The light comes from the north-west, as on most maps. */
function lightOn({columns, rows, cellSize, heights}: Terrain, cell: number): number {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  const east = heights[column < columns - 1 ? cell + 1 : cell] - heights[column > 0 ? cell - 1 : cell];
  const south = heights[row < rows - 1 ? cell + columns : cell] - heights[row > 0 ? cell - columns : cell];
  return clamp(0.97 + (0.3 * (east + 0.8 * south)) / (2 * cellSize), 0.55, 1.1);
}
