import {CHART_LAYOUT, type Chart} from "../../draw/charts.js";
import {cssColor, speciesName} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {MAX_SPECIES} from "../../models/life/scene.js";
import {speciesPaints} from "../../subjects/life/particles.js";

const SIDE = 16;
const CHECKED = 10_000;

/** The remainder of index ÷ species, as a shader may work it out in 32-bit floats, and then cut to a whole number. */
export function floatRemainder(index: number, species: number): number {
  const quotient = Math.fround(index / species);
  const fraction = quotient - Math.floor(quotient);
  return Math.trunc(Math.fround(fraction * species));
}

/** Gives the share of the first 10,000 particles to which `remainder` gives the wrong species. */
export function shareWrong(species: number, remainder = floatRemainder): number {
  let wrong = 0;
  for (let index = 0; index < CHECKED; index++) if (remainder(index, species) !== index % species) wrong++;
  return wrong / CHECKED;
}

/**
 * Shows particles coloured by their species, worked out in whole numbers and by `remainder`. The length of a row is a
 * multiple of `species`, so each column should be of one colour.
 */
export function remainderPictures(species: number, remainder = floatRemainder): Picture[] {
  const columns = species * Math.floor(SIDE / species);
  const indices = [...Array(columns * SIDE).keys()];
  const placeOf = (index: number): [number, number] => [
    (SIDE - columns) / 2 + (index % columns) + 0.5,
    SIDE - Math.floor(index / columns) - 0.5
  ];
  const ways = {
    "Behaves as: whole numbers": (index: number) => index % species,
    "Drawn as: floats": (index: number) => remainder(index, species)
  };
  return Object.entries(ways).map(([title, kindOf]) => {
    const wrong = indices.filter((index) => kindOf(index) !== index % species);
    const note = `${wrong.length || "None"} of these ${indices.length} wrong`;
    return {
      title,
      bounds: [0, 0, SIDE, SIDE],
      summary: `${title}. Particles dealt into ${species} species. ${note}.`,
      pick: (x, y) =>
        indices.findIndex((index) => Math.max(Math.abs(placeOf(index)[0] - x), Math.abs(placeOf(index)[1] - y)) <= 0.5),
      describe: (hover) =>
        hover && hover.item >= 0 ? `Particle ${hover.item}: species ${speciesName(kindOf(hover.item))}` : note,
      paint(pen) {
        const {scale} = pen.viewport;
        pen.coloredDots(indices.flatMap(placeOf), indices.map(kindOf), speciesPaints(), 0.3 * scale);
        pen.dots(wrong.flatMap(placeOf), {stroke: "ink", width: 1.5, radius: 0.43 * scale});
      }
    };
  });
}

/** Charts {@link shareWrong} for each number of species, with the chosen one highlighted. */
export function remainderChart(chosen: number, remainder = floatRemainder): Chart {
  const bars = Array.from({length: MAX_SPECIES}, (_, i) => ({
    species: i + 1,
    wrong: 100 * shareWrong(i + 1, remainder)
  }));
  const safe = bars.filter(({wrong}) => wrong === 0);
  return (width, Plot) =>
    Plot.plot({
      ...CHART_LAYOUT,
      width,
      ariaLabel: `The share of particles in the wrong colour, for each number of species. It is zero for ${safe.map(({species}) => species).join(", ")}.`,
      x: {label: "Species", ticks: width < 400 ? [1, 2, 4, 6, 8, 10, 12, 14, 16] : undefined},
      y: {label: "In the wrong colour (%)", grid: true, ticks: 4, labelArrow: "none"},
      marks: [
        Plot.barY(bars, {
          x: "species",
          y: "wrong",
          fill: ({species}) => cssColor(species === chosen ? "fault" : "triangle")
        }),
        Plot.text(safe, {x: "species", y: "wrong", text: () => "0", dy: -8})
      ]
    });
}
