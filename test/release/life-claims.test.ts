// What the chapters on particle life say will happen, checked against the models that their figures run.
import {beforeAll, describe, expect, test} from "vitest";
import {simdGroup, laneUse} from "../../src/components/figures/life-speed/lanes.js";
import {floatRemainder, shareWrong} from "../../src/components/figures/life-speed/remainder.js";
import {ParticleGrid} from "../../src/components/figures/life-speed/particle-grid.js";
import {hashOf, layoutsOf} from "../../src/components/figures/life-speed/searches.js";
import {bothSorts} from "../../src/components/figures/life-speed/sorts.js";
import {ranked} from "../../src/components/figures/life/atlas/measures.js";
import {gallery, survey} from "../../src/components/figures/life/atlas/worlds.js";
import {curvePair} from "../../src/components/figures/life/curve.js";
import {pairOfParticles} from "../../src/components/figures/life/pair.js";
import {PAIR_REACH} from "../../src/components/figures/life/worlds.js";
import {CHASERS, PRESETS} from "../../src/components/models/life/presets.js";
import {sandbox} from "../../src/components/figures/life/sandbox/run.js";
import {twoDrops} from "../../src/components/figures/life/stability.js";
import {twinWorlds} from "../../src/components/figures/life/twins.js";
import {createLife, startScene} from "../../src/components/models/life/index.js";
import {mutantsOf, randomMatrices, settledCharacter, smallWorld} from "../../src/components/models/life/survey.js";
import {move} from "../../src/components/models/life/law.js";
import {generateMatrix, symmetric} from "../../src/components/models/life/matrices.js";
import {clustering, kineticEnergy, pairCorrelation} from "../../src/components/models/life/measures.js";
import {pairs, sum} from "../support.js";

async function after(simulation, steps) {
  const run = await simulation;
  for (let step = 0; step < steps; step++) await run.step();
  return run.read();
}

describe("particle life", () => {
  const worlds = (attraction, steps, difference = "symmetry") =>
    after(twinWorlds({count: 1500, seed: 1, difference})({attraction, friction: 25}), steps);
  const grown = async (rules) => {
    const run = await sandbox({seed: 1})({rules, count: 1500, size: 850});
    await after(run, 900);
    return (await run.save()).scene;
  };

  test.each(Object.keys(PRESETS))("the preset %s gathers, and keeps moving", async (name) => {
    const scene = await grown(PRESETS[name].rules);
    expect(clustering(pairCorrelation(scene, scene.params, 30, 3), 3)).toBeGreaterThan(1.1);
    expect(kineticEnergy(scene)).toBeGreaterThan(500);
  });

  test("worms stop crawling as chains", async () => {
    const {rules} = PRESETS.worms;
    const chains = await grown({...rules, attraction: generateMatrix("chains", 6)});
    expect(kineticEnergy(chains)).toBeLessThan(0.05 * kineticEnergy(await grown(rules)));
  });

  test("the pair settles at rMin, and radii in the wrong order change nothing", async () => {
    const run = await curvePair();
    run.set({rMin: 50, rMax: 150, attraction: 0.6});
    run.set({rMin: 160, rMax: 150, attraction: 0.6});
    expect(await after(run, 1500)).toMatchObject({
      gap: expect.closeTo(50, 1),
      notices: [expect.stringMatching(/rMin is 160/)]
    });
  });

  test("a matched chase runs for ever; any other ends", async () => {
    const chase = (aToB, bToA) => after(pairOfParticles({aToB, bToA}), 1500);
    expect((await chase(0.5, -0.5)).velocity).toBeGreaterThan(50);
    expect(await chase(0.8, -0.5)).toMatchObject({
      velocity: expect.closeTo(0, 1),
      gap: expect.closeTo(0.3 * PAIR_REACH, 1)
    });
    expect((await chase(0.5, -0.8)).gap).toBeGreaterThan(0.99 * PAIR_REACH);
    expect((await after(pairOfParticles({aToB: 0.5, bToA: 0.5}), 10)).velocity).toBe(0);
  });

  test("the coarse drop boils until its step is shortened, and gains energy without friction", async () => {
    const energies = async (dt, friction) =>
      (await after(twoDrops(1)({dt, friction}), 400)).history.map(({energy}) => energy);
    const [fine, coarse] = (await energies(80, 5)).at(-1);
    expect([fine < 1, coarse > 1e4]).toEqual([true, true]);
    expect((await energies(40, 5)).at(-1)[1]).toBeLessThan(1);
    expect((await energies(80, 60)).at(-1)[1]).toBeGreaterThan(1e3);
    const free = await energies(80, 0);
    const mean = (side, from) => sum(free.slice(from, from + 50).map((energy) => energy[side])) / 50;
    expect(mean(0, 250) / mean(0, 0)).toBeCloseTo(1, 0);
    expect(mean(1, 250)).toBeGreaterThan(10 * mean(0, 250));
  });

  test.each([0.9, 0.5, 0.1])("a spring that keeps %d of its speed is stable just up to the stated limit", (kept) => {
    const swing = (stiffness) => {
      const params = {
        width: 1e6,
        height: 1e6,
        dt: 1,
        forceScale: 1,
        frictionHalfLife: -1 / Math.log2(kept),
        boundary: "wrap"
      };
      const particle = {positions: Float64Array.of(5e5 + 1, 0), velocities: new Float64Array(2)};
      for (let step = 0; step < 300; step++)
        move(params, particle, Float64Array.of(stiffness * (5e5 - particle.positions[0]), 0));
      return Math.abs(particle.positions[0] - 5e5);
    };
    expect(swing(0.99 * 2 * (1 + kept))).toBeLessThan(0.1);
    expect(swing(1.01 * 2 * (1 + kept))).toBeGreaterThan(10);
  });

  test("the symmetric world runs down, and the asymmetric one does not", async () => {
    const [still, lively] = (await worlds(CHASERS, 900)).history.at(-1).energy;
    expect(still).toBeLessThan(0.02 * lively);
  });

  test("a symmetric table keeps the two worlds alike", async () => {
    const [left, right] = (await worlds(symmetric(CHASERS), 50)).twins;
    expect(left.positions).toEqual(right.positions);
  });

  test("a nudge is invisible after three seconds, and has changed everything after ten", async () => {
    const apart = async (steps) => {
      const [left, right] = (await worlds(CHASERS, steps, "nudge")).twins;
      return left.positions.map((value, i) => Math.abs(value - right.positions[i])).sort()[1500];
    };
    expect(await apart(180)).toBeLessThan(0.1);
    expect(await apart(625)).toBeGreaterThan(200);
  });

  test("the answer's table wraps balls of A in a skin of B", async () => {
    const {positions, kinds} = (await worlds([1, 0, 0.5, -0.1], 500)).twins[1];
    const [as, bs] = [0, 1].map((kind) => pairs(positions).filter((_, i) => kinds[i] === kind));
    const depth = ([x, y]) => {
      const ball = as.filter(([ax, ay]) => Math.hypot(ax - x, ay - y) < 62);
      return ball.length < 8
        ? []
        : Math.hypot(sum(ball.map(([ax]) => ax - x)), sum(ball.map(([, ay]) => ay - y))) / ball.length;
    };
    const [inner, outer] = [as, bs].map((particles) => particles.flatMap(depth));
    expect(outer.length).toBeGreaterThan(0.7 * bs.length);
    expect(sum(outer) / outer.length).toBeGreaterThan((1.5 * sum(inner)) / inner.length);
  });
});

