// A link to a starter may hold a chapter's parameters. These tables say which of the starter's values each one sets.
import {PRESETS} from "../../models/life/presets.js";
import {speciesOf} from "../../models/life/rules.js";
import {SAMPLINGS} from "../../models/mesh/sampling/scatter.js";
import {rulesCodec} from "../../subjects/life/codecs.js";
import {modelNames} from "../../subjects/wind/marks.js";
import type {SourceCell} from "../site-code.js";
import type {ChapterParameters} from "./chapter-parameters.js";

type Values = Record<string, unknown>;

const MODELS = Object.keys(modelNames);
const CENTERS = ["circumcenter", "centroid", "incenter", "hybrid", "random", "median", "orthocenter"];

/** Gives the keys of one parameter in several figures: `keysOf("a b", "seed")` is "a.seed b.seed". */
const keysOf = (figures: string, name: string): string => figures.replace(/\S+/g, `$&.${name}`);
const divided = (value: number | undefined, by: number): number | undefined => value && value / by;

const TABLES: Record<string, (chapter: ChapterParameters) => Values> = {
  duals: (chapter) => ({
    count: chapter.count(keysOf("morph rivals scale sandbox", "count"), [3, 20_000]),
    method: chapter.choice(keysOf("morph troubles rivals scale", "method"), SAMPLINGS),
    seed: chapter.seed(keysOf("morph troubles rivals scale sandbox", "seed")),
    rival: chapter.choice(`${keysOf("rivals scale", "first")} ${keysOf("rivals scale sandbox", "second")}`, CENTERS)
  }),
  "better-meshes": (chapter) => ({
    count: chapter.count(keysOf("graphs packing league heat convergence", "count"), [3, 20_000]),
    method: chapter.choice(keysOf("hodge packing league", "method"), SAMPLINGS),
    seed: chapter.seed(keysOf("graphs hodge packing league heat convergence", "seed"))
  }),
  relaxation: (chapter) => ({
    count: chapter.count(keysOf("lloyd race grains stall crowd sandbox", "count"), [30, 20_000]),
    firstSeed: chapter.seed(keysOf("lloyd race grains stall crowd sandbox", "seed")),
    rival: chapter.choice(keysOf("grains sandbox", "method"), ["lloyd", "overrelaxed", "lbfgs", "odt"])
  }),
  maps: (chapter) => ({
    seed: chapter.seed(keysOf("atlas coast erosion rivers biomes roads noise rivals sandbox", "seed")),
    cells: chapter.count(keysOf("atlas scaffold network rivals sandbox", "cells"), [100, 20_000]),
    land: divided(chapter.number(keysOf("coast sandbox", "land"), {min: 0, max: 100}), 100),
    erosion: chapter.number(keysOf("erosion sandbox", "erosion"), {min: 0, max: 4}),
    rain: chapter.number(keysOf("rivers biomes sandbox", "rain"), {min: 0, max: 4000}),
    towns: chapter.count(keysOf("roads sandbox", "towns"), [0, 20]),
    sampling: chapter.choice(keysOf("scaffold rivals sandbox", "points"), SAMPLINGS),
    center: chapter.choice("sandbox.dual", ["centroid", "circumcenter", "incenter"])
  }),
  wind: (chapter) => ({
    from: chapter.number(keysOf("tracers brush sandbox", "from"), {min: 0, max: 360}),
    speed: chapter.number(keysOf("tracers sandbox", "speed"), {min: 0, max: 40}),
    shape: chapter.choice(keysOf("tracers sandbox", "terrain"), ["hill", "ridge", "pass", "island", "flat"]),
    summit: chapter.number(keysOf("tracers sandbox", "summit"), {min: 0, max: 600}),
    dabs: chapter.dabs(keysOf("brush sandbox", "dabs")),
    roughness: chapter.number("sandbox.roughness", {min: 0.001, max: 1}),
    model: chapter.choice("sandbox.first sandbox.second", MODELS)
  }),
  life(chapter) {
    const size = chapter.number("sandbox.size", {min: 1, max: 1_000_000}) ?? 1000;
    const force = chapter.number("sandbox.force", {min: 0, max: 5});
    return {
      ...matricesIn(chapter),
      count: chapter.count(keysOf("creatures worlds sandbox", "count"), [1, 5000]),
      seed: chapter.seed(keysOf("worlds sandbox", "seed")),
      width: Math.round(size * (chapter.number("sandbox.shape", {min: 0.2, max: 5}) ?? 1.8)),
      height: size,
      forceScale: force && Math.round(1000 * force),
      friction: chapter.number(keysOf("worlds sandbox", "friction"), {min: 0, max: 100}),
      dt: divided(chapter.number("sandbox.dt", {min: 0.5, max: 100}), 1000),
      boundary: chapter.choice("sandbox.edges", ["wrap", "bounce"]),
      restitution: chapter.number("sandbox.restitution", {min: 0, max: 1})
    };
  },
  "life-speed": (chapter) => ({
    count: chapter.count(keysOf("nine instancing race", "count"), [20, 4000]),
    species: chapter.count("remainder.species", [1, 16])
  }),
  agents: (chapter) => ({
    riders: chapter.count("riders.riders", [1, 30]),
    mounts: chapter.count("riders.mounts", [0, 20]),
    seed: chapter.seed("riders.seed")
  }),
  island: (chapter) => ({
    from: chapter.number(keysOf("world rain shadow dataflow sandbox", "from"), {min: 0, max: 360}),
    speed: chapter.number(keysOf("world rain sandbox", "speed"), {min: 0, max: 25}),
    model: chapter.choice(keysOf("shadow sandbox", "model"), MODELS),
    seed: chapter.seed("sandbox.seed"),
    cells: chapter.count(keysOf("dataflow sandbox", "cells"), [1000, 20_000]),
    land: divided(chapter.number(keysOf("dataflow sandbox", "land"), {min: 0, max: 100}), 100),
    dabs: chapter.dabs(keysOf("world rain dataflow sandbox", "dabs"))
  })
};

