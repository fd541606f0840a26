// The pictures of `cellwork/draw`.
import {Store, component, tag} from "../../src/components/models/ecs/index.js";
import {standardScene} from "../../src/components/models/life/baseline.js";
import {dualMesh} from "../../src/components/models/mesh/index.js";
import {finish} from "../../src/components/models/progress.js";
import {windMap} from "../../src/components/models/wind/index.js";
import * as draw from "../../src/components/subjects/index.js";
import {survey} from "../../src/components/subjects/mesh/duals.js";
import {range} from "../support.js";
import {closeUp, inSmallPane, smallHill, testPictures} from "./snapshot.js";

const sites = draw.generateSites("uniform", {count: 14, seed: 3});
const {points, bounds} = sites;
const duals = () => finish(survey(sites, ["circumcenter", "centroid"]));
const painted = (title, paint) => ({title, summary: title, bounds, paint});
const swirl = windMap({at: (x, y) => [4 + y / 170, (x - 500) / 130, 0]}, {bounds, columns: 8, rows: 8});

function gamePictures() {
  const game = draw.createGame({riders: 2, mounts: 2, seed: 1});
  for (let frame = 0; frame < 10; frame++) game.runFrame();
  return draw.gamePictures(game);
}

testPictures("draw", {
  points: () => draw.pointPicture(points, {title: "Points", bounds, edges: [0, 1, 1, 2]}),
  mesh: () => draw.meshPicture(dualMesh(points, {bounds}), {title: "Mesh", fill: (site) => (site < 3 ? "teal" : null)}),
  dual: () => draw.dualPicture(duals()[1], {triangles: true}),
  faults: () => draw.dualPictures(duals(), {mark: "cornersOutside"})[0],
  field: () =>
    painted("A field and its legend", (pen) => {
      const shading = {low: 0, high: 5, colors: ["slow", "paper", "fast"]};
      draw.paintField(pen, Float32Array.from(range(6)), {bounds, columns: 3, rows: 2}, shading);
      draw.paintLegend(pen, shading, "m/s");
    }),
  relief: () => painted("Relief", (pen) => draw.paintRelief(pen, draw.reliefOf(smallHill()))),
  arrows: () => inSmallPane(painted("Arrows", (pen) => draw.paintArrows(pen, swirl, 7))),
  "wind-streamlines": () => closeUp(draw.windPicture(swirl, {terrain: smallHill(), marks: "streamlines"}), 6),
  "wind-tracers": () => closeUp(draw.windPicture(swirl, {step: 40}), 5),
  particles() {
    const scene = standardScene(30);
    return draw.particlePicture(scene, scene.params, {title: "Particles"});
  },
  store() {
    // A wide component leaves few empty places to draw in a chunk.
    const Samples = component(
      "Samples",
      range(100).map((field) => `at${field}`)
    );
    const [store, Chosen] = [new Store(), tag("Chosen")];
    for (const index of range(12)) {
      const entity = store.create();
      store.add(entity, Samples, {at0: index});
      if (index < 4) store.add(entity, Chosen);
    }
    return draw.storePicture(store, {title: "Store"});
  },
  "game-tree": () => gamePictures()[0],
  "game-field": () => gamePictures()[1]
});