describe("faster life", () => {
  const scatter = new ParticleGrid(600, 8);
  const seenBy = (chosen, within = scatter) => within.othersIn(within.cellsAround(chosen), chosen);

  test("nine cells hold every neighbour, at about one look in three", () => {
    for (const chosen of scatter.particles)
      expect(seenBy(chosen)).toEqual(expect.arrayContaining(scatter.inReach(chosen)));
    const total = (listOf) => sum(scatter.particles.map((chosen) => listOf(chosen).length));
    expect(total((chosen) => scatter.inReach(chosen)) / total(seenBy)).toBeCloseTo(1 / 3, 1);
  });

  test("the hash leaves about a third of a table empty, as chance would", () => {
    const used = new Set(Array.from({length: 144}, (_, cell) => hashOf(cell % 12, Math.floor(cell / 12), 144)));
    expect(1 - used.size / 144).toBeCloseTo(1 / Math.E, 1);
  });

  test("arrays help little until they are sorted", () => {
    const few = new ParticleGrid(224, 8);
    const [objects, arrays, sorted] = Object.values(layoutsOf(few)).map((lineOf) =>
      sum(few.particles.map((chosen) => new Set(seenBy(chosen, few).map((other) => lineOf[other])).size))
    );
    expect(arrays).toBeGreaterThan(0.6 * objects);
    expect(sorted).toBeLessThan(0.4 * arrays);
  });

  test("both sorts sort, the bitonic one in m(m + 1) / 2 rounds", () => {
    for (let seed = 0; seed < 30; seed++) {
      const [counting, bitonic] = Object.values(bothSorts(seed)).map((moments) => moments.at(-1).rows);
      expect(counting.at(-1)).toEqual(counting[0].toSorted());
      expect(bitonic.at(-1)).toEqual(counting.at(-1));
      expect(bitonic.length - 1).toBe(10);
    }
  });

  test("about half of the lanes are wasted", () => {
    expect(sum(Array.from({length: 40}, (_, seed) => laneUse(simdGroup(seed)))) / 40).toBeCloseTo(0.45, 1);
  });

  test("the float remainder is safe only for powers of two, and errs by one species down", () => {
    const counts = Array.from({length: 16}, (_, i) => i + 1);
    expect(counts.filter((species) => shareWrong(species) === 0)).toEqual([1, 2, 4, 8, 16]);
    expect([floatRemainder(4, 3), floatRemainder(7, 3)]).toEqual([1, 0]);
    const errors = counts.flatMap((species) =>
      Array.from({length: 2000}, (_, i) => (i % species) - floatRemainder(i, species))
    );
    expect(new Set(errors)).toEqual(new Set([0, 1]));
  });
});

