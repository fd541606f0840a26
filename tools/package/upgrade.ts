// Moves a course to this Cellwork. Only a file that is still just as Cellwork gave it is ever replaced or removed.
import {existsSync, readFileSync, readdirSync, rmSync, rmdirSync} from "node:fs";
import {dirname, join} from "node:path";
import {FIRST_RELEASE, copiedCodeInUse} from "../first-release/copied-course.js";
import {ORIGIN, home, manifest} from "../home.js";
import {CONTENTS, readContents} from "../site/contents.js";
import {filesIn} from "../site/files.js";
import {type Origin, SCRIPTS, givenFiles, hashOf, originOf, writeInto} from "./course.js";
import {type CourseManifest, lockfileOf, packCellwork} from "./vendor.js";

const EXAMPLE = "src/example.md";

/** Returns an account of what it did. */
export function upgradeCourse(folder: string): string {
  const has = (path: string): boolean => existsSync(join(folder, path));
  const readJson = <Value>(path: string): Value => {
    try {
      return JSON.parse(readFileSync(join(folder, path), "utf8").trimStart()) as Value;
    } catch (error) {
      throw new Error(`${path} could not be read, so nothing was changed: ${(error as Error).message}`);
    }
  };
  const isCopy = !has(ORIGIN);
  if (!has(CONTENTS) || (isCopy && !has("tools/framework.ts")) || has("tools/package")) {
    throw new Error(`"${folder}" is not a course that "cellwork new" made. Go to one, or name its folder.`);
  }
  const origin = isCopy ? FIRST_RELEASE : readJson<Origin>(ORIGIN);
  const before = readJson<CourseManifest>("package.json");
  const locked = has("package-lock.json")
    ? readJson<{packages?: Record<string, CourseManifest>}>("package-lock.json")
    : {};

  const given = Object.keys(origin.files).filter(has);
  const untouched = new Set(given.filter((path) => hashOf(readFileSync(join(folder, path))) === origin.files[path]));
  const sources = filesIn(join(folder, "src"))
    .map((path) => `src/${path}`)
    .filter((path) => !path.startsWith("src/."));
  const teachers = [...new Set([...given, ...sources])].filter((path) => !untouched.has(path));
  const inUse = copiedCodeInUse(folder, teachers, untouched);

  const tarball = packCellwork();
  const chapters = readContents(home).pages.map(({path}) => path);
  const offered = givenFiles(chapters).set(tarball.path, tarball.bytes);
  const isReplaceable = (path: string): boolean => untouched.has(path) && !inUse.files.has(path);
  // The example and its model are replaced together or not at all. A page that the teacher has left out stays out.
  const example = [EXAMPLE, ...[...offered.keys()].filter((path) => path.startsWith("src/components/"))];
  const isWanted = (path: string): boolean =>
    example.includes(path)
      ? has(EXAMPLE) && example.filter(has).every(isReplaceable)
      : isReplaceable(path) || (!has(path) && !path.startsWith("src/") && !(path in origin.files));
  const files = new Map([...offered].filter(([path]) => isWanted(path)));
  const updated = [...files].filter(([path, bytes]) => !has(path) || hashOf(bytes) !== origin.files[path]);
  const removed = [...untouched].filter((path) => isReplaceable(path) && !offered.has(path));

  const {course, keptScripts} = manifestAfter(before, origin, `file:${tarball.path}`, inUse.packages);
  const kept = given.filter((path) => !files.has(path) && !removed.includes(path));
  const next = originOf(files);
  // What the teacher has deleted stays on the list, so that no later upgrade brings it back.
  const deleted = Object.keys(origin.files).filter((path) => !has(path) && offered.has(path) && !files.has(path));
  for (const path of [...kept, ...deleted]) next.files[path] = origin.files[path];
  const remaining = sources.filter((path) => !files.has(path) && !removed.includes(path));
  next.unchecked = isCopy ? remaining.filter((path) => /\.tsx?$/.test(path)) : origin.unchecked;

  for (const [path, bytes] of updated) writeInto(folder, path, bytes);
  writeInto(folder, "package.json", course);
  writeInto(folder, "package-lock.json", lockfileOf(course, tarball, locked.packages));
  writeInto(folder, ORIGIN, next);
  for (const path of removed) removeWithEmptyFolders(folder, path);
  // npm would keep an installed copy that has the same version number.
  rmSync(join(folder, "node_modules/cellwork"), {recursive: true, force: true});

  const unused = teachers.filter((path) => isCopy && inUse.isObsolete(path));
  const hasNewer = (path: string): boolean => offered.has(path) && hashOf(offered.get(path)!) !== origin.files[path];
  const outdated = kept.filter(hasNewer);
  return [
    `Moved the course from Cellwork ${origin.version} to ${manifest.version}.`,
    section("Updated or added", [...updated.map(([path]) => path), "package.json", "package-lock.json"]),
    section("Removed, since you had not changed them and the course no longer needs them", removed, 5),
    section(
      "Kept, since you wrote or changed them",
      teachers.filter((path) => !unused.includes(path))
    ),
    section(
      "Kept, since your work uses them",
      kept.filter((path) => untouched.has(path)),
      5
    ),
    section("Of the files that were kept, these have a newer version in node_modules/cellwork", outdated),
    section("Kept, but your changes to these no longer have any effect, since Cellwork now supplies them", unused),
    section("Kept your own scripts in package.json. Check that they still work", keptScripts),
    'Now run "npm install", and then "npm run check".'
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The teacher's own fields, scripts and packages stay, and so do the packages that their files import. */
function manifestAfter(
  before: CourseManifest,
  origin: Origin,
  cellwork: string,
  imported: Set<string>
): {course: CourseManifest; keptScripts: string[]} {
  const own = Object.entries(before.scripts ?? {}).filter(([name, script]) => script !== origin.scripts[name]);
  const inCellwork = [...Object.keys(manifest.dependencies), ...manifest.courseDependencies];
  const stays = (name: string): boolean =>
    !origin.dependencies.includes(name) || (imported.has(name) && !inCellwork.includes(name));
  const dependencies = Object.fromEntries(Object.entries(before.dependencies ?? {}).filter(([name]) => stays(name)));
  return {
    course: {
      ...before,
      description: /^A course made with Cellwork [\d.]+$/.test(String(before.description))
        ? undefined
        : before.description,
      scripts: {...SCRIPTS, ...Object.fromEntries(own)},
      dependencies: {...dependencies, cellwork}
    },
    keptScripts: own.map(([name]) => name)
  };
}

function removeWithEmptyFolders(folder: string, path: string): void {
  rmSync(join(folder, path));
  for (
    let parent = dirname(path);
    parent !== "." && readdirSync(join(folder, parent)).length === 0;
    parent = dirname(parent)
  ) {
    rmdirSync(join(folder, parent));
  }
}

function section(heading: string, items: string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
  return items.length > 0 ? [`${heading}:`, ...shown].join("\n  ") : "";
}
