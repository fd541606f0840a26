// A cell's figure is made anew at each run and has no id, so its camera and its player stay out of the page's address.
import type {Codec} from "../../kit/parameters/codecs.js";
import {Parameter, Parameters} from "../../kit/parameters/parameters.js";

class UnlinkedParameter<Value> extends Parameter<Value> {
  private readonly watchers: (() => void)[] = [];

  override set(value: Value): void {
    this.value = value;
    for (const watcher of this.watchers) watcher();
  }

  override watch(watcher: () => void): void {
    this.watchers.push(watcher);
    watcher();
  }
}

export class UnlinkedParameters extends Parameters {
  override restoring = false;

  override declare<Value>(name: string, initial: Value, codec: Codec<Value>): Parameter<Value> {
    return new UnlinkedParameter(this, name, initial, codec);
  }
}
