import {decode} from "fast-png";
import {unzipSync} from "fflate";
import {JSDOM} from "jsdom";
import {ALL_FORMATS, BufferSource, Input} from "mediabunny";
import {expect, test} from "vitest";
import {STILL, openFigure} from "../browser/reader.js";

const svgOf = (file) => new JSDOM(file, {contentType: "image/svg+xml"}).window.document;
const stateOf = (link) => Object.fromEntries(new URLSearchParams(link.split("?").at(-1)));

/** Lets a test keep jobs from starting, so that a download is surely asked for during a recomputation. */
function gateWorkers() {
  const {postMessage} = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    if (window.gated) window.gated.push(() => postMessage.apply(this, message));
    else postMessage.apply(this, message);
  };
  window.closeGateUntil = (label) => {
    window.gated = [];
    const open = ({target}) => {
      if (target.textContent !== label) return;
      window.gated.forEach((post) => post());
      window.gated = null;
    };
    // A listener on the window gets the click after the menu's entry has handled it.
    addEventListener("click", open);
  };
}

async function whileRecomputing(address, label, change) {
  const figure = await openFigure(address, {prepare: (page) => page.addInitScript(gateWorkers)});
  await figure.page.evaluate((label) => window.closeGateUntil(label), label);
  await change(figure);
  await expect.poll(() => figure.root.getAttribute("aria-busy")).toBe("true");
  return figure;
}

test("a download that is asked for during a recomputation has the new result, and its link", async () => {
  const label = "Voronoi cells (GeoJSON)";
  const figure = await whileRecomputing("duals.html#morph?v=1&morph.method=uniform", label, (figure) =>
    figure.type("Sites, as a number", 25)
  );
  const {features, cellworkLink} = JSON.parse(await figure.download(label));
  expect([features.length, stateOf(cellworkLink)["morph.count"]]).toEqual([25, "25"]);
});

test("a download that the new settings do not offer is refused in words", async () => {
  const label = "Centroid mesh (OBJ)";
  const figure = await whileRecomputing("duals.html#morph", label, (figure) => figure.type("Morph, as a number", 40));
  const saved = figure.download(label).then(() => "a file was saved");
  const refusal = figure.root.getByRole("alert").innerText();
  expect(await Promise.race([saved, refusal])).toContain(`the new settings do not offer "${label}"`);
  saved.catch(() => {});
});

test("pictures have only the pane that is shown, and the SVG only the cells in view", async () => {
  const figure = await openFigure(
    "duals.html#sandbox?v=1&sandbox.source=uniform&sandbox.count=20000&sandbox.pane=2&sandbox.view=20,0,0"
  );
  const {width} = await figure.surface().boundingBox();
  const png = decode(await figure.download("Picture (PNG)"), {checkCrc: true});
  expect(png.width / 3).toBeCloseTo(width + 24, -1);

  const file = await figure.download("Picture (SVG)");
  const svg = svgOf(file);
  expect([...svg.querySelectorAll("text")].map(({textContent}) => textContent)).toEqual(["Centroid"]);
  expect(svg.querySelectorAll("path > title").length).toSatisfy((cells) => cells > 20 && cells < 250);
  expect(file.length).toBeLessThan(100_000);

  expect(svg.querySelector("metadata").textContent).toBe(png.text.Comment);
  const again = await openFigure(png.text.Comment);
  expect(await again.pixels()).toBe(await figure.pixels());
});

test("a zoomed field's SVG has only the part of its image that is in view", async () => {
  const imageAt = async (view) => {
    const figure = await openFigure(`wind.html#tracers?v=1&tracers.pane=1&tracers.view=${view}`, STILL);
    const image = svgOf(await figure.download("Picture (SVG)")).querySelector("image");
    return decode(Buffer.from(image.getAttribute("xlink:href").split(",")[1], "base64"));
  };
  expect((await imageAt("8,0,0")).width).toBeLessThan((await imageAt("1,0,0")).width / 3);
});

test.each([
  [
    "maps.html#sandbox?v=1&sandbox.cells=500",
    [
      "Whole map (PNG)",
      "Whole map (SVG)",
      "Cells, rivers and roads (GeoJSON)",
      "Terrain (OBJ)",
      "Heightmap (16-bit PNG)"
    ],
    ["Heightmap (R16)"]
  ],
  ["duals.html#morph?v=1&morph.count=9", ["Voronoi mesh (JSON)", "Voronoi mesh (OBJ)"], ["Voronoi table (CSV)"]],
  ["island.html#sandbox?v=1&sandbox.seed=3", ["Island (JSON)"], ["Cells (CSV)"]],
  ["wind.html#save?v=1&save.source=2", ["Picture (PNG)"], ["Save, version 2"]]
])("the files of %s carry its link if they have room", async (address, withRoom, without) => {
  const figure = await openFigure(address, STILL);
  const carrying = [];
  for (const label of [...withRoom, ...without]) {
    if (
      String(await figure.download(label))
        .replaceAll("&#38;", "&")
        .includes(address)
    )
      carrying.push(label);
  }
  expect(carrying).toEqual(withRoom);
});

test("an archive has the link as its comment, and its grids stay clean", async () => {
  const figure = await openFigure("wind.html#tracers", STILL);
  const file = await figure.download("Boundary layer: grids (ESRI ASCII)");
  expect(String(file)).toMatch(/wind\.html#tracers\?v=1[!-~]*$/);
  expect(Buffer.from(unzipSync(file)["u.asc"]).toString()).not.toContain("wind.html");
});

test("a video has the link as its comment", async () => {
  const figure = await openFigure("life.html#sandbox?v=1&sandbox.count=20&sandbox.size=400&sandbox.step=5", STILL);
  const source = new BufferSource(await figure.download("The next ten seconds (MP4)"));
  const {comment} = await new Input({source, formats: ALL_FORMATS}).getMetadataTags();
  expect(stateOf(comment)).toMatchObject({"sandbox.count": "20", "sandbox.step": "5"});
});

test("a playing run's link gives the step that was saved, and the run plays on", async () => {
  const label = "Scene, to open again (JSON)";
  const figure = await openFigure("life.html#sandbox?v=1&sandbox.count=200&sandbox.size=400");
  await expect.poll(figure.step).toBeGreaterThan(5);
  await figure.type("Friction, as a number", 7.5);
  const {cellworkLink, ...scene} = JSON.parse(await figure.download(label));
  const step = Number(stateOf(cellworkLink)["sandbox.step"]);
  await expect.poll(figure.step).toBeGreaterThan(step);
  await figure.button("Pause").click();

  const again = await openFigure(cellworkLink);
  expect(JSON.parse(await again.download(label))).toMatchObject(scene);
});
