// Scores the wind models against the masts on Askervein hill, and rewrites the record that the chapter plots.
// Usage: npx tsx bench/askervein.ts TERRAIN [--write]. The terrain must be on the British National Grid.
import {readFileSync, writeFileSync} from "node:fs";
import {parseArgs} from "node:util";
import {format, resolveConfig} from "prettier";
import {
  COMPARED_MODELS,
  type ComparedModel,
  type Line,
  type Ratios,
  SCORE_HEADINGS,
  type Validation,
  scoreRows
} from "../src/components/figures/wind/askervein.js";
import {readTerrain} from "../src/components/formats/index.js";
import {InputError} from "../src/components/models/input.js";
import {contains} from "../src/components/models/plane.js";
import {DEFAULT_ROUGHNESS, REFERENCE_HEIGHT, profiles} from "../src/components/models/wind/field.js";
import {type WindOptions, solveWind} from "../src/components/models/wind/index.js";
import {type Terrain, heightAt, terrainBounds} from "../src/components/models/wind/terrain.js";
import {BOUNDS, LINES, REFERENCE, TOWER} from "./askervein-masts.js";
import {table} from "./report.js";

const RECORD = "src/data/askervein.json";
const ENTRIES: Record<ComparedModel, Partial<WindOptions>> = {
  sheltered: {model: "boundaryLayer", grid: [128, 128, 32]},
  linear: {model: "boundaryLayer", grid: [128, 128, 32], shelter: false},
  massConsistent: {model: "massConsistent", grid: [128, 128, 32]},
  game: {model: "game"}
};
/** Where the modelled curves are sampled, in metres downwind of the crest. */
const DISTANCES = Array.from({length: 57}, (_, index) => 25 * index - 900);

const rounded = (ratio: number): number => Number(ratio.toFixed(4));

function validate(terrain: Terrain): Validation {
  const fields = COMPARED_MODELS.map((model) => solveWind(terrain, {...REFERENCE, bounds: BOUNDS, ...ENTRIES[model]}));
  const ratiosAt = (x: number, y: number, height = REFERENCE_HEIGHT): Ratios => {
    const usual = REFERENCE.speed * profiles.log(DEFAULT_ROUGHNESS).at(height);
    const ratios = fields.map((field) => rounded(Math.hypot(...field.at(x, y, height).slice(0, 2)) / usual));
    return Object.fromEntries(COMPARED_MODELS.map((model, index) => [model, ratios[index]])) as Ratios;
  };
  const lineOf = ({crest, readings}: typeof LINES.A): Line => {
    const [[, firstX, firstY], [, crestX, crestY]] = [readings[0], readings.find(([name]) => name === crest)!];
    const length = Math.hypot(crestX - firstX, crestY - firstY);
    const [east, north] = [(crestX - firstX) / length, (crestY - firstY) / length];
    return {
      masts: readings.map(([name, x, y, speed]) => ({
        name,
        distance: Math.round((x - crestX) * east + (y - crestY) * north),
        ground: Math.round(heightAt(terrain, x, y)),
        measured: rounded(speed / REFERENCE.speed),
        ...ratiosAt(x, y)
      })),
      curve: DISTANCES.map((distance) => ({distance, ...ratiosAt(crestX + distance * east, crestY + distance * north)}))
    };
  };
  return {
    lines: {A: lineOf(LINES.A), AA: lineOf(LINES.AA)},
    tower: TOWER.readings.map(([height, hilltop, reference]) => ({
      height,
      measured: rounded(hilltop / reference),
      ...ratiosAt(TOWER.x, TOWER.y, height)
    }))
  };
}

async function main(): Promise<void> {
  const {positionals, values} = parseArgs({allowPositionals: true, options: {write: {type: "boolean"}}});
  if (positionals.length !== 1) throw new InputError("Usage: npx tsx bench/askervein.ts TERRAIN [--write]");
  const {terrain, warnings} = await readTerrain(readFileSync(positionals[0]), positionals[0]);
  for (const warning of warnings) console.warn(warning);
  const covered = terrainBounds(terrain);
  if (!contains(covered, BOUNDS[0], BOUNDS[1]) || !contains(covered, BOUNDS[2], BOUNDS[3])) {
    throw new InputError(`The terrain covers [${covered}]; it must cover the hill, at [${BOUNDS}]`);
  }
  const validation = validate(terrain);
  const row = table("Askervein, run TU03-A: the speed ratio on the hilltop, and RMS errors", SCORE_HEADINGS);
  for (const {name, cells} of scoreRows(validation)) row(name, ...cells);
  if (values.write)
    writeFileSync(
      RECORD,
      await format(JSON.stringify(validation), {...(await resolveConfig(RECORD)), filepath: RECORD})
    );
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
