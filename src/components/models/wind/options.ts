import {
  InputError,
  checkChoice,
  checkFlag,
  checkNumber,
  checkNumbers,
  checkObject,
  formatCount,
  isList,
  quote
} from "../input.js";
import {type Bounds, type Point, checkBounds, overlap} from "../plane.js";
import type {Box} from "./box.js";
import {windVector} from "./compass.js";
import {DEFAULT_ROUGHNESS, type Inflow, type Roughness, type WindConditions, profiles} from "./field.js";
import {type Terrain, checkTerrain, heightRange, terrainBounds} from "./terrain.js";

export const MODELS = ["boundaryLayer", "massConsistent", "game", "momentum"] as const;
/** A model of the wind. `WindOptions` describes each. */
export type Model = (typeof MODELS)[number];

/** Options for `solveWind`. */
export interface WindOptions {
  /**
   * The model to use:
   *
   * - "boundaryLayer", the default, is linear theory for low hills, with a wake added.
   * - "massConsistent" is the least change to the wind that conserves air.
   * - "game" is the simulation of Cities: Skylines II, rebuilt from public descriptions.
   * - "momentum" is steady flow with momentum and turbulence. It is the only one with eddies.
   */
  model?: Model;
  /** The speed in m/s, 10 m above flat ground. */
  speed: number;
  /** Where the wind comes from, in degrees clockwise from true north. */
  from: number;
  /**
   * The roughness length in metres. The default, 0.03, is that of open grassland. The momentum model also takes a map,
   * with a length for each of the terrain's heights; `speed` is then that over the map's upwind edge.
   */
  roughness?: Roughness;
  /** How speed grows with height over flat ground: "log", the default, or "uniform", which the momentum model lacks. */
  profile?: keyof typeof profiles;
  /**
   * The area to solve, in the terrain's metres; by default the whole terrain. The momentum model always solves all of
   * it, and puts its smallest cells here.
   */
  bounds?: Bounds;
  /**
   * The numbers of cells, each from 2 to 1,024. The boundary-layer model rounds columns and rows up to powers of two,
   * and has no layers. By default it has 128 cells along the longer side, the mass-consistent model has 64 with 16
   * layers, and the game has 64 by 64 by 16. The momentum model counts columns along the wind and rows across it,
   * rounds rows up to a multiple of 8, and by default has 72 by 48 by 18.
   */
  grid?: [columns: number, rows: number, layers: number];
  /**
   * The height of the 3D grid's lid, in metres above the lowest ground. By default it is half the longer side or three
   * times the relief, whichever is more; for the game, 400 m or twice the relief. The momentum model's lid is
   * closed, so it is never lower than the whole terrain is wide.
   */
  top?: number;
  /** For the mass-consistent model: a layer's thickness over that of the one below; by default 1.25 for 16 layers. */
  stretch?: number;
  /** Whether the boundary-layer model has a wake; by default it does. */
  shelter?: boolean;
  /**
   * The iterative models stop when the residual has fallen to this fraction of its first value; by default 1e-6. The
   * momentum model stops when a step changes the wind near the ground by less than this fraction; by default 2e-4.
   */
  tolerance?: number;
}

/** The options, checked and with every default filled in. */
export interface Problem {
  conditions: WindConditions;
  model: Model;
  box: Box;
  inflow: Inflow;
  /** A unit vector along the wind. It is defined even if the speed is zero. */
  toward: Point;
  roughness: Roughness;
  shelter: boolean;
  tolerance: number;
}

const GRIDS = {game: [64, 64, 16], momentum: [72, 48, 18]};
const ROUGHNESS_LIMITS = {min: 1e-6, max: 10};
/** Cells along the longer side, by default. */
const CELLS_ACROSS = {boundaryLayer: 128, massConsistent: 64};
const MAX_SIDE = 1024;
const MAX_CELLS = 2 ** 22;
/** The momentum model keeps over a hundred numbers for each cell. */
const MAX_MOMENTUM_CELLS = 2 ** 20;
/** The largest ratio of the thickest layer to the thinnest. */
const MAX_CONTRAST = 1e6;

