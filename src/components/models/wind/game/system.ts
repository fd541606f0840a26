import {checkChoice, checkNumber, checkObject, inFunction} from "../../input.js";
import {warnOfUnknownOptions} from "../../options.js";
import type {Bounds} from "../../plane.js";
import {type Wind, windVector} from "../compass.js";
import type {WindField} from "../field.js";
import {MAP_CELLS, type WindMap, type WindTexture, checkWindMap, resampled, textureOf, windMap} from "../wind-map.js";

/** While a game is being played, its map is copied once in this many ticks. */
const UPDATE_INTERVAL = 512;

/** Options for a `WindSystem`. */
interface SystemOptions {
  /** The area that the map covers, in metres. */
  bounds: Bounds;
  /** The wind that the map holds everywhere until the first update. */
  constantWind: Wind;
  /** The ticks between updates during play; by default 512. */
  interval?: number;
}

/**
 * Holds a game's wind as Cities: Skylines II does: a map of 64 by 64 cells that the other systems read, and a texture
 * of it for the graphics card. The map is copied from a wind field at intervals.
 *
 * ```js
 * const system = new WindSystem({bounds: [0, 0, 1000, 1000], constantWind: {speed: 5, from: 270}});
 * system.update({at: (x, y) => [y / 100, 0, 0]}, 512);
 * const [east, north] = sampleMap(system.map, 500, 500); // 5, 0
 * ```
 */
export class WindSystem {
  /** The current map. It is replaced when it changes and never written to, so it is safe to keep. */
  map: WindMap;
  /** How many times the field has been copied, and how many textures have been made. */
  readonly counts = {copies: 0, textures: 0};
  private readonly interval: number;
  private cachedTexture: WindTexture | null = null;

  /** Starts with the constant wind in every cell. */
  constructor(options: SystemOptions) {
    warnOfUnknownOptions("WindSystem", options, ["bounds", "constantWind", "interval"]);
    [this.interval, this.map] = inFunction("WindSystem", () => {
      const {
        bounds,
        constantWind,
        interval = UPDATE_INTERVAL
      } = checkObject("options", options, "{bounds, constantWind}");
      const {speed, from} = checkObject("constantWind", constantWind, "{speed, from}");
      const [east, north] = windVector({speed: checkNumber("speed", speed, {min: 0}), from: checkNumber("from", from)});
      checkNumber("interval", interval, {min: 1, whole: true});
      return [interval, windMap({at: () => [east, north, 0]}, {bounds})] as const;
    });
  }

  /**
   * Copies the field into the map if that is due: on every `interval`th tick in the "play" phase, which is the default,
   * and on every tick in the "editor" phase. Pass null while there is no field yet.
   */
  update(field: Pick<WindField, "at"> | null, tick: number, phase: "play" | "editor" = "play"): void {
    const interval = checkChoice("phase", phase, ["play", "editor"]) === "play" ? this.interval : 1;
    if (checkNumber("tick", tick, {min: 0, whole: true}) % interval !== 0 || !field) return;
    this.counts.copies++;
    this.replace(windMap(field, {bounds: this.map.bounds}));
  }

  /** Replaces the map with a saved one of any size, which is resampled to 64 by 64 cells. */
  load(map: WindMap): void {
    const {bounds} = checkWindMap(map);
    this.replace(resampled({...map, bounds: [...bounds]}, MAP_CELLS, MAP_CELLS));
  }

  /**
   * Returns the map as a texture. It is the same object until the map changes, so a renderer can tell when to upload
   * it.
   */
  texture(): WindTexture {
    if (!this.cachedTexture) this.counts.textures++;
    return (this.cachedTexture ??= textureOf(this.map));
  }

  private replace(map: WindMap): void {
    const isSame = (part: "bounds" | "east" | "north"): boolean =>
      map[part].every((value: number, index: number) => value === this.map[part][index]);
    if (isSame("bounds") && isSame("east") && isSame("north")) return;
    this.map = map;
    this.cachedTexture = null;
  }
}
