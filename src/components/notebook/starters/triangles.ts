import {type Starter, code, prose} from "../starter.js";

export const triangles: Starter = {
  title: "How many neighbours has a cell?",
  cells: (chapter) => [
    prose`Euler's formula says that the average stays under six. Raise the count, and watch it climb. Then add \`periodic: true\` beside \`bounds\` in \`dualMesh\`.`,
    code`
      const count = view(Inputs.range([3, 5000], {label: "Sites", step: 1, transform: Math.log, value: ${chapter.count("bisectors.count insertion.count sweep.count", 60, [3, 5000])}}));
      const seed = ${chapter.seed("flips.seed insertion.seed sweep.seed")};`,
    code`
      const bounds = [0, 0, 1000, 500];
      const mesh = dualMesh(scatterPoints(count, {bounds, seed}), {bounds});
      const neighbours = d3.range(count).map((site) => [...mesh.neighbors(site)].length);`,
    code`draw(meshPicture(mesh, {triangles: true, corners: true}))`,
    prose`The average is \${d3.mean(neighbours).toFixed(3)}.`,
    code`
      Plot.barY(neighbours, Plot.groupX({y: "count"}, {fill: cssColor("site")}))
        .plot({width, height: 220, x: {label: "Neighbours"}, y: {label: "Cells"}})`
  ]
};
