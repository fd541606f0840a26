// Limited-memory BFGS on the energy of the cells, as Liu and others proposed in 2009. It stores how the gradient
// changed over the last few steps, and from that estimates the curvature of the energy.
import type {Diagram} from "./diagram.js";

const PAIRS = 7;
/** A step must gain at least this fraction of what its slope promised (Armijo's rule). */
const ARMIJO = 1e-4;
const MAX_TRIES = 3;
/** Energies closer than this fraction cannot be told apart. */
const NOISE = 1e-13;

export class Lbfgs {
  private readonly start: Float64Array;
  private readonly fallback: Float64Array;
  private readonly gradient: Float64Array;
  private readonly direction: Float64Array;
  private readonly places: Float64Array;
  /** The last few moves and changes of gradient, as ring buffers in which `newest` is the latest. */
  private readonly moves: Float64Array[];
  private readonly changes: Float64Array[];
  private readonly curvatures = new Float64Array(PAIRS);
  private readonly weights = new Float64Array(PAIRS);
  private newest = 0;
  private historyLength = 0;

  constructor(private readonly diagram: Diagram) {
    const vector = (): Float64Array => new Float64Array(diagram.sites.length);
    [this.start, this.fallback, this.gradient, this.direction, this.places] = Array.from({length: 5}, vector);
    this.moves = Array.from({length: PAIRS}, vector);
    this.changes = Array.from({length: PAIRS}, vector);
  }

  step(): void {
    const {diagram, start, gradient, direction, places} = this;
    const energy = diagram.energy();
    start.set(diagram.sites);
    this.fallback.set(diagram.centroids);
    writeGradient(diagram, gradient);
    if (this.historyLength > 0) this.findDirection();
    const slope = this.historyLength > 0 ? dot(gradient, direction) : 0;

    let accepted = false;
    for (let tries = 0, fraction = 1; slope < 0 && !accepted && tries < MAX_TRIES; tries++, fraction /= 3) {
      for (let i = 0; i < places.length; i++) places[i] = start[i] + fraction * direction[i];
      diagram.confine(places);
      diagram.moveTo(places);
      accepted = diagram.energy() <= energy * (1 + NOISE) + ARMIJO * fraction * slope && !this.hasEmptiedCell();
    }
    if (!accepted) {
      // The line search failed. Discard the history and take Lloyd's step, which never raises the energy.
      this.historyLength = 0;
      diagram.moveTo(this.fallback);
    }
    this.storePair();
  }

  /** Whether a site has been moved to where it has no mass, from which nothing would bring it back. */
  private hasEmptiedCell(): boolean {
    const {masses} = this.diagram;
    const {direction} = this;
    for (let site = 0; site < masses.length; site++) {
      if (!(masses[site] > 0) && (direction[2 * site] !== 0 || direction[2 * site + 1] !== 0)) return true;
    }
    return false;
  }

  /** The two-loop recursion. Its initial inverse Hessian is proportional to 1 / mass, as in Lloyd's step. */
  private findDirection(): void {
    const {direction, gradient, moves, changes, curvatures, weights, newest, historyLength} = this;
    const {masses} = this.diagram;
    for (let i = 0; i < direction.length; i++) direction[i] = -gradient[i];
    for (let age = 0; age < historyLength; age++) {
      const pair = (newest - age + PAIRS) % PAIRS;
      weights[pair] = dot(moves[pair], direction) / curvatures[pair];
      addScaled(direction, changes[pair], -weights[pair]);
    }
    let stiffness = 0;
    for (let i = 0; i < direction.length; i++)
      if (masses[i >> 1] > 0) stiffness += changes[newest][i] ** 2 / masses[i >> 1];
    const scale = stiffness > 0 ? curvatures[newest] / stiffness : 0;
    for (let i = 0; i < direction.length; i++) direction[i] *= masses[i >> 1] > 0 ? scale / masses[i >> 1] : 0;
    for (let age = historyLength - 1; age >= 0; age--) {
      const pair = (newest - age + PAIRS) % PAIRS;
      addScaled(direction, moves[pair], weights[pair] - dot(changes[pair], direction) / curvatures[pair]);
    }
    for (let i = 0; i < direction.length; i++) if (!(masses[i >> 1] > 0)) direction[i] = 0;
  }

  private storePair(): void {
    const {diagram, start, gradient} = this;
    const pair = (this.newest + 1) % PAIRS;
    const [move, change] = [this.moves[pair], this.changes[pair]];
    writeGradient(diagram, change);
    for (let i = 0; i < move.length; i++) {
      move[i] = diagram.sites[i] - start[i];
      change[i] -= gradient[i];
    }
    this.curvatures[pair] = dot(move, change);
    if (this.curvatures[pair] > 0) {
      this.newest = pair;
      this.historyLength = Math.min(PAIRS, this.historyLength + 1);
    } else {
      // A pair with negative curvature cannot be used. It has overwritten the oldest pair, so that one is lost too.
      this.historyLength = Math.min(this.historyLength, PAIRS - 1);
    }
  }
}

/** How the energy changes as each site moves: twice its mass, times its offset from its centroid. */
function writeGradient({sites, centroids, masses}: Diagram, into: Float64Array): void {
  for (let i = 0; i < into.length; i++) into[i] = 2 * masses[i >> 1] * (sites[i] - centroids[i]);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(to: Float64Array, vector: Float64Array, factor: number): void {
  for (let i = 0; i < to.length; i++) to[i] += factor * vector[i];
}
