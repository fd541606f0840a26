// One of each kind of picture in the chapters, made as their cells make it but from smaller inputs.
import {readFileSync} from "node:fs";
import {measureCosts} from "../../src/components/figures/agents/costs.js";
import * as agents from "../../src/components/figures/agents/index.js";
import * as agentsJobs from "../../src/components/figures/agents/jobs.js";
import * as better from "../../src/components/figures/better-meshes/index.js";
import * as betterJobs from "../../src/components/figures/better-meshes/jobs.js";
import * as duals from "../../src/components/figures/duals/index.js";
import * as ecs from "../../src/components/figures/ecs/index.js";
import * as eddies from "../../src/components/figures/eddies/index.js";
import * as eddyJobs from "../../src/components/figures/eddies/jobs.js";
import * as globe from "../../src/components/figures/globe/index.js";
import * as globeJobs from "../../src/components/figures/globe/jobs.js";
import * as front from "../../src/components/figures/index/index.js";
import * as frontJobs from "../../src/components/figures/index/jobs.js";
import * as island from "../../src/components/figures/island/index.js";
import * as islandJobs from "../../src/components/figures/island/jobs.js";
import * as speed from "../../src/components/figures/life-speed/index.js";
import * as life from "../../src/components/figures/life/index.js";
import * as lifeJobs from "../../src/components/figures/life/jobs.js";
import * as maps from "../../src/components/figures/maps/index.js";
import * as mapsJobs from "../../src/components/figures/maps/jobs.js";
import * as points from "../../src/components/figures/points/index.js";
import * as pointsJobs from "../../src/components/figures/points/jobs.js";
import * as relaxation from "../../src/components/figures/relaxation/index.js";
import * as relaxationJobs from "../../src/components/figures/relaxation/jobs.js";
import * as surfaces from "../../src/components/figures/surfaces/index.js";
import * as surfaceJobs from "../../src/components/figures/surfaces/jobs.js";
import * as triangles from "../../src/components/figures/triangles/index.js";
import * as wind from "../../src/components/figures/wind/index.js";
import * as windJobs from "../../src/components/figures/wind/jobs.js";
import {sandboxPicture} from "../../src/components/figures/life/sandbox/picture.js";
import {lloyd} from "../../src/components/figures/relaxation/lloyd-jobs.js";
import {
  dualMesh,
  interpolator,
  scatterPoints,
  sphereMesh,
  spherePoints,
  triangulate
} from "../../src/components/models/mesh/index.js";
import {finish} from "../../src/components/models/progress.js";
import {SQUARE, generateSites, spherePicture} from "../../src/components/subjects/index.js";
import {memoize, range} from "../support.js";
import {closeUp, frameOf, inSmallPane, smallHill, testPictures} from "./snapshot.js";

const BOX = [0, 0, 400, 300];
const SIX = Float64Array.of(180, 140, 290, 185, 115, 235, 215, 45, 65, 100, 360, 60);
const scatter = (count, bounds = SQUARE) => scatterPoints(count, {bounds, seed: 2});

testPictures("index", {
  tissue: async () => front.tissuePicture(await frameOf(frontJobs.tissue({count: 30, seed: 1}), 5))
});

testPictures("points", {
  sample: () => points.samplePicture(pointsJobs.samples(["poisson"], {count: 20, seed: 1})[0], {cells: true}),
  darts: () => points.dartPicture({bounds: BOX, radius: 80, tries: 6, seed: 1}, 8),
  wave: () => points.wavePictures(scatter(12), {across: 2, up: 1}).pictures[0],
  phases: () => points.wavePictures(scatter(12), {across: 2, up: 1}).pictures[1],
  spectrum: () => points.spectrumPicture(finish(pointsJobs.spectra(["jittered"], {count: 50, seed: 1, sets: 4}))[0])
});

