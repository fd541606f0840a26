import {readdirSync, statSync} from "node:fs";
import {join, sep} from "node:path";

/** Every file under a folder, as a path from it with forward slashes, in a fixed order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, {recursive: true, encoding: "utf8"})
    .filter((path) => statSync(join(folder, path), {throwIfNoEntry: false})?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}
