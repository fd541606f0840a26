import {existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync} from "node:fs";
import {join, resolve} from "node:path";

/** A folder that holds only these is as good as empty: a fresh clone, or one that a file manager has looked into. */
const IGNORED = [".git", ".DS_Store", "Thumbs.db"];

const entriesOf = (folder: string): string[] => readdirSync(folder).filter((name) => !IGNORED.includes(name));

/** Lets `fill` write into a new or empty folder. If that fails, the folder is left as it was found. */
export function fillFolder(named: string, fill: (folder: string) => void): void {
  // The checks must see the folder that will be written, even if its path has ".." or a link in it.
  const folder = existsSync(resolve(named)) ? realpathSync(resolve(named)) : resolve(named);
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Error(`"${named}" is a file. Name a new or empty folder.`);
    const [first] = entriesOf(folder);
    if (first) throw new Error(`"${named}" already holds files, such as ${first}. Name a new or empty folder.`);
  }
  let created: string | undefined;
  try {
    created = mkdirSync(folder, {recursive: true});
    fill(folder);
  } catch (cause) {
    const written = created ? [created] : existsSync(folder) ? entriesOf(folder).map((name) => join(folder, name)) : [];
    for (const path of written) rmSync(path, {recursive: true, force: true});
    throw new Error(`Could not write to "${named}": ${(cause as Error).message}`, {cause});
  }
}