testPictures("triangles", {
  bisectors: () => triangles.bisectorPictures(SIX, BOX)[0],
  "empty-circles": () => triangles.emptyCirclePictures(SIX, BOX)[0],
  diagonal: () => triangles.diagonalPictures([115, 140, 205, 85, 290, 160, 190, 215], BOX)[0],
  puzzle: () => triangles.puzzlePicture(triangles.puzzle(1, []), {marked: true}),
  insertion: () => triangles.insertionPicture(triangles.insertionFrames(SIX, BOX).at(-3), BOX),
  sweep: () => triangles.sweepPicture(SIX, BOX, 0.55, {triangles: true}),
  rounding: () => triangles.roundingPictures({far: 2.1, size: 16}).pictures[0],
  hull() {
    const sweeper = new triangles.SweepHull(SIX);
    sweeper.join(sweeper.waiting[0], sweeper.edgesSeenFrom(sweeper.waiting[0]));
    return triangles.sweepHullPicture(sweeper.finish()[1], BOX);
  },
  race: () => triangles.racePicture({count: 900, laps: [[{milliseconds: 2}, {milliseconds: 3}]]})
});

const ISLAND = {
  type: "Polygon",
  coordinates: [
    [
      [0, 0],
      [0, 40],
      [50, 10],
      [0, 0]
    ]
  ]
};
const FEW = spherePoints(9, {seed: 3});

testPictures("globe", {
  cells: () => spherePicture(sphereMesh(FEW), {latitude: 20, land: ISLAND}),
  verdicts() {
    const map = globe.flatMap("equirectangular");
    const [flat, sphere] = [dualMesh(map.project(FEW), {bounds: map.bounds}), sphereMesh(FEW)];
    const verdicts = globe
      .toPairs(spherePoints(40, {method: "fibonacci"}))
      .map((place) => ({place, given: flat.find(...map.project(place)), nearest: sphere.find(...place)}));
    return globe.verdictPictures(verdicts, {map, flat, sphere, land: ISLAND})[0];
  },
  lamp: () => globe.lampPictures({latitude: 0, radius: 30, ends: [0.577, 1.732], middle: 1}, ISLAND)[0],
  triangles() {
    const view = {projection: "equirectangular", longitude: 0, latitude: 0};
    const points = globe.projectAll(FEW, view);
    const edges = [...globe.edgeNames(triangulate(points))];
    return globe.emptyCapPictures(sphereMesh(FEW), {...view, points, edges, wrong: edges.slice(0, 1)})[1];
  },
  sides: async () =>
    globe.sidesPicture((await frameOf(globeJobs.lloydOnSphere(["uniform"], {count: 14, seed: 1}), 2)).runs[0], {})
});

testPictures("surfaces", {
  surface() {
    const values = [5, 9, 2, 7, 1, 4];
    const surface = surfaces.sampleSurface(interpolator(SIX, values, {method: "natural"}), {
      bounds: BOX,
      levels: [3, 6],
      across: 20
    });
    return surfaces.surfacePicture(surface, {
      title: "Rain",
      points: SIX,
      values,
      shading: {low: 0, high: 9, colors: surfaces.SURFACE_COLORS.rain}
    });
  },
  probe() {
    const [before, after] = [SIX, [...SIX, 220, 110]].map((points) => dualMesh(points, {bounds: BOX}));
    return surfaces.probePictures(
      before,
      after,
      range(6).map((site) => (before.area(site) - after.area(site)) / after.area(6)),
      BOX
    )[1];
  },
  folds: () =>
    surfaces.followingPicture(dualMesh(SIX, {bounds: BOX, triangulation: triangulate(SIX, {edges: [4, 1]})}), {
      title: "Voronoi",
      edges: [4, 1]
    }),
  plate() {
    const shape = {rings: [[0, 0, 40, 0, 40, 12, 12, 12, 12, 30, 0, 30]], geographic: false};
    const {meshes} = finish(surfaceJobs.meshOutline(shape, {count: 6, method: "poisson", seed: 1, minAngle: 25}));
    return surfaces.platePicture(meshes[0], {title: "Plate", show: "triangles", minAngle: 25});
  }
});

const {CONCAVE_EXAMPLE: concave, OUTSIDE_EXAMPLE: outside} = duals;

testPictures("duals", {
  duality: () => duals.dualityPictures(generateSites("poisson", {count: 12, seed: 2}), "centroid")[1],
  triangle: () => duals.trianglePicture(SIX.slice(0, 6), BOX, "circumcenter"),
  counterexample: () => duals.counterexamplePicture(concave.points, concave.bounds, "centroid"),
  proof: () => duals.proofPicture(outside.points, outside.bounds, "incenter")
});

