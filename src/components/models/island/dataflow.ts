// A minimal reactive graph: a stage runs again only if one of the values that it reads has changed.

/** What happened to one input or stage in the latest pass. */
export interface Step {
  name: string;
  /** The inputs and stages whose values it was given. */
  reads: string[];
  /** Whether it ran, rather than being taken from the cache. */
  fresh: boolean;
  /** How long it took when it last ran. */
  milliseconds: number;
}

export class Dataflow {
  private readonly cache = new Map<string, {args: unknown[]; value: object; milliseconds: number}>();
  private readonly names = new WeakMap<object, string>();
  private steps: Step[] = [];

  /** `now` is a clock in milliseconds. Without one, every stage is reported to take no time. */
  constructor(private readonly now: () => number = () => 0) {}

  /** Returns the same object as last time if the value's contents are equal, so that its stages do not run again. */
  input<Value extends object>(name: string, value: Value): Value {
    return this.memoize(name, [JSON.stringify(value)], [], () => structuredClone(value));
  }

  /** `compute` must depend on nothing but its arguments, which are the values of inputs and other stages. */
  stage<Args extends object[], Value extends object>(
    name: string,
    compute: (...args: Args) => Value,
    ...args: Args
  ): Value {
    const reads = args.map((arg) => this.names.get(arg)!);
    return this.memoize(name, args, reads, () => compute(...args));
  }

  /** The steps since this was last called. */
  takeSteps(): Step[] {
    const {steps} = this;
    this.steps = [];
    return steps;
  }

  private memoize<Value extends object>(name: string, args: unknown[], reads: string[], compute: () => Value): Value {
    const fresh = !this.cache.get(name)?.args.every((arg, index) => arg === args[index]);
    if (fresh) {
      const start = this.now();
      const value = compute();
      this.cache.set(name, {args, value, milliseconds: this.now() - start});
      this.names.set(value, name);
    }
    const {value, milliseconds} = this.cache.get(name)!;
    this.steps.push({name, reads, fresh, milliseconds});
    return value as Value;
  }
}
