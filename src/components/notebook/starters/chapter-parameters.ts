// The parameters that a reader brings from a chapter. They come in its link, so anyone may have edited them.
import {say} from "../../draw/language/say.js";
import {MAX_SEED} from "../../kit/parameters/choices.js";
import {type Codec, choiceCodec, listCodec, numberCodec} from "../../kit/parameters/codecs.js";
import {messageOf} from "../../kit/errors.js";
import type {Limits} from "../../models/input.js";
import {clamp} from "../../models/plane.js";
import {DAB_LIMITS, checkPainting} from "../../models/wind/landscapes.js";

/**
 * Each method takes `keys` such as "rivals.count scale.count", and of those uses the one that was changed last. It
 * gives nothing if the link has none of them.
 */
export class ChapterParameters {
  readonly notices: string[] = [];

  constructor(private readonly values: ReadonlyMap<string, string>) {}

  get<Value>(keys: string, codec: Pick<Codec<Value>, "decode">): Value | undefined {
    const [key, text] = [...this.values].findLast(([key]) => keys.split(" ").includes(key)) ?? [];
    try {
      return key === undefined ? undefined : codec.decode(text!, key);
    } catch (error) {
      this.notices.push(say("notFromChapter", {cause: messageOf(error)}));
      return undefined;
    }
  }

  number(keys: string, limits: Limits): number | undefined {
    return this.get(keys, numberCodec(limits));
  }

  /** Clamps a count, because a chapter's figures have workers and can take more than a cell can. */
  count(keys: string, [min, max]: [number, number]): number | undefined {
    const count = this.number(keys, {min: 0, whole: true});
    if (count === undefined) return undefined;
    const clamped = clamp(count, min, max);
    if (clamped !== count) this.notices.push(say("countChanged", {given: count, used: clamped}));
    return clamped;
  }

  choice(keys: string, choices: readonly string[]): string | undefined {
    return this.get(keys, choiceCodec(choices));
  }

  seed(keys: string): number | undefined {
    return this.number(keys, {min: 0, max: MAX_SEED, whole: true});
  }

  dabs(keys: string): number[] | undefined {
    const list = listCodec(DAB_LIMITS, () => true, "");
    return this.get(keys, {decode: (text, key) => checkPainting(key, list.decode(text, key))});
  }
}
