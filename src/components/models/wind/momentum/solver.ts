// Steady flow by the SIMPLEC method (Van Doormaal and Raithby, 1984), on a staggered grid of finite volumes.
import {andersonMixer, historyBytes} from "./anderson.js";
import {measureCells} from "./geometry.js";
import type {FlowGrid} from "./grid.js";
import {hierarchyBytes, multigridCycle} from "./hierarchy.js";
import {type FieldName, type Fields, type Kernel, startFlowKernel} from "./kernel.js";
import {setTimeSteps, startFromProfile} from "./start.js";

/** The pressure need not be exact in each step, since the next step carries on from it. */
const PRESSURE_ITERATIONS = 2;
const FIRST_PRESSURE_ITERATIONS = 10;
/** Gentle land settles by itself. After this many steps, recent states are blended at this interval. */
const [FIRST_BLEND, BLEND_INTERVAL] = [48, 12];
/** An imbalance below this is rounding error. */
const NEGLIGIBLE = 1e-30;

/** One step toward the steady wind. Each part uses the latest results of the others. */
function develop(flow: FlowSolver): void {
  flow.findEddyViscosity();
  flow.carryMomentum();
  flow.conserveMass();
  flow.carryTurbulence();
}

/** Solves for a wind of speed 1. Any other wind is a multiple of that one, as all friction grows with speed squared. */
export class FlowSolver {
  readonly fields: Fields;
  private readonly kernel: Kernel;
  steps = 0;
  private readonly cycle: () => void;
  private readonly blend: () => void;
  /** The wind near the ground before the last step. */
  private readonly before: Float32Array;

  /** `roughness` is that of the land upwind. */
  constructor(
    readonly grid: FlowGrid,
    roughness: number
  ) {
    const {slices} = grid;
    const {kernel, fields, arena} = startFlowKernel(slices, hierarchyBytes(slices) + historyBytes(slices));
    [this.kernel, this.fields] = [kernel, fields];
    measureCells(fields, grid, kernel.KAPPA.value);
    startFromProfile(fields, grid, kernel, roughness);
    setTimeSteps(fields, grid);
    this.cycle = multigridCycle(kernel, arena, slices, fields);
    this.blend = andersonMixer(kernel, arena, slices, fields);
    // The first guess blows into the hills, so it is made mass-consistent. The pressure that this leaves is not a
    // physical one, and is discarded.
    this.conserveMass(FIRST_PRESSURE_ITERATIONS);
    fields.pressure.fill(0);
    this.before = new Float32Array(slices.along * slices.across);
    this.measureChange();
  }

  /** Moves on in time. Returns how much that changed the wind near the ground. */
  step(): number {
    if (this.steps >= FIRST_BLEND && this.steps % BLEND_INTERVAL === 0) this.accelerate();
    this.steps++;
    develop(this);
    return this.measureChange();
  }

  private accelerate(): void {
    this.blend();
    this.kernel.computeDivergence();
    // Blending makes the wind jump. Measuring now keeps that jump out of the next step's change.
    this.measureChange();
  }

  findEddyViscosity(): void {
    this.kernel.computeViscosity();
  }

  /**
   * The wind carries its own velocity along, the eddies spread it, the pressure pushes it and the ground drags on it.
   */
  carryMomentum(): void {
    const {kernel, address} = this;
    const {X, Z} = this.grid.slices.strides;
    kernel.computePressureForce(address("pressure"));
    for (const [velocity, shift, mobility, force] of [
      ["u", X, "mobilityU", "forceX"],
      ["v", Float32Array.BYTES_PER_ELEMENT, "mobilityV", "forceY"],
      ["w", Z, "mobilityW", "forceZ"]
    ] as const) {
      kernel.addFrommCorrection(address(velocity), shift, address(force));
      kernel.transport(address(velocity), shift, address(mobility), address(force), address("drag"), 1);
    }
    kernel.forbidBackflow();
  }

  /** Changes the pressure until each cell lets out what it takes in, by conjugate gradients. */
  conserveMass(iterations = PRESSURE_ITERATIONS): void {
    const {kernel, address} = this;
    kernel.computeDivergence();
    for (let iteration = 0, previousRho = Infinity; iteration < iterations; iteration++) {
      this.cycle();
      const rho = kernel.dotResidualAndCorrection();
      if (!(rho > NEGLIGIBLE)) break;
      kernel.updateDirection(rho / previousRho);
      kernel.advance(rho / kernel.computePressureForce(address("direction")));
      kernel.computeDivergence();
      previousRho = rho;
    }
    kernel.boundVelocities();
  }

  carryTurbulence(): void {
    const {kernel, address} = this;
    const carry = (value: FieldName, mobility: FieldName, sigma: number): void =>
      kernel.transport(address(value), 0, address(mobility), address("source"), address("sink"), 1 / sigma);
    kernel.computeProduction();
    kernel.setEnergySources();
    carry("energy", "mobilityEnergy", kernel.SIGMA_K.value);
    kernel.setDissipationSources();
    carry("dissipation", "mobilityDissipation", kernel.SIGMA_EPSILON.value);
    kernel.boundTurbulence();
  }

  /** The RMS change in the second layer since the last call, as a share of the wind that enters that layer. */
  private measureChange(): number {
    const {before, fields} = this;
    const {slices} = this.grid;
    let squares = 0;
    for (let i = 0, column = 0; i < slices.along; i++) {
      for (let j = 0, cell = slices.base(i + 1, 0) + slices.up; j < slices.across; j++, cell++, column++) {
        squares += (fields.u[cell] - before[column]) ** 2;
        before[column] = fields.u[cell];
      }
    }
    return Math.sqrt(squares / before.length) / fields.u[slices.base(0, slices.across / 2) + slices.up];
  }

  private readonly address = (name: FieldName): number => this.fields[name].byteOffset;
}
