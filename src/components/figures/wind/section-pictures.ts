// Side views of the wind over the hemisphere, the ripples and the ridge.
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {formatFixed, percent} from "../../draw/numbers.js";
import {SHELTER} from "../../models/wind/boundary/shelter.js";
import {sectionPicture} from "../../subjects/wind/section-picture.js";
import type {HemisphereWind, HemisphereWinds} from "./hemisphere.js";
import type {RidgeWind} from "./ridges.js";
import {HEMISPHERE_BOX, hemisphereHeight} from "./scenarios.js";

/** Shows the wind over the hemisphere with stepped ground, with cut cells, and as it exactly is. */
export function hemispherePictures({cellSize, stepped, cut, exact}: HemisphereWinds): Picture[] {
  const edges = Array.from(
    {length: HEMISPHERE_BOX / cellSize + 1},
    (_, index) => index * cellSize - HEMISPHERE_BOX / 2
  );
  const paintGrid = (pen: Pen): void => {
    const half = HEMISPHERE_BOX / 2;
    const lines = edges.flatMap((edge) => [edge, 0, edge, half, -half, Math.abs(edge), half, Math.abs(edge)]);
    pen.segments(lines, {stroke: "ink", opacity: 0.1});
  };
  const paintSteps = (pen: Pen): void => {
    const stairs = edges.flatMap((edge) => {
      const step = cellSize * Math.round(hemisphereHeight(edge + cellSize / 2, cellSize / 2) / cellSize);
      return [edge, step, edge + cellSize, step];
    });
    pen.polygon(stairs, {fill: "fault", opacity: 0.3});
    pen.line(stairs, {stroke: "fault", width: 2});
    paintGrid(pen);
  };
  const describe = ({crest, error}: HemisphereWind): string =>
    `Crest ${formatFixed(crest, 2)}×; RMS error ${percent(error)}`;
  return [
    sectionPicture("Staircase", stepped.section, describe(stepped), {paintOver: paintSteps}),
    sectionPicture("Cut cells", cut.section, describe(cut), {paintOver: paintGrid}),
    sectionPicture("Exact", exact.section, `Crest ${formatFixed(exact.crest, 2)}×`)
  ];
}

/** Shows the two winds that the job `ripples` gives. */
export function ripplePictures(winds: RidgeWind[]): Picture[] {
  return ["Uniform wind", "Slower near the ground"].map((title, pane) =>
    sectionPicture(title, winds[pane].section, `10 m above a crest: ${formatFixed(winds[pane].crest, 2)} times as fast`)
  );
}

/** Shows the two winds that the job `wake` gives, with the edge of the sheltered region as a dashed line. */
export function wakePictures(winds: RidgeWind[]): Picture[] {
  const [plain, sheltered] = winds;
  const describe = ({crest, lee}: RidgeWind): string =>
    `At 10 m: ${formatFixed(crest, 2)}× on top, down to ${formatFixed(lee, 2)}× behind`;
  const {ground, exaggeration} = sheltered.section;
  const fall = exaggeration * Math.tan((SHELTER.angle * Math.PI) / 180) * (ground[2] - ground[0]);
  // From each point of the ground to the next, the edge falls by that much, unless the ground is higher.
  const shadow = [...ground];
  for (let y = 3; y < shadow.length; y += 2) shadow[y] = Math.max(ground[y], shadow[y - 2] - fall);
  return [
    sectionPicture("Linear theory", plain.section, describe(plain)),
    sectionPicture("With shelter", sheltered.section, describe(sheltered), {
      paintOver: (pen) => pen.line(shadow, {stroke: "ink", width: 1.5, dashed: true})
    })
  ];
}
