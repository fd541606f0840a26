// A place on the sphere is a vector of length 1, with z toward the North Pole and x toward longitude 0. Unlike
// longitude and latitude, vectors have no seam and no poles.
import {InputError, checkNumber, quote} from "../input.js";
import {DEGREE, type Point, checkPoints} from "../plane.js";

export type Vector = [x: number, y: number, z: number];

export function checkLonLat(lonLat: ArrayLike<number>): void {
  checkPoints("lonLat", lonLat);
  for (let i = 0; i < lonLat.length; i += 2) {
    if (Math.abs(lonLat[i + 1]) > 90)
      throw new InputError(
        `lonLat[${i + 1}] is ${quote(lonLat[i + 1])}; use a latitude from -90 to 90, after its longitude`
      );
    if (Math.abs(lonLat[i]) > 720) checkNumber(`lonLat[${i}]`, lonLat[i], {min: -720, max: 720});
  }
}

/** A place gives the same vector however it is written: as 180° or -180°, or as a pole with any longitude. */
export function toVector(longitude: number, latitude: number): Vector {
  const angle = (longitude - 360 * Math.round(longitude / 360)) * DEGREE;
  const radius = Math.abs(latitude) === 90 ? 0 : Math.cos(latitude * DEGREE);
  return [radius * Math.cos(angle), radius * Math.sin(angle), Math.sin(latitude * DEGREE)];
}

export function toVectors(lonLat: ArrayLike<number>): Float64Array {
  const vectors = new Float64Array((3 * lonLat.length) / 2);
  for (let i = 0; 2 * i < lonLat.length; i++) setVector(vectors, i, toVector(lonLat[2 * i], lonLat[2 * i + 1]));
  return vectors;
}

export function toLonLat(vector: Vector): Point {
  const x = vector[0];
  const y = vector[1];
  return [Math.atan2(y, x) / DEGREE, Math.atan2(vector[2], Math.sqrt(x * x + y * y)) / DEGREE];
}

export function vectorAt(vectors: ArrayLike<number>, index: number): Vector {
  return [vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]];
}

export function setVector(vectors: Float64Array, index: number, vector: Vector): void {
  vectors[3 * index] = vector[0];
  vectors[3 * index + 1] = vector[1];
  vectors[3 * index + 2] = vector[2];
}

/** Returns a plus `factor` times b. */
export function add(a: Vector, b: Vector, factor = 1): Vector {
  return [a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]];
}

export function subtract(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function lengthOf(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function normalize(a: Vector): Vector {
  const length = lengthOf(a);
  return [a[0] / length, a[1] / length, a[2] / length];
}

export function antipode(a: Vector): Vector {
  return [-a[0], -a[1], -a[2]];
}

/** The distance along the sphere, in radians. */
export function arcBetween(a: Vector, b: Vector): number {
  return 2 * Math.atan2(lengthOf(subtract(a, b)), lengthOf(add(a, b)));
}

/**
 * Positive if a, b and c turn counter-clockwise, seen from outside. Measuring from a keeps the precision of a small
 * triangle.
 */
export function volumeOf(a: Vector, b: Vector, c: Vector): number {
  return dot(a, cross(subtract(b, a), subtract(c, a)));
}

/** Two directions along the sphere at a place: east and north, except at a pole. */
export function tangentsAt(place: Vector): [Vector, Vector] {
  const east: Vector = Math.hypot(place[0], place[1]) > 0 ? normalize([-place[1], place[0], 0]) : [0, 1, 0];
  return [east, cross(place, east)];
}
