import {checkChoice} from "../../models/input.js";
import {LINK_VERSION, pageLink} from "../../site/link.js";
import {type Status, messageOf} from "../status.js";
import type {Codec} from "./codecs.js";

/** One value of a figure, kept in the link whenever it differs from its default. */
export class Parameter<Value> {
  value: Value;
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly owner: Parameters,
    private readonly key: string,
    readonly initial: Value,
    readonly codec: Codec<Value>
  ) {
    this.value = this.fromLink();
  }

  /** A change that the reader made. */
  set(value: Value): void {
    this.owner.restoring = false;
    this.owner.status.notify(this.key, []);
    const text = this.codec.encode(value);
    pageLink().set(this.key, text === this.codec.encode(this.initial) ? undefined : text);
    this.change(value);
  }

  /** Takes what the reader typed, through `read`. If that throws, the value stays and the reason is shown. */
  setIfValid(read: () => Value): void {
    try {
      this.set(read());
    } catch (error) {
      this.owner.status.notify(this.key, [`${messageOf(error)}.`]);
    }
  }

  /** Calls the listener now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  restore(): void {
    this.change(this.fromLink());
  }

  private change(value: Value): void {
    if (this.codec.encode(value) === this.codec.encode(this.value)) return;
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  private fromLink(): Value {
    const text = pageLink().get(this.key);
    const {status} = this.owner;
    status.notify(this.key, []);
    try {
      return text === undefined ? this.initial : this.codec.decode(text, this.key);
    } catch (error) {
      status.notify(this.key, [`In the link, ${messageOf(error)}. The default is shown instead.`]);
      return this.initial;
    }
  }
}

/** A figure's share of the link. */
export class Parameters {
  /** True from the opening of a link until the reader changes something: what happens meanwhile is the link's doing. */
  restoring = true;
  private readonly declared = new Map<string, Parameter<unknown>>();
  private readonly afterRestore: (() => void)[] = [];

  constructor(
    readonly id: string,
    readonly status: Status,
    signal: AbortSignal
  ) {
    this.checkVersion();
    for (const type of ["navigate", `reset ${id}`]) pageLink().addEventListener(type, () => this.restore(), {signal});
  }

  /** Declaring a name again replaces it. */
  declare<Value>(name: string, initial: Value, codec: Codec<Value>): Parameter<Value> {
    codec.decode(codec.encode(initial), `the default of ${name}`);
    const parameter = new Parameter(this, `${this.id}.${name}`, initial, codec);
    this.declared.set(name, parameter);
    return parameter;
  }

  get(name: string): Parameter<unknown> {
    return this.declared.get(checkChoice("the parameter", name, [...this.declared.keys()]))!;
  }

  /** Calls the listener when another link is opened in the same page, once every parameter has its new value. */
  onRestore(listener: () => void): void {
    this.afterRestore.push(listener);
  }

  private restore(): void {
    this.restoring = true;
    this.checkVersion();
    for (const parameter of this.declared.values()) parameter.restore();
    for (const listener of this.afterRestore) listener();
  }

  private checkVersion(): void {
    const link = pageLink();
    const foreign = link.version !== String(LINK_VERSION) && link.valuesOf(this.id).size > 0;
    const notice =
      "This link comes from a newer version of the book, so the figure may differ from what its author saw.";
    this.status.notify("link", foreign ? [notice] : []);
  }
}
