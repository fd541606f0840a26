import {type Starter, code, prose} from "../starter.js";

export const lifeSpeed: Starter = {
  title: "When does the grid stop helping?",
  cells: (chapter) => [
    prose`A grid saves work only while most particles are out of reach. This times a step on your machine as the reach grows to half the world.`,
    code`
      const count = ${chapter.count("nine.count instancing.count race.count", 1000, [20, 4000])};
      const species = ${chapter.count("remainder.species", 5, [1, 16])};

      async function time({engine, reach, seed}) {
        const attraction = generateMatrix("random", species, seed);
        const params = lifeParams({attraction, rMin: 0.3 * reach, rMax: reach, width: 1000, height: 1000});
        const life = await createLife(startScene(params, {count, seed}), {engine});
        const start = performance.now();
        let steps = 0;
        for (; performance.now() - start < 30; steps++) await life.step();
        const milliseconds = (performance.now() - start) / steps;
        life.dispose();
        return {milliseconds};
      }`,
    code`
      const plan = {engine: ["allPairs", "grid", "simd"], reach: [30, 60, 125, 250, 500]};
      const rows = view(sweep(plan, time, {seeds: 3}));`,
    code`
      Plot.line(rows, Plot.groupX({y: "min"}, {x: "reach", y: "milliseconds", stroke: "engine", marker: true})).plot({
        width,
        height: 300,
        x: {type: "log", label: "Reach, in a world 1,000 wide"},
        y: {type: "log", label: "Best time for a step (ms)", grid: true, tickFormat: "~g"},
        color: {legend: true}
      })`
  ]
};
