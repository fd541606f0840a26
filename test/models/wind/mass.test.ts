import {expect, test} from "vitest";
import {hemisphere} from "../../../src/components/figures/wind/hemisphere.js";
import {finish} from "../../../src/components/models/progress.js";
import {levelsOf} from "../../../src/components/models/wind/box.js";
import {solveWind} from "../../../src/components/models/wind/index.js";
import {landscape} from "../../../src/components/models/wind/landscapes.js";
import {assemblePoisson} from "../../../src/components/models/wind/mass/assemble.js";
import {slopingGround} from "../../../src/components/models/wind/mass/ground.js";
import {multigridSolver} from "../../../src/components/models/wind/mass/multigrid.js";
import {sorSolver} from "../../../src/components/models/wind/mass/sor.js";
import {problemOf} from "../../../src/components/models/wind/options.js";
import {heightAt, squareTerrain} from "../../../src/components/models/wind/terrain.js";
import {range, sum} from "../../support.js";
import {expectVector} from "./land.js";

const island = landscape("island", {summit: 250});
const WIND = {model: "massConsistent", speed: 10, from: 240};

test("over a hemisphere the wind is potential flow, and a staircase is far worse", () => {
  const {cut, stepped, exact} = finish(hemisphere(64));
  expect(exact.crest).toBe(1.5);
  expect(cut.error).toBeLessThan(0.015);
  expect(cut.crest).toBeCloseTo(1.5, 1);
  expect(cut.iterations).toBeLessThanOrEqual(12);
  expect(stepped.error).toBeGreaterThan(3 * cut.error);
});

test("as much air leaves a box on the hillside as enters it, which is not so of the inflow alone", () => {
  const [x0, y0, side, lid, pieces] = [1100, 1300, 700, 400, 40];
  const middles = range(pieces).map((piece) => (piece + 0.5) / pieces);
  const netAndGross = (at) => {
    const through = (x, y, axis) => {
      const depth = lid - heightAt(island, x, y);
      // Squaring crowds the samples near the ground, where the wind changes fastest.
      return (sum(middles.map((share) => 2 * share * at(x, y, depth * share ** 2)[axis])) * depth * side) / pieces ** 2;
    };
    const outflows = middles.flatMap((share) => {
      const [x, y] = [x0 + share * side, y0 + share * side];
      const upward = sum(
        middles.map((along) => at(x, y0 + along * side, lid - heightAt(island, x, y0 + along * side))[2])
      );
      return [
        through(x0 + side, y, 0),
        -through(x0, y, 0),
        through(x, y0 + side, 1),
        -through(x, y0, 1),
        upward * (side / pieces) ** 2
      ];
    });
    return Math.abs(sum(outflows)) / sum(outflows.filter((flow) => flow > 0));
  };
  expect(netAndGross(solveWind(island, WIND).at)).toBeLessThan(0.005);
  expect(netAndGross(solveWind(landscape("flat", {summit: 0}), WIND).at)).toBeGreaterThan(0.2);
});

test("Gauss-Seidel, SOR and multigrid reach one potential, which balances every cell", () => {
  const {box, inflow} = problemOf(island, {...WIND, grid: [11, 11, 6]});
  const balance = assemblePoisson(slopingGround(island, box), box, inflow);
  const potentials = [sorSolver(balance, 1), sorSolver(balance, 1.6), multigridSolver(balance, 1)].map((solver) => {
    for (let count = 0; count < 2000 && solver.residual() > 1e-11; count++) solver.iterate();
    return solver.potential;
  });
  const drawn = balance.grid.array();
  balance.grid.applyLaplacian(potentials[2], drawn);
  expectVector(drawn, [...balance.divergence], 1e-9 * Math.hypot(...balance.divergence));
  for (const potential of potentials.slice(0, 2)) expectVector(potential, [...potentials[2]], 1e-4);
});

test.each([[[16, 16, 16]], [[96, 96, 16]], [[63, 37, 9]], [[128, 8, 16]], [[5, 200, 30]]])(
  "multigrid needs few iterations on a grid of %j",
  (grid) => {
    expect(solveWind(island, {...WIND, grid}).iterations).toBeLessThanOrEqual(14);
  }
);

test("a plane cuts faces exactly", () => {
  const ramp = squareTerrain(400, 40, (x, y) => (x + y) / 10);
  const ground = slopingGround(ramp, {bounds: [100, 100, 300, 300], columns: 2, rows: 2});
  const [levels, cut] = [Float64Array.of(20, 25, 30, 35, 50), new Float64Array(5)];
  ground.openings(0, 0, levels, cut);
  expectVector(cut, [0, 1 / 8, 1 / 2, 7 / 8, 1], 1e-6);
  ground.depths("west", 0, 0, levels, cut);
  expectVector(cut, [0, 1.25, 5, 10, 25], 1e-6);
});

test("each layer is thicker than the last by the stretch, and the lid is at the top", () => {
  const terrain = squareTerrain(100, 2, () => 40);
  const {box} = problemOf(terrain, {...WIND, grid: [2, 2, 3], top: 70, stretch: 2});
  expect([...levelsOf(box)]).toEqual([40, 50, 70, 110]);
});
