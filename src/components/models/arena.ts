interface ArrayType<Items> {
  new (buffer: ArrayBuffer, offset: number, length: number): Items;
  new (length: number): Items;
  BYTES_PER_ELEMENT: number;
}

const PAGE = 65_536;
const ALIGNMENT = 16;

/** Allocates typed arrays in the memory of a WebAssembly kernel, which addresses each by its `byteOffset`. */
export class Arena {
  private used = ALIGNMENT;

  /** With no memory, the arrays are ordinary ones. */
  constructor(private readonly memory?: WebAssembly.Memory) {}

  array<Items>(Type: ArrayType<Items>, length: number): Items {
    if (!this.memory) return new Type(length);
    const offset = this.used;
    this.used += ALIGNMENT * Math.ceil((length * Type.BYTES_PER_ELEMENT) / ALIGNMENT);
    return new Type(this.memory.buffer, offset, length);
  }
}

const modules = new Map<string, WebAssembly.Module>();

export interface StartedKernel<Exports> {
  kernel: Exports;
  arena: Arena;
  /** A worker needs these two to run the same kernel on the same memory. */
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

/**
 * Starts a kernel with an arena of `bytes` bytes. Returns null if SIMD is missing, the page's content security policy
 * forbids WebAssembly, or memory is short. `imports` are the functions that it may call.
 */
export function startKernel<Exports>(
  base64: string,
  bytes: number,
  {shared = false, imports = {}} = {}
): StartedKernel<Exports> | null {
  try {
    if (!modules.has(base64)) {
      modules.set(base64, new WebAssembly.Module(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))));
    }
    const module = modules.get(base64)!;
    const pages = Math.ceil(bytes / PAGE) + 1;
    const memory = new WebAssembly.Memory({initial: pages, maximum: pages, shared});
    const {exports} = new WebAssembly.Instance(module, {env: {memory}, ...imports});
    return {kernel: exports as Exports, arena: new Arena(memory), module, memory};
  } catch {
    return null;
  }
}
