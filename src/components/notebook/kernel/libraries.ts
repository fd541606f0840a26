// The libraries that read GIS files are large, and few notebooks need them. So they are a script of their own, which the
// page hands over when the first of them is imported.

type Module = Record<string, unknown>;

let fetchScript: () => Promise<string>;
let libraries: Promise<Record<string, Module>> | undefined;

/** The sandbox gets the script from the page, and a worker gets it from the sandbox. */
export function fetchLibrariesWith(fetcher: () => Promise<string>): void {
  fetchScript = fetcher;
}

export const librariesScript = (): Promise<string> => fetchScript();

export async function library(name: string): Promise<Module> {
  libraries ??= fetchScript().then((script) => Function(`${script};return libraries`)());
  return (await libraries)[name];
}
