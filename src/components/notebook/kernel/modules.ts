// The modules that cells can import. All are in the kernel's own script, and each starts only when it is first asked for.
import {expose, wrap} from "comlink";
import {InputError, quote} from "../../models/input.js";
import {fetchLibrariesWith, librariesScript} from "./libraries.js";

export type Module = Record<string, unknown>;
export type Loaders = Record<string, () => Promise<Module>>;

/** The build wraps the whole kernel in this function, so its text is the script for a worker. */
declare function makeKernel(): unknown;

/** The name by which compiled cells reach the kernel, to load modules and to restore the values of inputs. */
export const KERNEL = "__kernel";

let loaders: Loaders = {};
/** The modules that have been asked for so far. */
export const loaded = new Map<string, Module>();

export function setLoaders(all: Loaders): void {
  loaders = all;
}

/** Gives one name for all the ways in which Framework lets a page import a module. */
export function moduleKey(specifier: string): string {
  if (specifier.startsWith("npm:")) return specifier.replace(/^npm:|(?<=[^:])@[^/]*|\/\+esm$/g, "");
  return specifier.replace(/^(\.\.?\/)+/, "/");
}

/** Gives a module, or one of its exports. */
export async function load(specifier: string, name?: string): Promise<unknown> {
  const key = checkKey(specifier);
  const module = await loaders[key]();
  loaded.set(key, module);
  if (name === undefined) return module;
  if (name in module) return module[name];
  throw new InputError(`${quote(specifier)} does not export ${name}`);
}

function checkKey(specifier: string): string {
  const key = moduleKey(String(specifier));
  if (Object.hasOwn(loaders, key)) return key;
  const own = Object.keys(loaders).filter((name) => /^cellwork\/\w+$/.test(name));
  throw new InputError(
    `${quote(specifier)} cannot be imported here; use ${own.join(", ")}, cellwork/figures/CHAPTER, or what a figure of this site imports`
  );
}

const workerFactories = new Map<string, () => Worker>();

/**
 * A worker that runs the first text that it is sent. In a page with no origin, Chromium counts a worker as secure only
 * if it starts from a data address, and only a secure one can encode video or use WebGPU.
 */
const BOOTSTRAP = "data:text/javascript,onmessage=({data,ports})=>{onmessage=null;(0,eval)(data)(ports[0])}";

const readBlob = async (address: string): Promise<Blob> => (await fetch(address)).blob();

const SERVICES = {readBlob, librariesScript};

/**
 * A worker has an origin of its own, so it cannot fetch the sandbox's blob: addresses. It asks the sandbox to do so.
 */
export function fetchThrough(port: MessagePort): void {
  const [{fetch}, sandbox] = [globalThis, wrap<typeof SERVICES>(port)];
  fetchLibrariesWith(() => sandbox.librariesScript());
  globalThis.fetch = async (resource, options) =>
    String(resource).startsWith("blob:")
      ? new Response(await sandbox.readBlob(String(resource)))
      : fetch(resource, options);
}

/** Gives the function that starts a worker for a module's jobs. It is always the same one, so the worker is reused. */
export function workerFor(specifier: string): () => Worker {
  const start = (): Worker => {
    const script = `(port) => (${makeKernel})().serve(${JSON.stringify(checkKey(specifier))}, port)`;
    const worker = new Worker(BOOTSTRAP);
    const {port1, port2} = new MessageChannel();
    expose(SERVICES, port1);
    worker.postMessage(script, [port2]);
    return worker;
  };
  if (!workerFactories.has(specifier)) workerFactories.set(specifier, start);
  return workerFactories.get(specifier)!;
}

/**
 * The length of the kernel's script serves as its version: almost any change to it, or to a model in it, alters that.
 */
export function kernelVersion(): number {
  return String(makeKernel).length;
}
