// Shows the results of a search: the best worlds running, the spread of all the scores, and a table to download.
import {type Chart, histogramChart} from "../../../draw/charts.js";
import type {Look} from "../../../draw/palette.js";
import {type Picture, cached} from "../../../draw/picture.js";
import {counted, rounded} from "../../../draw/numbers.js";
import type {Download} from "../../../kit/downloads.js";
import {displayMode, isPhone} from "../../../kit/screen.js";
import {TRAITS} from "../../../models/life/character.js";
import type {Point} from "../../../models/plane.js";
import {csvDownload} from "../../../subjects/csv.js";
import {pairName} from "../../../subjects/life/limits.js";
import {MEASURES, type MeasureKey, type Ranked, describeCharacter} from "./measures.js";
import {Tiles} from "./tiles.js";
import type {Entry, GalleryFrame} from "./worlds.js";

/** The number of worlds that a search shows at once. */
export const SHOWN_AT_ONCE = 12;
/** The gap beside each tile, and the room for its label above it, in units of a tile. */
const GAP = 0.05;
const LABEL = 0.2;

/** A frame keeps the layout that it was drawn in, so a press finds its world even if the window has since changed. */
function layoutOf(frame: GalleryFrame): {tiles: Tiles; columns: number} {
  return cached(frame, "layout", () => {
    const isSlide = displayMode().magnification !== undefined;
    const columns = isPhone() ? 3 : isSlide ? 4 : 6;
    const cornerOf = (index: number): Point => [
      (1 + GAP) * (index % columns),
      -(1 + LABEL) * (Math.floor(index / columns) + 1)
    ];
    return {tiles: new Tiles(frame, cornerOf), columns};
  });
}

/** Gives the attractions of the search's world at a place, if there is one. */
export function rankedMatrixAt(frame: GalleryFrame, [x, y]: Point): number[] | undefined {
  return frame.worlds[layoutOf(frame).tiles.pick(x, y)]?.entry.attraction;
}

/** Shows up to twelve worlds of a search, each under its rank and its score. For mutants, give their `parent`'s result. */
export function rankingPicture(frame: GalleryFrame, {look, parent}: {look?: Look; parent?: Ranked} = {}): Picture {
  const {tiles, columns} = layoutOf(frame);
  const entries = frame.worlds.map(({entry}) => entry);
  const labelOf = ({rank, score = 0, attraction}: Entry): string =>
    `${rank}. ${String(attraction) === String(parent?.attraction) ? "Parent" : "Score"} ${rounded(score)}`;
  const places = `${parent ? "Mutants in places" : "Places"} ${entries[0].rank} to ${entries.at(-1)!.rank}`;
  const note = parent ? `${places}. Their parent is in place ${parent.rank}, with ${rounded(parent.score)}` : places;
  return {
    title: "",
    summary: `${places} of the search, as small running worlds: ${entries.map(labelOf).join("; ")}.`,
    bounds: [-GAP, -(1 + LABEL) * (SHOWN_AT_ONCE / columns) - GAP, (1 + GAP) * columns, 0],
    look,
    pick: tiles.pick,
    describe(hover) {
      const world = frame.worlds[hover?.item ?? -1];
      return world ? `Now: ${describeCharacter(world.character)}` : note;
    },
    paint(pen, hover) {
      tiles.paintWorlds(pen);
      tiles.paintBorders(pen, hover);
      tiles.boxes.forEach(([left, , , top], index) =>
        pen.text(left, top, labelOf(entries[index]), {anchor: "start", dy: -10, halo: false})
      );
    }
  };
}

/** Charts how many of a search's matrices got each score. */
export function rankingChart(ranking: readonly Ranked[], measure: MeasureKey): Chart {
  const {name, unit} = MEASURES[measure];
  const scores = ranking.map(({score}) => score);
  const [best, median] = [scores[0], scores[Math.floor(scores.length / 2)]].map((score) =>
    Number(score.toPrecision(3))
  );
  return histogramChart([{name: counted(ranking.length, "matrix", "matrices"), values: scores}], {
    summary: `The ${name.toLowerCase()} of every matrix that was tried. The best has ${rounded(best)}, and the median ${rounded(median)}.`,
    label: `${name} (${unit})`,
    of: "Matrices",
    domain: [0, 1.01 * best || 1],
    bins: 12
  });
}

/** Offers the results of a search as a CSV table, best first. Each row has a matrix's measures, and then its entries. */
export function rankingDownload(ranking: readonly Ranked[]): Download {
  const pairs = ranking[0].attraction.map((_, pair, matrix) => pairName(pair, matrix));
  const columns = ["rank", ...TRAITS] as const;
  return csvDownload("Results", "results", [...columns, ...pairs], () =>
    ranking.map((result) => [...columns.map((name) => Number(result[name].toPrecision(5))), ...result.attraction])
  );
}
