// The sandbox's matrices and colours, as they are written in a link.
import {type SceneColors, checkColors} from "../../formats/scene.js";
import {type Codec, listCodec} from "../../kit/parameters/codecs.js";
import type {Rules} from "../../models/life/rules.js";
import {MAX_SPECIES} from "../../models/life/scene.js";
import {LIMITS, checkRadii} from "./limits.js";

export const attractionCodec = listCodec(
  LIMITS.attraction,
  ({length}) => Number.isInteger(Math.sqrt(length)) && length >= 1 && length <= MAX_SPECIES ** 2,
  `a square matrix for 1 to ${MAX_SPECIES} species`
);

/** Three matrices with semicolons between. Radii that are all alike are written once. */
export const rulesCodec: Codec<Rules> = {
  encode: ({attraction, rMin, rMax}) =>
    [attraction, ...[rMin, rMax].map((radii) => (new Set(radii).size === 1 ? radii[0] : radii))].join(";"),
  decode(text, field) {
    const [first, ...rest] = text.split(";");
    const attraction = attractionCodec.decode(first, `attraction in ${field}`);
    const [rMin, rMax] = (["rMin", "rMax"] as const).map((name, i) => {
      const codec = listCodec(
        LIMITS[name],
        ({length}) => length === 1 || length === attraction.length,
        `1 or ${attraction.length} radii`
      );
      const radii = codec.decode(rest[i] ?? "", `${name} in ${field}`);
      return attraction.map((_, pair) => radii[pair] ?? radii[0]);
    });
    return checkRadii({attraction, rMin, rMax});
  }
};

/** Writes rrggbb for each species, or nothing where it has the book's colour. */
export const colorsCodec: Codec<SceneColors> = {
  encode: (colors) =>
    colors
      .map((color) => color?.slice(1) ?? "")
      .join()
      .replace(/,+$/, ""),
  decode: (text, field) =>
    checkColors(field, text === "" ? [] : text.split(",").map((color) => (color ? `#${color}` : null)))
};
