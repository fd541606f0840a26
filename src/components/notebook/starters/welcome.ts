import {type Starter, code, prose} from "../starter.js";

export const welcome: Starter = {
  title: "A first notebook",
  cells: () => [
    prose`Move the slider, and every cell that uses \`count\` runs again. Then change \`"poisson"\` to \`"uniform"\`, and press Shift-Enter.`,
    code`const count = view(Inputs.range([10, 2000], {label: "Sites", step: 10, value: 200}));`,
    code`
      const bounds = [0, 0, 1000, 400];
      const points = scatterPoints(count, {bounds, method: "poisson", seed: 1});
      const mesh = dualMesh(points, {bounds});
      const areas = d3.range(count).map((site) => mesh.area(site));`,
    code`draw(meshPicture(mesh, {fill: (site) => (areas[site] > 1.2 * d3.mean(areas) ? "goldenrod" : null)}))`,
    prose`Prose can quote any value: the largest of these \${count} cells is \${(d3.max(areas) / d3.min(areas)).toFixed(1)} times the smallest.`
  ]
};
