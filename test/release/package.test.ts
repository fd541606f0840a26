// The command, the library and the manual's examples, as someone who has installed the tarball meets them.
import {spawn} from "node:child_process";
import {once} from "node:events";
import {cpSync, existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync} from "node:fs";
import {get} from "node:http";
import {resolve} from "node:path";
import {build as viteBuild, createServer} from "vite";
import {describe, expect, onTestFinished, test} from "vitest";
import {filesIn} from "../../tools/site/files.js";
import {STILL, open} from "../browser/reader.js";
import {env, fencesIn, host, installedCellwork, manifest, write} from "./installed.js";

const {folder: home, at, run, command, cellwork} = installedCellwork();

test("installing it brings in nothing that only a site needs", () => {
  const tools = ["@observablehq/framework", "typescript", "esbuild", "vega-datasets"];
  expect(tools.filter((name) => existsSync(at("node_modules", name)))).toEqual([]);
});

describe("the command", () => {
  test("gives its version, and help that names the chapters", async () => {
    expect((await cellwork("--version")).stdout).toBe(`${manifest.version}\n`);
    expect((await cellwork("--help")).stdout).toMatch(/cellwork serve[^]*cellwork build[^]*cellwork new/);
    expect((await cellwork("new", "--help")).stdout).toMatch(/points, triangles/);
  });

  test.each([
    ["publish", /no command "publish"/],
    ["serve --prot 1", /no option --prot/],
    ["serve --port", /--port needs a value/],
    ["serve --port 70000", /--port is "70000"/],
    ["build", /Name the folder/],
    ["build package.json", /is a file/],
    ["build package.json/site", /Could not write/],
    ["new mine --title My course", /"course" was not expected/],
    ["new mine --chapters points,wnid", /no chapter "wnid". Choose from points, /],
    ["new mine --chapters=", /--chapters is empty/],
    ["upgrade", /"\." is not a course/],
    ["check", /no contents.json here/]
  ])("refuses `%s`, and writes nothing", async (args, cause) => {
    const before = readdirSync(home);
    await expect(cellwork(...args.split(" "))).rejects.toMatchObject({code: 1, stderr: expect.stringMatching(cause)});
    expect(readdirSync(home)).toEqual(before);
  });

  test.each(["build", "new"])("%s leaves alone a folder that holds someone's files", async (name) => {
    mkdirSync(at("thesis"), {recursive: true});
    writeFileSync(at("thesis/index.html"), "years of work");
    for (const path of ["thesis", "typo/../thesis"])
      await expect(cellwork(name, path)).rejects.toThrow(/already holds files, such as index.html/);
    expect(filesIn(at("thesis"))).toEqual(["index.html"]);
    expect(readFileSync(at("thesis/index.html"), "utf8")).toBe("years of work");
  });

  test("builds the whole site into a fresh clone behind a link, with the files that hosts read", async () => {
    mkdirSync(at("site/.git"), {recursive: true});
    symlinkSync(at("site"), at("link"), "junction");
    await cellwork("build", "link");
    expect(filesIn(at("site"))).toEqual(filesIn("dist"));
    expect(readFileSync(at("site/_headers"), "utf8")).toMatch(/^\/\*\n {2}Cross-Origin-Opener-Policy: same-origin\n/);
    expect(existsSync(at("site/.nojekyll"))).toBe(true);
  });

  test("serves the book on loopback with threads, and nothing beside it", async () => {
    const server = spawn(command, ["serve", "--port", "0"], {cwd: home, env});
    onTestFinished(() => server.kill());
    const [site, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
    const {page, figure} = await open(".", {site, ...STILL});
    await figure("tissue");
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

    for (const path of ["/../package.json", "/%2e%2e/package.json", "/..%2fpackage.json", "/%", "/%00"]) {
      const [response] = await once(get({host: "127.0.0.1", port, path}), "response");
      expect([path, response.resume().statusCode]).toEqual([path, 404]);
    }
    await expect(cellwork("serve", "--port", port)).rejects.toThrow(`Port ${port} is in use`);
  });
});

describe("the library", () => {
  const entries = ["mesh", "relax", "map", "wind", "life", "ecs", "formats"];
  const PROGRAM = `${entries.map((name) => `import * as ${name} from "cellwork/${name}";`).join("\n")}

const bounds: mesh.Bounds = [0, 0, 2, 1];
const {points} = await formats.readPoints(new TextEncoder().encode("x,y\\n0.5,0.5\\n1.5,0.5"), "two.csv");
const area: number = mesh.dualMesh(points, {bounds}).area(0);
// @ts-expect-error There is no such centre, and the types know it.
void (() => mesh.dualMesh(points, {bounds, center: "middle"}));
const world = await life.createLife(JSON.parse(${JSON.stringify(JSON.stringify(sampleScene()))}), {engine: "simd"});
await world.step();
world.dispose();
console.log(area, world.engine, [${entries}].filter((entry) => "InputError" in entry).length);
`;
  const OUTPUT = `1 simd ${entries.length}`;

  function sampleScene() {
    const {params, positions, velocities, kinds} = JSON.parse(readFileSync("test/cases/life/one-cell-wide.json"));
    return {params, positions, velocities, kinds};
  }

  async function compile(compilerOptions, program = PROGRAM) {
    const strict = {strict: true, skipLibCheck: false, target: "es2022", types: []};
    writeFileSync(at("main.ts"), program);
    writeFileSync(
      at("tsconfig.json"),
      JSON.stringify({files: ["main.ts"], compilerOptions: {...strict, ...compilerOptions}})
    );
    const {stdout} = await run(process.execPath, [resolve("node_modules/typescript/bin/tsc")]).catch((error) => error);
    expect(stdout).toBe("");
  }

  test("imports with its types in Node", async () => {
    await compile({module: "nodenext"});
    expect((await run(process.execPath, ["main.js"])).stdout).toBe(`${OUTPUT}\n`);
  });

  test("declares the kit and every chapter with types that need no other package", async () => {
    const chapters = readdirSync("lib/figures").map((name) => `figures/${name}`);
    const imports = ["kit", "draw", "worker", ...chapters].map(
      (name, i) => `export * as entry${i} from "cellwork/${name}";`
    );
    const choice = `import {figure} from "cellwork/kit";
const {value} = figure("a").choice("b", {label: "B", options: {centroid: "Centroid", 600: "Many"}});
export const typed: "centroid" | "600" = value;
// @ts-expect-error The default must be one of the options.
figure("a").choice("b", {label: "B", options: {centroid: "Centroid"}, value: "middle"});`;
    await compile({module: "nodenext", noEmit: true}, [...imports, choice].join("\n"));
  });

  test("imports with its types in a Vite app", async () => {
    await compile({module: "esnext", moduleResolution: "bundler", noEmit: true});
    writeFileSync(at("index.html"), `<link rel="icon" href="data:,"><script type="module" src="/main.ts"></script>`);
    await viteBuild({root: home, base: "./", configFile: false, logLevel: "error"});
    const printed = [];
    const prepare = (page) => page.on("console", (entry) => printed.push(entry.text()));
    await open(".", {site: await host(at("dist")), prepare});
    await expect.poll(() => printed).toEqual([OUTPUT]);
  });
});

describe("the manual", () => {
  const examples = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`)
  ]
    .flatMap((file) => fencesIn(readFileSync(file, "utf8"), "js").map((code) => [file, code]))
    .filter(([, code]) => code.startsWith("import ") && code.includes('from "cellwork/'));

  test("has examples", () => expect(examples.length).toBeGreaterThan(8));

  test.each(examples)("runs its example in %s", async (_, code) => {
    cpSync("test/samples/slope-lzw.tif", at("hill.tif"));
    writeFileSync(at("wells.csv"), "x,y\n1,2\n3,4");
    writeFileSync(at("example.js"), code);
    const {stdout, stderr} = await run(process.execPath, ["example.js"]);
    const promised = /console\.log.*; \/\/ (.*)/.exec(code)?.[1] ?? "";
    expect([stderr, stdout]).toEqual(["", expect.stringContaining(promised)]);
    expect(stdout).not.toMatch(/NaN|undefined/);
  });
});

describe("the manual's Vite app", () => {
  const root = at("app");
  const options = {root, base: "./", configFile: false, logLevel: "error"};
  // A second figure takes a chapter's ready-made job, and keeps its state in a Map.
  const CHAPTER = `import {dualPictures, generateSites} from "cellwork/draw";
import {jobs} from "cellwork/figures/duals";
import {figure} from "cellwork/kit";

const element = document.body.appendChild(Object.assign(document.createElement("figure"), {id: "duals"}));
const duals = figure({element, store: new Map([["count", "77"]])});
const count = duals.range("count", {label: "Sites", min: 3, max: 100, value: 10});
const sites = generateSites("poisson", {count: count.value, seed: 1});
for await (const meshes of duals.work("meshes", jobs.survey(sites, ["centroid"]))) duals.draw(dualPictures(meshes, {sites}));`;

  function writeApp() {
    const manual = readFileSync("docs/apps.md", "utf8");
    const [model, worker, main] = fencesIn(manual, "ts");
    const page = `${fencesIn(manual, "html")[0]}<script type="module" src="/chapter.ts"></script>`;
    const files = {"index.html": page, "model.ts": model, "worker.ts": worker, "main.ts": main, "chapter.ts": CHAPTER};
    for (const [name, text] of Object.entries(files)) write(at("app", name), text);
  }

  async function expectFiguresAt(site) {
    const {page, figure} = await open(".", {site});
    const lloyd = await figure("lloyd");
    await lloyd.root.getByText("After 40 steps").waitFor();
    await lloyd.type("Sites, as a number", 321);
    await expect.poll(() => lloyd.root.locator("canvas").getAttribute("aria-label")).toMatch(/\b321 sites/);
    expect((await lloyd.surface().boundingBox()).height).toBeGreaterThan(300);
    expect(await (await figure("duals")).root.locator("canvas").getAttribute("aria-label")).toMatch(/\b77 sites/);
    expect(page.workers()).toHaveLength(2);
    expect(new URL(page.url()).hash).toBe("");
    await page.goto("about:blank");
  }

  test("has the right types, and runs its figures in workers once it is built", async () => {
    writeApp();
    const compilerOptions = {
      strict: true,
      module: "preserve",
      target: "es2022",
      noEmit: true,
      noUncheckedSideEffectImports: false
    };
    write(at("app/tsconfig.json"), JSON.stringify({compilerOptions}));
    const checked = await run(process.execPath, [resolve("node_modules/typescript/bin/tsc")], root).catch(
      (error) => error
    );
    expect(checked.stdout).toBe("");
    await viteBuild(options);
    await expectFiguresAt(await host(at("app/dist")));
  });

  test("runs them in Vite's own server too", async () => {
    writeApp();
    const server = await (
      await createServer({...options, base: "/", server: {host: "127.0.0.1", port: 0, fs: {allow: [home]}}})
    ).listen();
    onTestFinished(() => server.close());
    const [site] = server.resolvedUrls.local;
    // As the manual says, Vite reloads the first visit. A worker that was loading at that moment may report a failure.
    const first = await open(".", {site});
    await first.page.getByText("After 40 steps").waitFor();
    await first.page.locator("#duals[data-state=ready]").waitFor();
    await first.page.goto("about:blank");
    await first.takeProblems();
    await expectFiguresAt(site);
  });
});
