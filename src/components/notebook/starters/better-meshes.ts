import {SAMPLINGS} from "../../models/mesh/sampling/scatter.js";
import {type Starter, code, prose} from "../starter.js";

export const betterMeshes: Starter = {
  title: "Your own weights",
  cells: (chapter) => [
    prose`A weight lets a site push its borders outward. These give more to sites whose cells are small. How even can you make the areas, and how many sites does that leave outside their cells?`,
    code`const gain = view(Inputs.range([0, 1], {label: "Gain", step: 0.01, value: 0.25}));`,
    code`
      const areas = d3.range(count).map((site) => voronoi.area(site));
      const usual = d3.mean(areas);
      const weights = areas.map((area) => gain * (usual - area));`,
    code`
      const meshes = {Voronoi: voronoi, Yours: dualMesh(points, {bounds, weights})};
      display(draw(Object.entries(meshes).map(([title, mesh]) => meshPicture(mesh, {title}))));
      display(scorecard(meshes));`,
    code`
      const count = ${chapter.count("graphs.count packing.count league.count heat.count convergence.count", 200, [3, 20_000])};
      const method = ${chapter.choice("hodge.method packing.method league.method", "uniform", SAMPLINGS)};
      const seed = ${chapter.seed("graphs.seed hodge.seed packing.seed league.seed heat.seed convergence.seed")};
      const bounds = [0, 0, 1000, 1000];
      const points = scatterPoints(count, {bounds, method, seed});
      const voronoi = dualMesh(points, {bounds});`
  ]
};
