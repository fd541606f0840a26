// The parameters that a reader brings from a chapter. They come in its link, so anyone may have edited them.
import {formatCount} from "../../draw/words.js";
import {MAX_SEED} from "../../kit/parameters/choices.js";
import {type Codec, choiceCodec, listCodec, numberCodec} from "../../kit/parameters/codecs.js";
import {messageOf} from "../../kit/errors.js";
import type {Limits} from "../../models/input.js";
import {DAB_LIMITS, checkPainting} from "../../models/wind/landscapes.js";

/** Each method takes `keys` such as "rivals.count scale.count", and of those uses the one that was changed last. */
export class Carried {
  readonly notices: string[] = [];

  constructor(private readonly values: ReadonlyMap<string, string>) {}

  take<Value>(keys: string, usual: Value, codec: Pick<Codec<Value>, "decode">): Value {
    const [key, text] = [...this.values].findLast(([key]) => keys.split(" ").includes(key)) ?? [];
    try {
      return key === undefined ? usual : codec.decode(text!, key);
    } catch (error) {
      this.notices.push(`This could not be brought from the chapter: ${messageOf(error)}.`);
      return usual;
    }
  }

  number(keys: string, usual: number, limits: Limits): number {
    return this.take(keys, usual, numberCodec(limits));
  }

  /** A chapter's figures have workers, and can take more than a cell can. */
  count(keys: string, usual: number, [least, most]: [number, number]): number {
    const count = this.number(keys, usual, {min: 0, whole: true});
    const held = Math.min(Math.max(count, least), most);
    if (held !== count)
      this.notices.push(`Your ${formatCount(count)} is ${formatCount(held)} here, to suit this notebook.`);
    return held;
  }

  choice(keys: string, usual: string, choices: readonly string[]): string {
    return this.take(keys, usual, choiceCodec(choices));
  }

  seed(keys: string, usual = 1): number {
    return this.number(keys, usual, {min: 0, max: MAX_SEED, whole: true});
  }

  dabs(keys: string): number[] {
    const list = listCodec(DAB_LIMITS, () => true, "");
    return this.take(keys, [], {decode: (text, key) => checkPainting(key, list.decode(text, key))});
  }
}
