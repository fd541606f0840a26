import {type Starter, code, prose} from "../starter.js";

const METHODS = ["lloyd", "overrelaxed", "lbfgs", "odt"];

export const relaxation: Starter = {
  title: "An experiment with error bars",
  cells(chapter) {
    const method = chapter.choice("grains.method sandbox.method", "overrelaxed", METHODS);
    return [
      prose`How fast do the cells' areas even out? One run could be luck, so \`sweep\` measures every combination with several seeds. Then make it measure \`meanOf(roundness)\` instead.`,
      code`
        const count = ${chapter.count("lloyd.count race.count grains.count stall.count crowd.count sandbox.count", 300, [30, 20_000])};
        const seeds = d3.range(10).map((i) => ${chapter.seed("lloyd.seed race.seed grains.seed stall.seed crowd.seed sandbox.seed")} + i);
        const bounds = [0, 0, 1000, 1000];

        function measure({method, steps, seed}) {
          const run = relaxation(scatterPoints(count, {bounds, seed}), {bounds, method});
          for (let step = 0; step < steps; step++) run.step();
          const {areas, roundness} = measureQuality(dualMesh(run.points, {bounds}));
          return {spread: spreadOf(areas)};
        }`,
      code`
        const steps = [0, 1, 2, 4, 8, 16, 32, 64];
        const rows = view(sweep({method: ${[...new Set(["lloyd", method])]}, steps}, measure, {seeds}));`,
      code`
        // The mean, moved by so many standard errors.
        const off = (errors) => (all) => d3.mean(all) + (errors * d3.deviation(all)) / Math.sqrt(all.length);
        const channels = {x: "steps", y: "spread", stroke: "method"};
        display(Plot.plot({
          width,
          height: 300,
          x: {type: "symlog", label: "Steps", ticks: steps},
          y: {label: "Spread of areas (%)", percent: true, zero: true, grid: true},
          color: {legend: true, range: [cssColor("site"), cssColor("corner")]},
          marks: [
            Plot.line(rows, Plot.groupX({y: "mean"}, channels)),
            Plot.ruleX(rows, Plot.groupX({y1: off(-2), y2: off(2)}, {...channels, marker: "tick"}))
          ]
        }));`,
      prose`Each bar reaches two standard errors either side of the mean. Where two bars overlap, run more seeds before you name a winner.`,
      code`Inputs.table(rows, {rows: 6, select: false})`
    ];
  }
};