testPictures("better-meshes", {
  graph: () => better.graphPicture(better.allGraphs(SIX), "gabriel", BOX),
  pitteway: () => better.pittewayPicture([165, 165, 285, 162, 224, 195, 230, 20, 105, 275], BOX),
  power() {
    const {points} = better.circleHandles([
      [130, 165, 88],
      [245, 215, 45],
      [300, 90, 62]
    ]);
    return better.powerPictures(better.powerDiagram(Float64Array.from(points), BOX))[1];
  },
  packing() {
    const sites = betterJobs.fencedSites("uniform", {count: 12, seed: 3});
    return better.packingPictures(finish(betterJobs.tunedDuals(sites, ["circumcenter", "packing"])), {
      triangles: false
    })[1];
  },
  refinement: () => better.refinementPictures(betterJobs.refinementStory(SIX, {bounds: BOX, minAngle: 25}), 2)[1],
  heat: async () =>
    better.hotSpotPictures(
      await frameOf(betterJobs.spreading(["voronoi"], {count: 30, seed: 1}), 50),
      "temperature"
    )[0],
  "heat-error": () => better.errorPicture(betterJobs.steadyMaps({count: 30, seed: 1})[1]),
  outline() {
    const projection = {name: "stereographic", center: [0, 0]};
    const sites = {points: SIX, bounds: BOX, projection};
    const rings = [[0.3, 0.3, 3.4, 0.2, 3, 2.4, 1.8, 1.8, 0.6, 2.5]];
    return better.countryPictures(betterJobs.cutCells(sites, {rings, center: "circumcenter"}), sites)[1];
  },
  tiles: () => better.tilePictures(scatter(4), SQUARE, "circumcenter")[1]
});

const inSquare = {bounds: SQUARE};

testPictures("relaxation", {
  snapshot: async () =>
    relaxation.snapshotPicture("Relaxed", (await frameOf(lloyd(scatter(16), inSquare), 3)).now, {tint: true}),
  shoelace: () => relaxation.shoelacePictures([335, 130, 290, 245, 110, 255, 45, 50, 300, 85], BOX, 2).pictures[0],
  "lloyd-step": () => relaxation.lloydStepPictures(SIX, {bounds: BOX}).pictures[0],
  trails: () =>
    relaxation.editedRunPicture(relaxation.editedRun(SIX, {bounds: BOX, lastStep: 5, edits: [], pin: false}), 5, BOX),
  crystal: async () =>
    relaxation.crystalPicture(
      (await frameOf(relaxationJobs.grains(scatter(40), {...inSquare, method: "lloyd"}), 10)).crystals[0]
    ),
  stipple() {
    const image = {columns: 4, rows: 3, values: Float32Array.from(range(12), (pixel) => (pixel % 4) / 3)};
    return relaxation.stipplePictures(finish(relaxationJobs.stipple(image, {count: 30, steps: 2})))[1];
  },
  mending: async () => relaxation.mendingPictures(await frameOf(relaxationJobs.mending(scatter(16), inSquare), 1))[1],
  crowd: async () => relaxation.crowdPicture(await frameOf(relaxationJobs.crowd({count: 20, seed: 1, ...inSquare}), 2)),
  region() {
    const sites = generateSites("uniform", {count: 14, seed: 1});
    const {after, pinned} = finish(
      relaxationJobs.relaxInRegion(sites, {region: "star", method: "lloyd", steps: 3, pinEvery: 5})
    );
    return relaxation.regionPicture("Relaxed", after, pinned);
  }
});

const atlas = (...layers) => finish(mapsJobs.atlas({seed: 6, cells: 100}, layers));

testPictures("maps", {
  ...Object.fromEntries(
    Object.keys(maps.layerNames).map((layer) => [
      layer,
      () => closeUp(maps.mapPictures(atlas(layer).sheets)[0], layer === "finished" ? 4 : 2)
    ])
  ),
  raindrop() {
    const picture = closeUp(maps.raindropPictures(atlas("ridges", "rivers"))[1], 2);
    const [x, y] = [0.6 * maps.MAP_SIZE, 0.56 * maps.MAP_SIZE];
    return {...picture, paint: (pen) => picture.paint(pen, {x, y, item: picture.pick?.(x, y) ?? -1})};
  },
  terrain: () => closeUp(maps.terrainPicture(atlas("points"), {turn: -20, stretch: 2, wires: true}), 3)
});

