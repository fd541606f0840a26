/** A velocity in m/s, as [east, north, up]. */
export type Velocity = [east: number, north: number, up: number];

/** What a wind was solved for. */
export interface WindConditions {
  /** The name of the model. */
  model: string;
  /** The speed in m/s, 10 m above flat ground. */
  speed: number;
  /** Where the wind comes from, in degrees clockwise from true north. */
  from: number;
  /** The roughness length, in metres. For a map of roughness, it is that of the upwind edge. */
  roughness: number;
}

/** A roughness length in metres, or one for each of a terrain's heights. */
export type Roughness = number | ArrayLike<number>;

/** The wind over a terrain, as `solveWind` returns it. */
export interface WindField {
  /**
   * Returns the velocity at a position, `aboveGround` metres up. Beyond the bounds, the nearest value holds. East and
   * north are the terrain's own x and y, which differ from the true ones by its `georeference.trueNorth`.
   */
  at(x: number, y: number, aboveGround: number): Velocity;
  /**
   * Returns the energy of the gusts and eddies at a position, in m²/s². Each component of the wind varies by about the
   * square root of two thirds of this. Only the momentum model has it.
   */
  turbulenceAt?(x: number, y: number, aboveGround: number): number;
  /** How many iterations the solver took; 0 for a model that needs none. */
  readonly iterations: number;
  /** Reasons to distrust the model on this terrain, as sentences. */
  readonly warnings: readonly string[];
  /** What it was solved for. `solveWind` sets this. */
  readonly conditions?: WindConditions;
}

/** The wind far from any hill. */
export interface Inflow {
  /** The velocity at the reference height. */
  east: number;
  north: number;
  profile: Profile;
}

/** How the wind over flat ground grows with height. */
export interface Profile {
  /** The roughness length, in metres. */
  roughness: number;
  /** The speed at a height, divided by the speed at the reference height. */
  at(height: number): number;
  /** The integral of `at`, from the ground up. */
  below(height: number): number;
}

/** Weather stations measure the wind this many metres up. */
export const REFERENCE_HEIGHT = 10;
/** The roughness length of open grassland, in metres. */
export const DEFAULT_ROUGHNESS = 0.03;

/** How far each component of the wind strays from its mean, in m/s, given the energy of its turbulence. */
export function gustSize(energy: number): number {
  return Math.sqrt((2 / 3) * energy);
}

export const profiles = {
  log(roughness: number): Profile {
    const reference = Math.log1p(REFERENCE_HEIGHT / roughness);
    return {
      roughness,
      at: (height) => Math.log1p(height / roughness) / reference,
      below: (height) => ((height + roughness) * Math.log1p(height / roughness) - height) / reference
    };
  },
  uniform: (roughness: number): Profile => ({roughness, at: () => 1, below: (height) => height})
};
