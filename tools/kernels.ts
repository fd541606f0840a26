// Turns each kernel into a module beside it that holds it as text: name.as (AssemblyScript) into name.wasm.ts, and
// name.wgsl into name.wgsl.ts. That is the one form that Node, Framework and bundlers can all import.
// An .as file in a folder named `parts` is only compiled into the kernels that import it.
import {existsSync, readFileSync, readdirSync, statSync, writeFileSync} from "node:fs";
import {basename, dirname, join, relative, sep} from "node:path";

const ROOT = "src/components";
const VECTOR = join(import.meta.dirname, "vector.as");
const OPTIONS = {optimizeLevel: 3, runtime: "stub", enable: ["simd"], importMemory: true, noAssert: true};
const SHARED = {enable: ["simd", "threads"], sharedMemory: true, maximumMemory: 65_536};

const files = readdirSync(ROOT, {recursive: true, encoding: "utf8"}).map((file) => join(ROOT, file));
const assembly = files.filter((file) => file.endsWith(".as"));

async function generate(target: string, sources: string[], make: () => Promise<string> | string): Promise<void> {
  const newest = Math.max(...[...sources, VECTOR, import.meta.filename].map((file) => statSync(file).mtimeMs));
  if (existsSync(target) && statSync(target).mtimeMs > newest) return;
  writeFileSync(target, `// Generated from ${basename(sources[0])}.\n${await make()}\n`);
}

async function compile(entry: string, parts: string[]): Promise<string> {
  const {libraryFiles, main} = await import("assemblyscript/asc");
  libraryFiles.vector = readFileSync(VECTOR, "utf8");
  // The compiler insists that its sources end in .ts.
  const nameOf = (file: string): string => relative(dirname(entry), file).replaceAll(sep, "/").replace(/as$/, "ts");
  const texts = new Map([entry, ...parts].map((file) => [nameOf(file), readFileSync(file, "utf8")]));
  const options = {...OPTIONS, ...(texts.get(nameOf(entry))!.includes("atomic.") && SHARED)};
  const flags = Object.entries(options).flatMap(([name, value]) => [
    `--${name}`,
    ...(value === true ? [] : [`${value}`])
  ]);
  let binary: Uint8Array | string = "";
  const {error, stderr} = await main([nameOf(entry), "--outFile", "binary", ...flags], {
    readFile: (name) => texts.get(name) ?? null,
    writeFile: (_, contents) => void (binary = contents),
    listFiles: () => []
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  return `export const base64: string = "${Buffer.from(binary).toString("base64")}";`;
}

for (const entry of assembly.filter((file) => basename(dirname(file)) !== "parts")) {
  const parts = assembly.filter((file) => dirname(file) === join(dirname(entry), "parts"));
  await generate(entry.replace(/as$/, "wasm.ts"), [entry, ...parts], () => compile(entry, parts));
}
for (const shader of files.filter((file) => file.endsWith(".wgsl"))) {
  const text = (): string => `export const wgsl: string = ${JSON.stringify(readFileSync(shader, "utf8"))};`;
  await generate(`${shader}.ts`, [shader], text);
}