const study = memoize(() =>
  finish(windJobs.study(smallHill(), ["boundaryLayer", "massConsistent"], {speed: 8, from: 270, marks: "arrows"}))
);

/** Keeps one streamline of each side view, since each has hundreds of points. */
function thinned(views) {
  for (const {section} of Object.values(views)) if (section) section.streamlines = [section.streamlines[2]];
  return views;
}

/** A side view with a few short lines, and the ground in a few pieces. */
function sparse(side) {
  const fewer = (points, stride) => points.filter((_, index) => (index >> 1) % stride === 0);
  const some = (lines) => lines.filter((_, index) => index % 8 === 0);
  const streamlines = some(side.section.streamlines).map((line) => fewer(line, 4));
  const times = some(side.times).map((line) => line.filter((_, index) => index % 4 === 0));
  return {...side, times, section: {...side.section, streamlines, ground: fewer(side.section.ground, 8)}};
}

const ridgeView = memoize(() => sparse(finish(eddyJobs.ridge("momentum", {summit: 120}))));

testPictures("eddies", {
  ridge: () => eddies.ridgePicture("Momentum", ridgeView(), {step: 9, summit: 120}),
  gusts: () => eddies.gustPictures(ridgeView(), 500)[1],
  coast: () =>
    eddies.coastPicture(sparse(finish(eddyJobs.coast({upwind: 0.0002, downwind: 1}))), {
      upwind: "sea",
      downwind: "forest",
      layer: "speed"
    }),
  block() {
    const block = finish(eddyJobs.block(smallHill(), 270));
    return eddies.blockPicture({...block, passing: block.passing.slice(7, 10)}, {turn: 160, tilt: 25});
  },
  scores: () => eddies.scorePictures(JSON.parse(readFileSync("src/data/hills.json", "utf8")))[2]
});

testPictures("wind", {
  flow: () => inSmallPane(wind.flowPictures(study())[0]),
  difference: () => wind.differencePicture(study(), {}),
  slice() {
    const slice = finish(windJobs.gameSlice(wind.landscape("hill", {summit: 100, size: wind.GAME_SIZE})));
    return closeUp(wind.slicePicture(slice, wind.readingOf(slice, 15, 25), 25), 2, [0.5, 0.25]);
  },
  probe: () =>
    wind.probePictures(wind.sampleSpeeds(finish(windJobs.coarseMap()), {slipped: false}), Float64Array.of(2.2, 2.2))[0],
  order: () => wind.orderPicture("The scheduler's", wind.earliestStarts(wind.WIND_JOBS)),
  save: () => closeUp(wind.savePictures(finish(windJobs.sampleSave(2)))[1], 3),
  hemisphere: () => wind.hemispherePictures(thinned(finish(windJobs.hemisphere(16))))[0],
  async solver() {
    const {runners, relief} = await frameOf(windJobs.race({cells: 16, factor: 1.5}), 1);
    return closeUp(wind.solverPicture(runners[0], relief), 3);
  },
  ripples: () => wind.ripplePictures(thinned(windJobs.ripples({wavelength: 1000, amplitude: 20})))[0],
  wake: () => wind.wakePictures(thinned(windJobs.wake({summit: 200, width: 500})))[1],
  fit: () => inSmallPane(wind.fitPictures(finish(windJobs.mapFit(8, "bilinear")))[0]),
  async texture() {
    return wind.texturePicture(await frameOf(windJobs.texturedWind(finish(windJobs.gameHill()).basis), 1, {from: 250}));
  },
  masts: () => wind.mastPicture(JSON.parse(readFileSync("src/data/askervein.json", "utf8")).lines.A, "linear"),
  async weather() {
    const rows = range(12).map((point) => [point % 4, 50 + (point >> 2), 5, point / 3]);
    const content = new Blob([["longitude,latitude,u,v", ...rows].join("\n")]);
    const forecast = await windJobs.loadForecast({name: "forecast.csv", content});
    const coastline = "data:application/json,[[0.5,50.2,1.5,51.4,2.5,51]]";
    return wind.weatherPicture(await windJobs.weather(forecast, coastline, {marks: "tracers", count: 20}), {step: 30});
  }
});

