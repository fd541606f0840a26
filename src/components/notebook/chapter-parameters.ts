// The parameters that a reader brings from a chapter. They come in its link, so anyone may have edited them.
import {MAX_SEED} from "../kit/parameters/choices.js";
import {type Codec, choiceCodec, listCodec, numberCodec} from "../kit/parameters/codecs.js";
import {messageOf} from "../kit/errors.js";
import {type Limits, formatCount} from "../models/input.js";
import {DAB_LIMITS, checkPainting} from "../models/wind/landscapes.js";

/** Each method takes `keys` such as "rivals.count scale.count", and of those uses the one that was changed last. */
export class ChapterParameters {
  readonly notices: string[] = [];

  constructor(private readonly values: ReadonlyMap<string, string>) {}

  get<Value>(keys: string, fallback: Value, codec: Pick<Codec<Value>, "decode">): Value {
    const [key, text] = [...this.values].findLast(([key]) => keys.split(" ").includes(key)) ?? [];
    try {
      return key === undefined ? fallback : codec.decode(text!, key);
    } catch (error) {
      this.notices.push(`This could not be brought from the chapter: ${messageOf(error)}.`);
      return fallback;
    }
  }

  number(keys: string, fallback: number, limits: Limits): number {
    return this.get(keys, fallback, numberCodec(limits));
  }

  /** Clamps a count, because a chapter's figures have workers and can take more than a cell can. */
  count(keys: string, fallback: number, [min, max]: [number, number]): number {
    const count = this.number(keys, fallback, {min: 0, whole: true});
    const clamped = Math.min(Math.max(count, min), max);
    if (clamped !== count)
      this.notices.push(`Your ${formatCount(count)} is ${formatCount(clamped)} here, to suit this notebook.`);
    return clamped;
  }

  choice(keys: string, fallback: string, choices: readonly string[]): string {
    return this.get(keys, fallback, choiceCodec(choices));
  }

  seed(keys: string, fallback = 1): number {
    return this.number(keys, fallback, {min: 0, max: MAX_SEED, whole: true});
  }

  dabs(keys: string): number[] {
    const list = listCodec(DAB_LIMITS, () => true, "");
    return this.get(keys, [], {decode: (text, key) => checkPainting(key, list.decode(text, key))});
  }
}
