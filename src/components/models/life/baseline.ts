// The scene on which the engines are timed, and the baseline that they are compared with.
import {uniformPoints} from "../mesh/sampling/uniform.js";
import {dampingFactor, nearestImage, pull} from "./law.js";
import {generateMatrix} from "./matrices.js";
import {USUAL, paramsFor, rulesFor} from "./rules.js";
import type {CheckedScene} from "./scene.js";
import {dealKinds} from "./starts.js";

const NEIGHBORS = 40;
const SPECIES = 6;

/** A wrapping square, sized to give each particle 40 neighbours. The force is too weak to change that quickly. */
export function standardScene(count: number): CheckedScene {
  const size = USUAL.rMax * Math.sqrt((Math.PI * count) / NEIGHBORS);
  return {
    params: paramsFor(rulesFor(generateMatrix("random", SPECIES)), {width: size, height: size, forceScale: 100}),
    positions: Float32Array.from(uniformPoints(count, {bounds: [0, 0, size, size], seed: 1})),
    velocities: new Float32Array(2 * count),
    kinds: dealKinds(count, SPECIES)
  };
}

interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
  kind: number;
}

/**
 * Particle life as it is usually written: an object for each particle, in a grid of arrays that is made afresh for each
 * step. The world must be a square that wraps, three reaches wide or more, with one pair of radii. Returns a function
 * that takes one step.
 */
export function objectsInAGrid({params, positions, kinds}: CheckedScene): () => Body[] {
  const {width: size, species, attraction, forceScale, dt} = params;
  const [rMin, rMax, damping] = [params.rMin[0], params.rMax[0], dampingFactor(params)];
  const across = Math.floor(size / rMax);
  const bodies = Array.from(kinds, (kind, i): Body => ({
    x: positions[2 * i],
    y: positions[2 * i + 1],
    vx: 0,
    vy: 0,
    kind
  }));
  const cellOf = ({x, y}: Body, right: number, up: number): number =>
    ((Math.floor((y / size) * across) + up + across) % across) * across +
    ((Math.floor((x / size) * across) + right + across) % across);

  return () => {
    const cells = Array.from({length: across * across}, (): Body[] => []);
    for (const body of bodies) cells[cellOf(body, 0, 0)].push(body);
    for (const body of bodies) {
      let forceX = 0;
      let forceY = 0;
      for (let up = -1; up <= 1; up++) {
        for (let right = -1; right <= 1; right++) {
          for (const other of cells[cellOf(body, right, up)]) {
            const dx = nearestImage(other.x - body.x, size, true);
            const dy = nearestImage(other.y - body.y, size, true);
            const distance = Math.sqrt(dx * dx + dy * dy);
            if (distance === 0 || distance >= rMax) continue;
            const strength = pull(distance, attraction[body.kind * species + other.kind], rMin, rMax);
            forceX += (strength * dx) / distance;
            forceY += (strength * dy) / distance;
          }
        }
      }
      body.vx = body.vx * damping + forceX * forceScale * dt;
      body.vy = body.vy * damping + forceY * forceScale * dt;
    }
    for (const body of bodies) {
      body.x = (body.x + body.vx * dt + size) % size;
      body.y = (body.y + body.vy * dt + size) % size;
    }
    return bodies;
  };
}
