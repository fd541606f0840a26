import {modelNames} from "../../subjects/wind/marks.js";
import {type Starter, code, prose} from "../starter.js";

const MODELS = Object.keys(modelNames);
const LANDSCAPES = ["hill", "ridge", "pass", "island", "flat"];

export const wind: Starter = {
  title: "How tall should the turbine be?",
  cells: (chapter) => [
    prose`The power in the wind goes as the cube of its speed. The chart compares a mast at the windiest place with one over flat land. Where does the hill help most?`,
    code`
      const from = view(Inputs.range([0, 360], {label: "From (°)", step: 1, value: ${chapter.number("tracers.from brush.from sandbox.from", 270, {min: 0, max: 360})}}));
      const speed = view(Inputs.range([0, 40], {label: "Speed (m/s)", step: 0.5, value: ${chapter.number("tracers.speed sandbox.speed", 10, {min: 0, max: 40})}}));`,
    code`
      const land = landscape(${chapter.choice("tracers.terrain sandbox.terrain", "pass", LANDSCAPES)}, {summit: ${chapter.number("tracers.summit sandbox.summit", 150, {min: 0, max: 600})}});
      const terrain = painted(land, ${chapter.dabs("brush.dabs sandbox.dabs")});
      const roughness = ${chapter.number("sandbox.roughness", 0.03, {min: 0.001, max: 1})};
      const field = solveWind(terrain, {model: ${chapter.choice("sandbox.first sandbox.second", "boundaryLayer", MODELS)}, speed, from, roughness});
      const map = windMap(field, {bounds: terrainBounds(terrain), aboveGround: 25});`,
    code`
      animate(function* () {
        for (let step = 0; ; step++) yield windPicture(map, {terrain, step});
      })`,
    code`
      const [x, y] = cellCenter(map, d3.maxIndex(map.east, (east, cell) => Math.hypot(east, map.north[cell])));
      const readings = [5, 10, 20, 40, 80, 160].flatMap((height) => [
        {height, mast: "The windiest place", wind: Math.hypot(...field.at(x, y, height))},
        {height, mast: "Flat land", wind: (speed * Math.log(height / roughness)) / Math.log(10 / roughness)}
      ]);
      // Air weighs about 1.2 kg a cubic metre.
      const power = ({wind}) => 0.5 * 1.2 * wind ** 3;
      display(Plot.line(readings, {x: power, y: "height", stroke: "mast", marker: true}).plot({
        width,
        height: 280,
        x: {label: "Power (W/m²)", zero: true},
        y: {label: "Height (m)", zero: true},
        color: {legend: true}
      }));`
  ]
};