export function problemOf(terrain: Terrain, options: WindOptions): Problem {
  checkTerrain(terrain);
  checkObject("options", options, "{speed, from}");
  const {model = MODELS[0], roughness = DEFAULT_ROUGHNESS, profile = "log", shelter = true} = options;
  checkChoice("model", model, MODELS);
  const speed = checkNumber("speed", options.speed, {min: 0, max: 1000});
  const from = checkNumber("from", options.from);
  // The models work along the terrain's axes, which a projection may have turned.
  const toward = windVector({speed: 1, from: from + (terrain.georeference?.trueNorth ?? 0)});
  const upwind = upwindRoughness(terrain, model, roughness, toward);
  checkChoice("profile", profile, ["log", "uniform"]);
  if (model === "momentum" && profile !== "log") {
    throw new InputError(`profile is "${profile}"; the momentum model has friction, so use "log"`);
  }
  const {tolerance = model === "momentum" ? 2e-4 : 1e-6} = options;
  return {
    conditions: {model, speed, from, roughness: upwind},
    model,
    box: boxOf(terrain, model, options),
    inflow: {east: speed * toward[0], north: speed * toward[1], profile: profiles[profile](upwind)},
    toward,
    roughness,
    shelter: checkFlag("shelter", shelter),
    tolerance: checkNumber("tolerance", tolerance, {min: 1e-10, max: 0.1})
  };
}

/**
 * Checks the roughness. For a map, returns the geometric mean along the edges, weighted by the air that enters there.
 */
function upwindRoughness({columns, rows}: Terrain, model: Model, roughness: Roughness, [east, north]: Point): number {
  if (!isList(roughness)) return checkNumber("roughness", roughness, ROUGHNESS_LIMITS);
  if (model !== "momentum") {
    throw new InputError(`roughness is a list; use one number, or the model "momentum", which takes a map`);
  }
  const lengths = roughness as ArrayLike<number>;
  checkNumbers("roughness", lengths, columns * rows, ROUGHNESS_LIMITS);
  const [column, row] = [east > 0 ? 0 : columns - 1, north > 0 ? rows - 1 : 0];
  let sum = 0;
  for (let down = 0; down < rows; down++) sum += Math.abs(east) * Math.log(lengths[down * columns + column]);
  for (let across = 0; across < columns; across++) sum += Math.abs(north) * Math.log(lengths[row * columns + across]);
  return Math.exp(sum / (Math.abs(east) * rows + Math.abs(north) * columns));
}

function boxOf(terrain: Terrain, model: Model, options: WindOptions): Box {
  const bounds = checkBounds(options.bounds ?? terrainBounds(terrain));
  if (!overlap(bounds, terrainBounds(terrain))) {
    throw new InputError(
      `bounds is ${quote(bounds)}; use an area that meets the terrain, at ${quote(terrainBounds(terrain))}`
    );
  }
  const sides = [bounds[2] - bounds[0], bounds[3] - bounds[1]];
  const longer = Math.max(...sides);
  const inProportion = (most: number): number[] => sides.map((side) => Math.max(4, Math.round((most * side) / longer)));
  const grid =
    options.grid ??
    (model === "game" || model === "momentum" ? GRIDS[model] : [...inProportion(CELLS_ACROSS[model]), 16]);
  checkNumbers("grid", grid, 3, {min: 2, max: MAX_SIDE, whole: true});
  const [columns, rows, layers] = grid;
  const most = model === "momentum" ? MAX_MOMENTUM_CELLS : MAX_CELLS;
  if (model !== "boundaryLayer" && columns * rows * layers > most) {
    throw new InputError(`grid is ${quote(grid)}; the limit is ${formatCount(most)} cells`);
  }

  const [floor, highest] = heightRange(terrain, bounds);
  const relief = highest - floor;
  // A hill disturbs the air up to a height like its own width, so an open lid has to be that far away.
  const defaultTop = model === "game" ? Math.max(400, 2 * relief) : Math.max(longer / 2, 3 * relief);
  const top = checkNumber("top", options.top ?? defaultTop, {above: relief, max: 1e10});
  const mostStretch = Math.floor(100 * Math.min(4, MAX_CONTRAST ** (1 / layers))) / 100;
  const stretch = checkNumber("stretch", options.stretch ?? 1.25 ** Math.min(4, 16 / layers), {
    min: 1,
    max: mostStretch
  });
  return {bounds, columns, rows, layers, floor, top, stretch: model === "game" ? 1 : stretch};
}
