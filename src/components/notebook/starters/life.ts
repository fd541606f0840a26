import {rulesCodec} from "../../subjects/life/codecs.js";
import {PRESETS} from "../../models/life/presets.js";
import {speciesOf} from "../../models/life/rules.js";
import {type Starter, code, prose} from "../starter.js";

export const life: Starter = {
  title: "Your own force law",
  cells(chapter) {
    const preset = chapter.choice("creatures.preset", "worms", Object.keys(PRESETS)) as keyof typeof PRESETS;
    const rules = chapter.get("sandbox.rules", PRESETS[preset].rules, rulesCodec);
    const species = speciesOf(rules);
    const rows = (matrix: number[]): number[][] =>
      Array.from({length: species}, (_, row) => matrix.slice(row * species, (row + 1) * species));
    const radii = (matrix: number[]): number | number[][] => (new Set(matrix).size === 1 ? matrix[0] : rows(matrix));
    const size = chapter.number("sandbox.size", 1000, {min: 1, max: 1_000_000});
    return [
      prose`A force law says how hard one particle is pulled toward another. Below zero it is pushed away. This one rounds off the book's peak. Do the creatures survive a softer core, or none?`,
      code`
        function force(distance, attraction, rMin, rMax) {
          if (distance < rMin) return distance / rMin - 1;
          return attraction * Math.sin((Math.PI * (distance - rMin)) / (rMax - rMin)) ** 2;
        }`,
      code`
        animate(async function* () {
          const life = await createLife(startScene(params, {count, seed}), {force});
          while (true) {
            yield particlePicture(await life.read(), params);
            await life.step();
          }
        })`,
      code`
        const curves = Object.entries({Yours: force, "The book's": pull})
          .flatMap(([law, f]) => d3.range(1, 100).map((Distance) => ({law, Distance, Pull: f(Distance, 1, 30, 100)})));
        display(Plot.line(curves, {x: "Distance", y: "Pull", stroke: "law"})
          .plot({width, height: 200, y: {grid: true}, color: {legend: true}}));`,
      code`
        const count = ${chapter.count("creatures.count worlds.count sandbox.count", 1500, [1, 5000])};
        const seed = ${chapter.seed("worlds.seed sandbox.seed")};
        const params = lifeParams({
          attraction: ${rows(rules.attraction)},
          rMin: ${radii(rules.rMin)},
          rMax: ${radii(rules.rMax)},
          width: ${Math.round(size * chapter.number("sandbox.shape", 1.8, {min: 0.2, max: 5}))},
          height: ${size},
          forceScale: ${Math.round(1000 * chapter.number("sandbox.force", 1, {min: 0, max: 5}))},
          friction: ${chapter.number("worlds.friction sandbox.friction", 25, {min: 0, max: 100})},
          dt: ${chapter.number("sandbox.dt", 16, {min: 0.5, max: 100}) / 1000},
          boundary: ${chapter.choice("sandbox.edges", "wrap", ["wrap", "bounce"])},
          restitution: ${chapter.number("sandbox.restitution", 0.5, {min: 0, max: 1})}
        });`
    ];
  }
};
