// Cellwork as its users meet it: packed, and installed in an empty folder outside the checkout.
import {execFile} from "node:child_process";
import {mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {dirname, join, resolve} from "node:path";
import {promisify} from "node:util";
import {afterAll, beforeAll, expect, onTestFinished} from "vitest";
import {hostSite} from "../../tools/static-host.js";

export const MINUTES = 60_000;
export const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Under npm, the checkout's tools are on the path and its settings are in the environment. A user has neither.
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|NODE_ENV)$/.test(name))
  ),
  PATH: process.env.PATH.replaceAll(resolve("node_modules/.bin"), "."),
  npm_config_prefer_offline: "true"
};

/** A folder that lasts as long as the test file. Its name has a space, as a user's may. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "cellwork ")));
  afterAll(() => rmSync(folder, {recursive: true, force: true}), 2 * MINUTES);
  const run = (file, args, cwd = folder) => promisify(execFile)(file, args, {cwd, env, maxBuffer: 2 ** 28});
  return {folder, run, at: (...path) => join(folder, ...path)};
}

export function installedCellwork() {
  const {folder, run, at} = scratchFolder();
  beforeAll(async () => {
    // The build has just made what the scripts would.
    await run("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], process.cwd());
    writeFileSync(at("package.json"), JSON.stringify({type: "module"}));
    await run("npm", ["install", "--no-audit", `./cellwork-${manifest.version}.tgz`]);
  }, 5 * MINUTES);
  const command = at("node_modules/.bin/cellwork");
  return {folder, run, at, command, cellwork: (...args) => run(command, args)};
}

export function write(path, text) {
  mkdirSync(dirname(path), {recursive: true});
  writeFileSync(path, text);
}

export function edit(path, before, after) {
  const text = readFileSync(path, "utf8");
  expect(text).toMatch(before);
  writeFileSync(path, text.replace(before, after));
}

export async function host(folder) {
  const {address, close} = await hostSite({folder, base: "/a/b/"});
  onTestFinished(close);
  return address;
}

/** The fences of one language in some Markdown, not counting those inside another. */
export function fencesIn(markdown, language) {
  const fences = [...markdown.matchAll(/^(`{3,4})(\w+)\n([^]*?)^\1$/gm)];
  return fences.filter(([, , info]) => info === language).map(([, , , text]) => text);
}
