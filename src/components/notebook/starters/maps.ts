import {SAMPLINGS} from "../../models/mesh/sampling/scatter.js";
import {type Starter, code, prose} from "../starter.js";

const DUALS = ["centroid", "circumcenter", "incenter"];

export const maps: Starter = {
  title: "Your own biomes",
  cells: (chapter) => [
    prose`A biome is a rule from a cell's height, in metres, and its moisture, from 0 to 1. Bring on an ice age, or a drought.`,
    code`const snowLine = view(Inputs.range([0, 900], {label: "Snow line (m)", step: 10, value: 300}));`,
    code`
      function myBiome(height, moisture) {
        if (height > snowLine) return "snow";
        if (moisture > 0.5) return "forest";
        return moisture > 0.2 ? "grassland" : "desert";
      }`,
    code`
      const biomes = map.biomes.map((biome, site) =>
        biome === "sea" || biome === "lake" ? biome : myBiome(map.heights[site], map.moisture[site])
      );
      display(draw(mapPicture({...map, biomes}, {title: "Yours"}), mapPicture(map, {title: "The book's"})));`,
    code`
      const map = generateMap({
        seed: ${chapter.seed("atlas.seed coast.seed erosion.seed rivers.seed biomes.seed roads.seed noise.seed rivals.seed sandbox.seed", 6)},
        cells: ${chapter.count("atlas.cells scaffold.cells network.cells rivals.cells sandbox.cells", 4000, [100, 20_000])},
        land: ${chapter.number("coast.land sandbox.land", 40, {min: 0, max: 100}) / 100},
        erosion: ${chapter.number("erosion.erosion sandbox.erosion", 1, {min: 0, max: 4})},
        rain: ${chapter.number("rivers.rain biomes.rain sandbox.rain", 1000, {min: 0, max: 4000})},
        towns: ${chapter.count("roads.towns sandbox.towns", 8, [0, 20])},
        sampling: ${chapter.choice("scaffold.points rivals.points sandbox.points", "poisson", SAMPLINGS)},
        center: ${chapter.choice("sandbox.dual", "centroid", DUALS)}
      });`
  ]
};
