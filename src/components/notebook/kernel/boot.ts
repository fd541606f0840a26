// Where the kernel's script starts, in the sandbox and in each of its workers. Nothing here may need a document.
import {serveJobs} from "../../kit/work/serve.js";
import {onFrameOrTimeout} from "./frames.js";
import {library} from "./libraries.js";
import {type Loaders, type Module, fetchThrough, load, setLoaders, workerFor} from "./modules.js";

export function boot(loaders: Loaders): void {
  let stdlib: Module = {};
  setLoaders(loaders);
  const cellworkKernel = {
    workerFor,
    library,

    async start(port: MessagePort): Promise<void> {
      // The reactive runtime saves `requestAnimationFrame` as it loads, so ours takes that name for the moment.
      const {requestAnimationFrame} = window;
      Object.assign(window, {requestAnimationFrame: onFrameOrTimeout});
      ({stdlib} = await import("./builtins.js"));
      Object.assign(window, {requestAnimationFrame});
      (await import("./main.js")).start(port);
    },

    async serve(key: string, port: MessagePort): Promise<void> {
      fetchThrough(port);
      serveJobs((await load(key)) as Module);
    },

    /** Stands in for one of Framework's own modules, or for one from the network. */
    builtIn(specifier: string): Module {
      if (specifier.endsWith("stdlib")) return stdlib;
      throw new Error(`${specifier} cannot be loaded in the sandbox`);
    }
  };
  Object.assign(globalThis, {cellworkKernel});
}