const smallGallery = memoize(async () => {
  const entries = [-0.5, 0.5].flatMap((up) => [-0.5, 0.5].map((across) => ({attraction: [0, across, up, 0]})));
  for (const job = lifeJobs.gallery(entries, {count: 12}); ;) {
    const {done, value} = await job.next();
    if (done) return value.read();
  }
});

testPictures("life", {
  sandbox: async () =>
    sandboxPicture(
      await frameOf(lifeJobs.sandbox({seed: 1}), 3, {rules: life.PRESETS.worms.rules, count: 40, size: 300})
    ),
  night: async () =>
    sandboxPicture(
      await frameOf(lifeJobs.sandbox({seed: 1}), 3, {
        rules: life.PRESETS.fish.rules,
        count: 20,
        size: 200,
        look: "night"
      })
    ),
  atlas: async () => life.atlasPictures(await smallGallery(), {measure: "motion"})[0],
  "atlas-measure": async () => life.atlasPictures(await smallGallery(), {measure: "motion"})[1],
  curve: async () => life.curvePicture(await frameOf(life.curvePair(), 5, {rMin: 50, rMax: 150, attraction: 0.6})),
  pair: async () => life.pairPicture(await frameOf(life.pairOfParticles({aToB: 0.5, bToA: -0.5}), 30)),
  drop: async () => life.dropPictures(await frameOf(lifeJobs.twoDrops(1), 1, {dt: 16, friction: 25}))[0],
  twin: async () =>
    life.twinPictures(
      await frameOf(lifeJobs.twinWorlds({count: 40, seed: 1, difference: "symmetry"}), 3, {
        attraction: life.CHASERS,
        friction: 25
      })
    )[1]
});

const grid = new speed.ParticleGrid(32, 4);

testPictures("life-speed", {
  search: () => speed.searchPictures(grid)[1],
  table: () => speed.tablePictures(grid, 8)[1],
  layout: () => speed.layoutPictures(grid)[2],
  "counting-sort": () => speed.sortPictures(speed.bothSorts(1), 29)[0],
  "bitonic-sort": () => speed.sortPictures(speed.bothSorts(1), 3)[1],
  lanes: () => speed.lanePicture(speed.simdGroup(1), 3),
  "draw-calls": () => speed.drawCallPictures(20, null)[1],
  remainder: () => speed.remainderPictures(3)[1],
  timings() {
    const count = Number(Object.keys(speed.COUNT_NAMES)[0]);
    const timings = Object.entries({objects: 12, grid: 4, simd: 1}).map(([engine, milliseconds]) => ({
      engine,
      count,
      milliseconds
    }));
    return speed.timingPicture({timings, unavailable: {gpu: "there is no WebGPU"}, step: 4}, count);
  }
});

testPictures("ecs", {
  layout: () => ecs.layoutPicture(ecs.storeCells(ecs.sampleCells(20), {edges: true, tagged: false, capacity: 12})),
  case: () => ecs.casePicture(ecs.fourCases(20, 8)[0]),
  maps: async () => ecs.mapsPicture(await frameOf(ecs.pipeline(1), 3)),
  archetypes: async () => ecs.archetypesPicture(await frameOf(ecs.pipeline(1), 4)),
  version() {
    const mesh = dualMesh(scatter(40, [0, 0, 1, 1]), {bounds: [0, 0, 1, 1]});
    const outlines = range(40).map((site) => mesh.polygon(site));
    return ecs.versionPictures({rounds: [{versions: [{gap: 0}]}], maps: [outlines]})[0];
  }
});

testPictures("agents", {
  log: () => agents.logPicture("attached", agents.followMessage("attached"), 3),
  harness: () => agents.fieldPicture(agentsJobs.recordTrial("twoRiders", "dataflow").scenes.at(-1), 1),
  chunks: () => agents.chunksPicture(measureCosts("entities", 0))
});

testPictures("island", {
  biomes() {
    const survey = islandJobs.survey(island.islandWith({cells: 1000, land: 0.008}, {}));
    return closeUp(island.islandPictures(survey)[0], 4, [0.5, 0.55]);
  }
});
