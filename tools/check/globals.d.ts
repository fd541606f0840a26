// The names that Framework gives to every cell, for the type checker. A page may declare any of them again.
/* eslint-disable @typescript-eslint/no-explicit-any, @typescript-eslint/consistent-type-imports */

/** What other cells see of a name: a promise is awaited, and a generator stands for its latest value. */
type CellValue<Declared> = 0 extends 1 & Declared ? any : Latest<Awaited<Declared>>;
type Latest<Value> =
  Value extends Generator<infer Item>
    ? Awaited<Item>
    : Value extends AsyncIterable<infer Item> & {next: unknown}
      ? Item
      : Value;

declare function view<Value>(input: Element & {value: Value}): AsyncGenerator<0 extends 1 & Value ? any : Value>;
declare function view(input: unknown): any;
declare function display<Value>(value: Value): Value;
declare function resize(render: (width: number, height: number) => unknown): HTMLElement;
declare function visibility<Value>(value?: Value): Promise<Value>;
declare function FileAttachment(name: string): {
  name: string;
  href: string;
  text(): Promise<string>;
  arrayBuffer(): Promise<ArrayBuffer>;
  blob(): Promise<Blob>;
  [method: string]: any;
};

declare const d3: typeof import("d3");
declare const Plot: typeof import("@observablehq/plot");
declare const width: number;
declare const now: number;
declare const dark: boolean;
declare const invalidation: Promise<void>;

// These have no types, or have some that are stricter than cells need.
declare const Generators: any, Inputs: any, Mutable: any, htl: any, html: any, svg: any, tex: any;
