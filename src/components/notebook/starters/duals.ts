import {SAMPLINGS} from "../../models/mesh/sampling/scatter.js";
import {type Starter, code, prose} from "../starter.js";

const RIVALS = ["circumcenter", "centroid", "incenter", "hybrid", "random", "median", "orthocenter"];

export const duals: Starter = {
  title: "Your own triangle centre",
  cells: (chapter) => [
    prose`A centre is a function from a triangle's three vertices to one point. This one averages them, each weighted by a power of the side that faces it. A power of 0 gives the centroid, and 1 the incenter. Is any other power better? Or write something else altogether.`,
    code`
      const power = view(Inputs.range([-2, 6], {label: "Power", step: 0.1, value: 0.5}));`,
    code`
      function myCenter(ax, ay, bx, by, cx, cy) {
        const a = Math.hypot(bx - cx, by - cy) ** power;
        const b = Math.hypot(cx - ax, cy - ay) ** power;
        const c = Math.hypot(ax - bx, ay - by) ** power;
        return [(a * ax + b * bx + c * cx) / (a + b + c), (a * ay + b * by + c * cy) / (a + b + c)];
      }`,
    code`draw(Object.entries(meshes).map(([title, mesh]) => meshPicture(mesh, {title})))`,
    code`scorecard(meshes)`,
    code`
      const count = ${chapter.count("morph.count rivals.count scale.count sandbox.count", 300, [3, 20_000])};
      const method = ${chapter.choice("morph.method troubles.method rivals.method scale.method", "uniform", SAMPLINGS)};
      const seed = ${chapter.seed("morph.seed troubles.seed rivals.seed scale.seed sandbox.seed")};
      const rival = ${chapter.choice("rivals.first rivals.second scale.first scale.second sandbox.second", "circumcenter", RIVALS)};
      const bounds = [0, 0, 1000, 1000];
      const points = scatterPoints(count, {bounds, method, seed});`,
    code`
      const meshes = {
        Yours: dualMesh(points, {bounds, center: myCenter}),
        [rival]: dualMesh(points, {bounds, center: rival})
      };`
  ]
};
