// Scores the four wind models on three real hills, and rewrites the record that the chapter on eddies shows.
// docs/wind.md says where the files come from.
import {readFileSync, writeFileSync} from "node:fs";
import {parseArgs} from "node:util";
import {csvParse} from "d3-dsv";
import {format, resolveConfig} from "prettier";
import {
  HILL_HEADINGS,
  type HillRecord,
  type HillScores,
  SCORED_MODELS,
  hillRows
} from "../src/components/figures/eddies/hills.js";
import {readTerrain} from "../src/components/formats/index.js";
import {InputError} from "../src/components/models/input.js";
import {type Bounds, contains} from "../src/components/models/plane.js";
import {DEFAULT_ROUGHNESS, REFERENCE_HEIGHT, type WindField, profiles} from "../src/components/models/wind/field.js";
import type {Model, WindOptions} from "../src/components/models/wind/options.js";
import {solveWind} from "../src/components/models/wind/solve.js";
import {type Terrain, terrainBounds} from "../src/components/models/wind/terrain.js";
import {BOUNDS, LINES, REFERENCE} from "./askervein-masts.js";
import {race} from "./measure.js";
import {table} from "./report.js";

const USAGE = "Usage: npx tsx bench/hills.ts ASKERVEIN BOLUND BOLUND.csv BUTTE BUTTE.csv [--write]";
const RECORD = "src/data/hills.json";
const BOLUND_BOUNDS: Bounds = [-118, -128, 138, 128];
/** The roughness of Bolund's grass, in metres, and the height below which its terrain is sea. */
const [GRASS, SHORE] = [0.015, 0.1];
const FINE_GRID: WindOptions["grid"] = [144, 96, 27];
const COLUMNS = ["x", "y", "height", "ratio", "from", "roughness"] as const;

type Reading = Record<(typeof COLUMNS)[number], number> & {mast: string};

interface Hill {
  name: string;
  terrain: Terrain;
  readings: Reading[];
  bounds?: Bounds;
}

async function hillOf(name: string, path: string, readings: Reading[], bounds?: Bounds): Promise<Hill> {
  const {terrain} = await readTerrain(readFileSync(path), path, {units: "metres", zeros: "heights"});
  const stray = readings.find(({x, y}) => !contains(terrainBounds(terrain), x, y));
  if (stray) throw new InputError(`${path} does not cover ${name}'s mast ${stray.mast}, at ${stray.x}, ${stray.y}`);
  return {name, terrain, readings, bounds};
}

function readingsIn(path: string): Reading[] {
  return csvParse(readFileSync(path, "utf8")).map((row, index) => {
    const numbers = COLUMNS.map((column) => [column, Number.parseFloat(row[column])] as const);
    const missing = numbers.find(([, value]) => Number.isNaN(value));
    if (missing) throw new InputError(`${path}, line ${index + 2}: there is no number for ${missing[0]}`);
    return {mast: row.mast, ...Object.fromEntries(numbers)} as Reading;
  });
}

/** A model's speed ratio at each reading, by default on its own grid. There is one solve for each direction. */
function ratiosOf({terrain, readings, bounds}: Hill, model: Model, {withMap = false, isFine = false} = {}): number[] {
  const fields = new Map<number, WindField>();
  return readings.map(({x, y, height, from, roughness: upwind}) => {
    if (!fields.has(from)) {
      const roughness = withMap ? terrain.heights.map((ground) => (ground < SHORE ? upwind : GRASS)) : upwind;
      fields.set(
        from,
        solveWind(terrain, {model, speed: 1, from, roughness, bounds, grid: isFine ? FINE_GRID : undefined})
      );
    }
    const [east, north] = fields.get(from)!.at(x, y, height);
    return Math.hypot(east, north) / profiles.log(upwind).at(height);
  });
}

const rounded = (value: number): number => Number(value.toFixed(3));

function errorOf({readings}: Hill, ratios: number[]): number {
  return rounded(Math.hypot(...readings.map(({ratio}, index) => ratios[index] - ratio)) / Math.sqrt(readings.length));
}

async function scoresOf(hill: Hill): Promise<HillScores> {
  const errors = {
    none: errorOf(
      hill,
      hill.readings.map(() => 1)
    )
  } as HillScores["errors"];
  const times = await race(SCORED_MODELS.map((model) => () => (errors[model] = errorOf(hill, ratiosOf(hill, model)))));
  const solves = new Set(hill.readings.map(({from}) => from)).size;
  const milliseconds = SCORED_MODELS.map((model, index) => [model, Number((times[index] / solves).toPrecision(2))]);
  const finer = errorOf(hill, ratiosOf(hill, "momentum", {isFine: true}));
  return {
    name: hill.name,
    finer,
    readings: hill.readings.length,
    errors,
    milliseconds: Object.fromEntries(milliseconds)
  };
}

/** Mast M2 stands just behind the cliff's edge, in a wind from the west. */
function cliffOf(bolund: Hill): HillRecord["cliff"] {
  const readings = bolund.readings.filter(({mast, from}) => mast.startsWith("M2") && from === 270);
  const ratios = SCORED_MODELS.map((model) => ratiosOf({...bolund, readings}, model));
  return readings.map(({height, ratio}, index) => ({
    height,
    measured: ratio,
    ...(Object.fromEntries(SCORED_MODELS.map((model, which) => [model, rounded(ratios[which][index])])) as Record<
      Model,
      number
    >)
  }));
}

async function main(): Promise<void> {
  const {positionals: paths, values} = parseArgs({allowPositionals: true, options: {write: {type: "boolean"}}});
  if (paths.length !== 5) throw new InputError(USAGE);
  const lineA = LINES.A.readings.map(([mast, x, y, speed]) => {
    const place = {mast, x, y, height: REFERENCE_HEIGHT};
    return {...place, ratio: speed / REFERENCE.speed, from: REFERENCE.from, roughness: DEFAULT_ROUGHNESS};
  });
  const hills = [
    await hillOf("Askervein", paths[0], lineA, BOUNDS),
    await hillOf("Bolund", paths[1], readingsIn(paths[2]), BOLUND_BOUNDS),
    await hillOf("Big Southern Butte", paths[3], readingsIn(paths[4]))
  ];
  const bolund = hills[1];
  const record: HillRecord = {
    hills: [],
    cliff: cliffOf(bolund),
    withRoughnessMap: errorOf(bolund, ratiosOf(bolund, "momentum", {withMap: true}))
  };
  for (const hill of hills) record.hills.push(await scoresOf(hill));

  const row = table("The RMS error of the speed ratio, and the time for one solve", HILL_HEADINGS);
  for (const {name, cells} of hillRows(record)) row(name, ...cells);
  row("Momentum, finer", ...record.hills.map(({finer}) => finer.toFixed(2)), "");
  console.log(
    `\nWith a map of the sea and the grass, the momentum model's error on Bolund is ${record.withRoughnessMap}.`
  );
  if (!values.write) return;
  writeFileSync(RECORD, await format(JSON.stringify(record), {...(await resolveConfig(RECORD)), filepath: RECORD}));
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
