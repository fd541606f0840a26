import {decode, encode} from "fast-png";
import {unzipSync, zipSync} from "fflate";
import {JSDOM} from "jsdom";
import {expect, test} from "vitest";
import {toGeoJson} from "../../src/components/formats/cells/features.js";
import {toMeshJson, toObj} from "../../src/components/formats/cells/indexed.js";
import {readPoints, readScene, readTerrain, writeHeightmap, writeScene} from "../../src/components/formats/index.js";
import {readIsland, writeIsland} from "../../src/components/formats/map/island.js";
import {stamped} from "../../src/components/kit/stamp.js";
import {dualMesh} from "../../src/components/models/mesh/index.js";
import {readFileSync} from "node:fs";
import {utf8} from "../support.js";

const LINK = "https://example.org/duals.html#rivals?v=1&rivals.count=9";
const mesh = dualMesh([1, 1, 3, 1, 2, 3], {bounds: [0, 0, 4, 4]});
const geojson = [...toGeoJson(mesh)].join("");
const png = encode({width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255)});
const zip = zipSync({"u.asc": utf8("ncols 1")});

const stamp = async (name, content, link = LINK) =>
  Buffer.from(await (await stamped(name, new Blob([content]), link)).arrayBuffer());

/** For each format, a file, and a reader of the link in it that fails if the file is damaged. */
const FORMATS = {
  "a.png": [png, (file) => decode(file, {checkCrc: true}).text.Comment],
  "a.SVG": [
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><svg><text>Zürich 東京</text></svg></svg>\n',
    (file) =>
      new JSDOM(file, {contentType: "image/svg+xml"}).window.document.querySelector(":root > metadata").textContent
  ],
  "a.geojson": [geojson, (file) => JSON.parse(file).cellworkLink],
  "a.json": [toMeshJson(mesh, {note: "Zürich 東京"}), (file) => JSON.parse(file).cellworkLink],
  "a.obj": [[...toObj(mesh)].join(""), (file) => /^# (.*)\no cells\n/.exec(file)[1]],
  "a.zip": [zip, (file) => unzipSync(file)["u.asc"] && String(file.subarray(-file.readUInt16LE(zip.length - 2)))]
};

test.each(Object.keys(FORMATS))("%s carries a link, whatever is in it", async (name) => {
  const [content, linkIn] = FORMATS[name];
  const odd = `${LINK}"</svg><b>]]>\nv 0 0 0\0é東\ud800 \\`;
  const encoded = `${LINK}"</svg><b>]]>%0Av%200%200%200%00%C3%A9%E6%9D%B1%EF%BF%BD%20%5C`;
  const long = LINK + "1,".repeat(20_000);
  expect(linkIn(await stamp(name, content))).toBe(LINK);
  expect(linkIn(await stamp(name, content, odd))).toBe(encoded);
  expect(linkIn(await stamp(name, content, long))).toBe(long);
});

test.each([
  ["a table", "a.csv", "x,y\n1,2\n"],
  ["a raw heightmap", "a.r16", "\x01\x02"],
  ["a file with no extension", "obj", "v 0 0 0"],
  ["an author's own JSON", "a.json", '{"format": "mine", "seeds": []}'],
  ["an author's JSON list", "a.json", '[{"format": "cellwork-mesh"}]'],
  ["an empty object", "a.geojson", "{ }"],
  ["a file that is not what its name says", "a.png", "GIF89a"],
  ["an empty file", "a.svg", ""],
  ["an archive with a comment of its own", "a.zip", Buffer.concat([zip.subarray(0, -2), utf8("\x02\0hi")])],
  ["an archive with too little room", "a.zip", zip, "x".repeat(65_536)]
])("%s is left as it is", async (_, name, content, link = LINK) => {
  expect(await stamp(name, content, link)).toEqual(Buffer.from(content));
});

test("a file with a link is read as one without", async () => {
  const heights = Float32Array.of(0, 100, 200, 1000);
  const {scene} = await readScene(readFileSync("test/samples/scene-v1.json"));
  const island = {seed: 1, cells: 2000, land: 0.4, dabs: [], winds: [{speed: 5, from: 270, model: "game"}]};
  const points = {
    type: "FeatureCollection",
    features: [{type: "Feature", geometry: {type: "Point", coordinates: [8, 47]}}]
  };
  for (const [name, content, read] of [
    ["a.png", writeHeightmap({columns: 2, rows: 2, cellSize: 10, west: 0, south: 0, heights}), readTerrain],
    ["a.json", writeScene(scene), readScene],
    ["a.json", writeIsland(island), readIsland],
    ["a.geojson", JSON.stringify(points), readPoints]
  ]) {
    const file = await stamp(name, content);
    expect(file.includes(LINK)).toBe(true);
    expect(await read(file, name)).toEqual(await read(Buffer.from(content), name));
  }
});

test("only the ends of a large file are read", async () => {
  const read = [];
  class Watched extends Blob {
    slice(...range) {
      return new Watched([super.slice(...range)]);
    }
    arrayBuffer() {
      read.push(this.size);
      return super.arrayBuffer();
    }
  }
  const file = new Watched(['{"format":"cellwork-mesh","sites":[', "0,".repeat(100_000), "0]}"]);
  expect(JSON.parse(await (await stamped("a.json", file, LINK)).text()).cellworkLink).toBe(LINK);
  expect(read).toEqual([256, 256]);
});