function matricesIn(chapter: ChapterParameters): Values {
  const preset = chapter.choice("creatures.preset", Object.keys(PRESETS)) as keyof typeof PRESETS | undefined;
  const rules = chapter.get("sandbox.rules", rulesCodec) ?? (preset && PRESETS[preset].rules);
  if (!rules) return {};
  const species = speciesOf(rules);
  const rows = (matrix: number[]): number[][] =>
    Array.from({length: species}, (_, row) => matrix.slice(row * species, (row + 1) * species));
  const radii = (matrix: number[]): number | number[][] => (new Set(matrix).size === 1 ? matrix[0] : rows(matrix));
  return {attraction: rows(rules.attraction), rMin: radii(rules.rMin), rMax: radii(rules.rMax)};
}

export function carriedValues(starter: string, chapter: ChapterParameters): Values {
  return TABLES[starter]?.(chapter) ?? {};
}

/** A number, a string or a list of numbers. */
const LITERAL = String.raw`(?:-?[\d.]+|"[^"]*"|\[[-\d.,\s[\]]*\])`;

/** Writes each value over the last literal that is given to its name. They go in as JSON, so none can become code. */
export function withValues(cells: readonly SourceCell[], values: Values): SourceCell[] {
  const filled = cells.map((cell) => ({...cell}));
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const place = RegExp(String.raw`(const ${name} = (?:view\(.*value: )?|\b${name}: )${LITERAL}`);
    const cell = filled.findLast(({mode, value}) => mode === "js" && place.test(value))!;
    const text = JSON.stringify(value).replace(/,(?=[-\d[])/g, ", ");
    cell.value = cell.value.replace(place, (_, start) => start + text);
  }
  return filled;
}
