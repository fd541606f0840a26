// Files from GIS programs, on the pages.
import {readFileSync} from "node:fs";
import {unzipSync} from "fflate";
import {fromArrayBuffer} from "geotiff";
import {expect, test} from "vitest";
import {codeIn} from "../browser/code-reader.js";
import {runCells} from "../browser/notebook-reader.js";
import {STILL, openFigure} from "../browser/reader.js";
import {sum} from "../support.js";

const bytesOf = (path) => readFileSync(`test/cases/${path}`);
const asFile = (name, content) => ({name, mimeType: "application/octet-stream", buffer: Buffer.from(content)});
const give = (root, files, input = 0) => root.locator("input[type=file]").nth(input).setInputFiles(files);
const caption = (figure) => expect.poll(() => figure.text("figcaption"));
const messages = (figure) => expect.poll(() => figure.text(".messages"));
const summary = (figure) => expect.poll(() => figure.root.getByRole("img").first().getAttribute("aria-label"));

test("a shapefile's parts are chosen together, and a wrong hemisphere shows and is mended", async () => {
  const figure = await openFigure("duals.html#sandbox", STILL);
  await give(
    figure.root,
    Object.entries(unzipSync(bytesOf("files/wells.zip"))).map(([name, bytes]) => asFile(name, bytes))
  );
  await summary(figure).toContain("around 39°N 8°W");

  await give(figure.root, asFile("lakes.txt", "94.5|46.4|a,1,2\n92.7|44.7|b,3,4\n95.6|45|c,5,9"));
  await figure.control("Read as").selectOption("degrees");
  await summary(figure).toContain("around 45°N 94°E");
  await figure.root.getByText("How to read this file").click();
  await figure.control("Longitudes").selectOption("true");
  await summary(figure).toContain("around 45°N 94°W");
  await figure.control("Between cells").selectOption(",");
  await expect.poll(() => figure.control("x column").inputValue()).toBe("column 2");
});

test.each([
  ["relaxation.html#sandbox", "Relaxed cells (GeoJSON)"],
  ["better-meshes.html#outline", "Cells in the outline (GeoJSON)"]
])("%s fills the reader's outline, with scattered sites and then with theirs", async (address, download) => {
  const figure = await openFigure(address, STILL);
  const areas = async () =>
    JSON.parse(await figure.download(download)).features.map(
      ({properties}) => properties.cell_area ?? properties.cell_area_km2
    );
  await give(figure.root, asFile("field.wkt", "POLYGON ((0 0, 400 0, 400 300, 0 0))"), 1);
  await messages(figure).toContain("plain x and y");
  await figure.settled();
  expect(sum(await areas())).toBeCloseTo(60_000, 3);

  await give(figure.root, asFile("wells.csv", "x,y\n300,50\n200,100\n350,200"));
  await summary(figure).toContain("3 sites");
  await figure.settled();
  expect(await areas()).toSatisfy((each) => each.length === 3 && Math.abs(sum(each) - 60_000) < 0.01);
});

test("the wind downloads on its source, and its texture opens as weather there", async () => {
  const figure = await openFigure("wind.html#sandbox", STILL);
  await give(figure.root, asFile("seattle.tif", bytesOf("written/seattle-albers.tif")));
  await caption(figure).toContain("1.19 km wide");
  await figure.settled();
  await figure.page.mouse.move(...(await figure.at(0.5, 0.5)));
  await expect.poll(async () => (await figure.readouts())[0]).toMatch(/225°.*47\.[56]\d+°N 122\.[23]\d+°W/);

  const open = async (bytes) => (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  const [source, result] = [
    await open(bytesOf("written/seattle-albers.tif")),
    await open(await figure.download("Boundary layer: map (GeoTIFF)"))
  ];
  expect([result.getBoundingBox(), result.getGeoKeys()]).toEqual([source.getBoundingBox(), source.getGeoKeys()]);
  expect(Object.keys(unzipSync(await figure.download("Boundary layer: grids (ESRI ASCII)")))).toContain("speed.prj");

  const weather = await openFigure("wind.html#weather", STILL);
  await give(weather.root, asFile("texture.zip", await figure.download("Boundary layer: texture (PNG, JSON)")));
  await caption(weather).toContain("Your own forecast");
  await weather.settled();
  await weather.page.mouse.move(...(await weather.at(0.5, 0.5)));
  await expect.poll(async () => (await weather.readouts())[0]).toMatch(/47\.6°N 122\.3°W: .*22[456]°/);
});

test("the sandbox is handed the readers when a cell or a worker first needs one", async () => {
  const bytes = `Uint8Array.from(${JSON.stringify([...bytesOf("files/wells.zip")])})`;
  const notebook = await runCells([`display(String((await readPoints(${bytes}, "wells.zip")).points[0]))`]);
  await expect.poll(() => notebook.shown(1)).toContain("-7.78351");

  const figure = await openFigure("duals.html#sandbox", {...STILL, viewport: {width: 1100, height: 1600}});
  const requests = [];
  figure.page.on("request", (request) => requests.push(request.url()));
  const code = codeIn(figure.root);
  await code.open();
  await code.press("Run");
  await code.shown();
  expect(requests.join()).not.toContain("libraries");
  await give(code.sandbox, asFile("stations.xlsx", bytesOf("files/stations.xlsx")));
  await code.sandbox
    .getByRole("img", {name: /\b6 sites/})
    .first()
    .waitFor();
  expect(requests.join()).toContain("libraries");
});
