import {SAMPLINGS} from "../../models/mesh/sampling/scatter.js";
import {type Starter, code, prose} from "../starter.js";

export const points: Starter = {
  title: "Your own way to scatter points",
  cells: (chapter) => [
    prose`This sampler throws a dart, and throws again if it lands too near an earlier one. Can you make its histogram as narrow as the book's?`,
    code`
      const count = view(Inputs.range([20, 3000], {label: "Points", step: 1, value: ${chapter.count("samplers.count spectrum.count sandbox.count", 500, [20, 3000])}}));
      const methods = ${SAMPLINGS};
      const method = view(Inputs.select(methods, {label: "The book's", value: ${chapter.choice("samplers.first samplers.second wave.method spectrum.first spectrum.second sandbox.method", "poisson", SAMPLINGS)}}));
      const seed = ${chapter.seed("samplers.seed darts.seed wave.seed spectrum.seed sandbox.seed")};`,
    code`
      const random = seededRandom(seed);
      const darts = [];
      for (let gap = 1000 / Math.sqrt(count); darts.length < count; gap *= 1 - 0.2 / count) {
        const [x, y] = [1000 * random(), 1000 * random()];
        if (darts.every(([u, v]) => (x - u) ** 2 + (y - v) ** 2 > gap ** 2)) darts.push([x, y]);
      }`,
    code`
      const bounds = [0, 0, 1000, 1000];
      const theirs = scatterPoints(count, {bounds, method, seed});
      const sets = Object.entries({Yours: darts.flat(), [method]: theirs});
      display(draw(sets.map(([title, points]) => pointPicture(points, {title, bounds}))));`,
    code`
      Plot.rectY(
        sets.flatMap(([name, points]) => Array.from(nearestDistances(points), (gap) => ({name, gap}))),
        Plot.binX({y: "count"}, {x: "gap", fy: "name", fill: cssColor("site")})
      ).plot({
        width,
        height: 260,
        marginRight: 90,
        x: {label: "Distance to the nearest neighbour", zero: true},
        y: {label: "Points"},
        fy: {label: null}
      })`
  ]
};