async function resultOf(job) {
  for (;;) {
    const {done, value} = await job.next();
    if (done) return value;
  }
}

describe("the atlas", () => {
  const AXIS = [-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9];
  const atlasOf = (own) =>
    resultOf(
      gallery(
        AXIS.flatMap((up) => AXIS.map((across) => ({attraction: [own, across, up, own]}))),
        {count: 160}
      )
    );
  const cellsOf = ({worlds}) =>
    worlds.map(({entry: {attraction}, character}) => ({aToB: attraction[1], bToA: attraction[2], ...character}));
  const where = (cells, test) => {
    const found = cells.filter(({aToB, bToA}) => test(aToB, bToA));
    expect(found.length).toBeGreaterThan(0);
    return found;
  };
  /** The atlas as it opens, and ten seconds later. */
  let [first, later] = [];
  beforeAll(async () => {
    const run = await atlasOf(0);
    first = cellsOf(run.read());
    later = cellsOf(await after(run, 600));
  });

  test("with no attraction there is a gas, which is still, mixed and evenly spread", () => {
    for (const {motion, mixing, clustering} of where([...first, ...later], (a, b) => a === 0 && b === 0)) {
      expect(motion).toBeLessThan(1);
      expect(mixing).toBeGreaterThan(0.9);
      expect(clustering).toBeLessThan(1);
    }
  });

  test("two attractions make droplets that hold both species", () => {
    for (const {mixing, clustering} of where([...first, ...later], (a, b) => a > 0 && b > 0)) {
      expect(clustering).toBeGreaterThan(4);
      expect(mixing).toBeGreaterThan(0.9);
    }
  });

  test("two repulsions part the species into layers, without clumping them", () => {
    for (const {mixing, clustering} of where([...first, ...later], (a, b) => a < 0 && b < 0)) {
      expect(mixing).toBeLessThan(0.1);
      expect(clustering).toBeLessThan(2);
    }
  });

  test("opposite signs keep moving, and all else runs down", () => {
    const isStrongChase = (a, b) => a * b < 0 && Math.min(Math.abs(a), Math.abs(b)) > 0.5;
    for (const {motion} of where([...first, ...later], isStrongChase)) expect(motion).toBeGreaterThan(50);
    const motions = (test) => where(later, test).map(({motion}) => motion);
    expect(Math.max(...motions((a, b) => a * b >= 0))).toBeLessThan(5);
    expect(Math.min(...motions((a, b) => a * b < 0))).toBeGreaterThan(5);
    const fastest = later.reduce((most, cell) => (cell.motion > most.motion ? cell : most));
    expect(Math.abs(fastest.aToB - fastest.bToA)).toBeGreaterThan(1.4);
  });

  test("a little attraction to their own kind breaks the layers into droplets of one colour", async () => {
    for (const {mixing, clustering} of where(cellsOf((await atlasOf(0.1)).read()), (a, b) => a < 0 && b < 0)) {
      expect(clustering).toBeGreaterThan(3);
      expect(mixing).toBeLessThan(0.1);
    }
  });
});

describe("the search", () => {
  let results;
  beforeAll(async () => void (results = await resultOf(survey(randomMatrices(4, {count: 200, seed: 1})))));

  test("motion and clustering are won by tight lumps, and mixing by a gas", () => {
    for (const measure of ["motion", "clustering"]) expect(ranked(results, measure)[0].clustering).toBeGreaterThan(10);
    for (const {clustering} of ranked(results, "mixing").slice(0, 3)) expect(clustering).toBeCloseTo(1, 0);
    const byMixing = ranked(results, "mixing");
    expect(byMixing.find(({clustering}) => clustering > 4).score).toBeGreaterThan(0.9 * byMixing[0].score);
  });

  test("from another start, the best twelve lose about a third of their swimmers", async () => {
    const best = ranked(results, "swimmers").slice(0, 12);
    const life = await createLife(smallWorld([0], 300));
    const again = [];
    for (const {attraction} of best) {
      const scene = startScene(smallWorld(attraction, 300).params, {count: 300, seed: 2});
      again.push((await settledCharacter(life, scene)).swimmers);
    }
    expect(1 - sum(again) / sum(best.map(({score}) => score))).toBeCloseTo(1 / 3, 1);
  });

  test("the best matrix has a mutant that beats it", async () => {
    const [best] = ranked(results, "swimmers");
    const mutants = await resultOf(survey(mutantsOf(best.attraction, {count: 60, seed: 1})));
    expect(mutants[0].swimmers).toBe(best.score);
    expect(ranked(mutants, "swimmers")[0].score).toBeGreaterThan(best.score);
  });
});
