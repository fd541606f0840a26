import {modelNames} from "../../subjects/wind/marks.js";
import {type Starter, code, prose} from "../starter.js";

export const island: Starter = {
  title: "Where does the rain fall?",
  cells: (chapter) => [
    prose`Each dot in the chart is a cell of land, placed by how far it lies downwind. Turn the wind. Is the wettest place at the summit, or before it?`,
    code`
      const from = view(Inputs.range([0, 360], {label: "From (°)", step: 1, value: ${chapter.number("world.from rain.from shadow.from dataflow.from sandbox.from", 270, {min: 0, max: 360})}}));
      const speed = view(Inputs.range([0, 25], {label: "Speed (m/s)", step: 0.5, value: ${chapter.number("world.speed rain.speed sandbox.speed", 8, {min: 0, max: 25})}}));`,
    code`
      const island = generateIsland({
        from,
        speed,
        model: ${chapter.choice("shadow.model sandbox.model", "boundaryLayer", Object.keys(modelNames))},
        seed: ${chapter.seed("sandbox.seed", 6)},
        cells: ${chapter.count("dataflow.cells sandbox.cells", 6000, [1000, 20_000])},
        land: ${chapter.number("dataflow.land sandbox.land", 40, {min: 0, max: 100}) / 100},
        dabs: ${chapter.dabs("world.dabs rain.dabs dataflow.dabs sandbox.dabs")}
      });
      display(draw(mapPicture(island, {layer: "biomes"})));`,
    code`
      const {mesh: {points}, heights, rain} = island;
      const [east, north] = [-Math.sin((from * Math.PI) / 180), -Math.cos((from * Math.PI) / 180)];
      const downwind = (site) => ((points[2 * site] - 5120) * east + (points[2 * site + 1] - 5120) * north) / 1000;
      const land = d3.range(heights.length).filter((site) => heights[site] > 0);
      display(Plot.dot(land, {x: downwind, y: (site) => rain[site], fill: (site) => heights[site], r: 2}).plot({
        width,
        height: 300,
        marginLeft: 50,
        x: {label: "Downwind of the middle (km)"},
        y: {label: "Rain (mm a year)", grid: true},
        color: {label: "Height (m)", legend: true, scheme: "cividis"}
      }));`
  ]
};
