import {say} from "../../draw/language/say.js";
import {InputError, checkChoice} from "../../models/input.js";
import {messageOf} from "../errors.js";
import type {Status} from "../status.js";
import type {Codec} from "./codecs.js";
import type {StateStore} from "./store.js";
import {UndoHistory} from "./undo.js";

/** Changing a "setting" is a step that can be undone. A "view" only looks around. The player undoes a "run" as a whole. */
type Role = "setting" | "view" | "run";

/** One value of a figure. It is kept in the figure's store whenever it differs from its default. */
export class Parameter<Value> {
  /** The present value. */
  value: Value;
  /** @internal Why the value in the link was refused, if it was. */
  linkError?: string;
  private readonly listeners: (() => void)[] = [];

  /** @internal */
  constructor(
    private readonly owner: Parameters,
    private readonly name: string,
    /** The default value. */
    readonly initial: Value,
    /** How the value is written in a link, and checked when it is read. */
    readonly codec: Codec<Value>,
    /** @internal */
    readonly role: Role
  ) {
    this.value = this.read();
  }

  /** Changes the value, as the reader would. Undo takes it back. */
  set(value: Value): void {
    const {owner} = this;
    owner.restoring = owner.history.isReverting;
    if (this.role === "setting" && this.differs(value)) owner.history.record(this);
    this.write(value);
  }

  /** Sets the value that `read` gives. If that throws, the value stays and the figure shows the reason. */
  setIfValid(read: () => Value): void {
    try {
      this.set(read());
    } catch (error) {
      this.owner.status.reply(`parameter ${this.name}`, [`${messageOf(error)}.`]);
    }
  }

  /** @internal Changes the value as a later result of the last edit, so that one Undo takes back both. */
  adjust(value: Value): void {
    this.owner.history.amend(this);
    this.write(value);
  }

  /** @internal Changes the value without recording a step for Undo. */
  write(value: Value): void {
    this.setLinkError();
    const text = this.codec.encode(value);
    this.owner.store.set(this.name, text === this.codec.encode(this.initial) ? undefined : text);
    this.change(value);
  }

  /** @internal */
  snapshot(): Value {
    return this.value;
  }

  /** @internal */
  revert(value: Value): void {
    this.write(value);
  }

  /** Calls the listener now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** @internal */
  restore(): void {
    const value = this.read();
    if (this.role !== "run" && this.differs(value)) this.owner.history.record(this);
    this.change(value);
  }

  private differs(value: Value): boolean {
    return this.codec.encode(value) !== this.codec.encode(this.value);
  }

  private change(value: Value): void {
    if (!this.differs(value)) return;
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  private read(): Value {
    const text = this.owner.store.get(this.name);
    this.setLinkError();
    try {
      return text === undefined ? this.initial : this.codec.decode(text, `${this.owner.id}.${this.name}`);
    } catch (error) {
      this.setLinkError(say("badLinkValue", {problem: messageOf(error)}));
      return this.initial;
    }
  }

  /** With no text, it clears the error. */
  private setLinkError(text?: string): void {
    this.linkError = text;
    this.owner.status.notify(`parameter ${this.name}`, text ? [text] : []);
  }
}

/** A figure's parameters. Use it to make a control of your own; `range`, `choice` and the like declare theirs here. */
export class Parameters {
  /** True from the opening of a link, or an Undo, until the reader changes something. Changes in that time are not new. */
  restoring = true;
  /** @internal */
  readonly history = new UndoHistory();
  private readonly declared = new Map<string, Parameter<unknown>>();
  private readonly afterRestore: (() => void)[] = [];

  /** @internal */
  constructor(
    /** The figure's id. */
    readonly id: string,
    /** Where the values are kept. */
    readonly store: StateStore,
    /** @internal */
    readonly status: Pick<Status, "notify" | "reply">,
    signal: AbortSignal
  ) {
    store.onReplace?.(() => this.restore(), signal);
    this.history.addEventListener("step", () => (this.restoring ||= this.history.isReverting));
  }

  /**
   * Declares a parameter, whose type is that of its codec. Declaring a name again replaces it.
   *
   * ```js
   * const turns = myFigure.parameters.declare("turns", 3, numberCodec({min: 1, whole: true}));
   * ```
   */
  declare<Value>(name: string, initial: NoInfer<Value>, codec: Codec<Value>): Parameter<Value> {
    return this.declareAs("setting", name, initial, codec);
  }

  /** @internal */
  declareAs<Value>(role: Role, name: string, initial: NoInfer<Value>, codec: Codec<Value>): Parameter<Value> {
    codec.decode(codec.encode(initial), `the default of ${name}`);
    const parameter = new Parameter(this, name, initial, codec, role);
    this.declared.set(name, parameter);
    if (role === "view") {
      this.history.addView(parameter);
      parameter.watch(() => this.history.changed());
    }
    this.history.changed();
    return parameter;
  }

  /** @internal The parameters that have been declared so far. */
  all(): Parameter<unknown>[] {
    return [...this.declared.values()];
  }

  /** @internal The parameter that was declared with this name, if there is one. */
  find(name: string): Parameter<unknown> | undefined {
    return this.declared.get(name);
  }

  /** The parameter that was declared with this name. */
  get(name: string): Parameter<unknown> {
    return this.declared.get(checkChoice("the parameter", name, [...this.declared.keys()]))!;
  }

  /** The same, for a parameter that must have been declared as a number. */
  getNumber(name: string): Parameter<number> {
    const parameter = this.get(name);
    if (typeof parameter.initial !== "number") throw new InputError(`the parameter ${name} is not a number`);
    return parameter as Parameter<number>;
  }

  /** Calls the listener when the whole state is replaced, as by a link, once every parameter has its new value. */
  onRestore(listener: () => void): void {
    this.afterRestore.push(listener);
  }

  /** @internal Runs an action, and then puts back every parameter that it set. Undo records neither. */
  preservingValues(action: () => void): void {
    const before = this.all().map((parameter) => [parameter, parameter.value] as const);
    this.history.isReverting = true;
    try {
      action();
    } finally {
      for (const [parameter, value] of before) if (parameter.value !== value) parameter.set(value);
      this.history.isReverting = false;
    }
  }

  private restore(): void {
    this.restoring = true;
    this.history.endStep();
    for (const parameter of this.declared.values()) parameter.restore();
    for (const listener of this.afterRestore) listener();
    this.history.endStep();
  }
}
