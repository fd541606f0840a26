import {gzipSync} from "node:zlib";
import fc from "fast-check";
import {expect, test} from "vitest";
import {readPoints} from "../../src/components/formats/index.js";
import {labelOf, toSites} from "../../src/components/formats/points/sites.js";
import {checkFileSize} from "../../src/components/formats/file.js";
import {expectRefusal, seeded, utf8} from "../support.js";

const read = (content, options) =>
  readPoints(typeof content === "string" ? utf8(content) : content, "sites.csv", options);
const feature = (coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: {type: "Point", coordinates}
});
const collection = (features, more) => JSON.stringify({type: "FeatureCollection", features, ...more});

const SPELLINGS = {
  "a plain CSV": "x,y\n8.5,47.25\n-3.75,40.5\n",
  "spaces, with no header": "  8.5   47.25\n-3.75 40.5",
  "spaces and decimal commas": "8,5 47,25\n-3,75 40,5",
  "spaces, under a commented header with units": "# X (m) Y (m) name\n8.5 47.25 New Town\n-3.75 40.5 Old",
  "a comma and a space": "8.5, 47.25\n-3.75, 40.5",
  "latitude first, and a comma in quotes": 'Name, LATITUDE ,Longitude\n"A, B",47.25,8.5\nC,40.5,-3.75',
  "names within longer headers": "stop_id,stop_lat,stopLon\n7,47.25,8.5\n9,40.5,-3.75",
  "German Excel": "\uFEFFsep=;\r\nOrt;Breitengrad;Längengrad\r\nA;47,25;8,5\r\nB;40,5;-3,75\r\n;;\r\n",
  "semicolons and decimal commas, with no header": "8,5;47,25\n-3,75;40,5",
  "old Mac line ends": "x|y\r8.5|47.25\r-3.75|40.5\r",
  "a typographic minus and an exponent": "x,y\n0.85E+1,47.25\n\n\u22123.75,40.5",
  "years as headers": "2019,2020,x,y\n1,2,8.5,47.25\n3,4,-3.75,40.5",
  "degrees and minutes": "lat;lon\n47°15′N;8°30'0\"E\n40.5° N;W 3.75",
  "UTF-16": Buffer.from("\uFEFFx\ty\r\n8.5\t47.25\r\n-3.75\t40.5", "utf16le"),
  "big-endian UTF-16 with no mark": Buffer.from("x,y\n8.5,47.25\n-3.75,40.5", "utf16le").swap16(),
  "JSON pairs": "[[8.5,47.25],[-3.75,40.5]]",
  "a flat JSON list": "[8.5,47.25,-3.75,40.5]",
  "JSON records": '[{"lat":47.25,"lng":8.5},{"lng":"-3.75","lat":"40.5"}]',
  "JSON columns": '{"y":[47.25,40.5],"x":[8.5,-3.75]}',
  "a wrapped JSON list": '{"count":2,"points":[{"x":8.5,"y":47.25},{"x":-3.75,"y":40.5}]}',
  "JSON Lines": '{"x":8.5,"y":47.25}\n{"x":-3.75,"y":40.5}\n',
  "GeoJSON whose properties have an x and a y too": collection([
    feature([8.5, 47.25, 9], {x: 1, y: 2}),
    feature([-3.75, 40.5])
  ]),
  "a MultiPoint": '{"type":"MultiPoint","coordinates":[[8.5,47.25],[-3.75,40.5]]}'
};

test.each(Object.entries(SPELLINGS))("reads %s with nothing left out", async (_, content) => {
  const {points, warnings} = await read(content);
  expect([[...points], warnings.filter((warning) => !warning.endsWith("though they could be degrees"))]).toEqual([
    [8.5, 47.25, -3.75, 40.5],
    []
  ]);
});

test.each([
  ['x,y\n"1,234.5","12,34,567.5"', [1234.5, 1234567.5]],
  ["x;y\n1.234,5;1.000", [1234.5, 1000]],
  ["x;y\n-1 542,125;1\u00a0000", [-1542.125, 1000]],
  ["x;y\n1'234.5;2", [1234.5, 2]],
  ["lon;lat\n8,541;47,377", [8.541, 47.377]]
])("reads the separators in %j", async (content, expected) => {
  const {points, warnings} = await read(content);
  expect([[...points], warnings]).toEqual([expected, []]);
});

test.each([
  ["x,y\n1,2\n12,\n3,4", /line 3 was left out: "y" is empty/],
  ['n,x,y\n"two\nlines",1,2\n\nb,n/a,9\nc,3,4', /line 5 was left out: "x" is "n\/a", not a number/],
  ["x,y\n1,2\n5,5,6,5\n3,4", /line 3 was left out: it has 4 cells, but the header has 2/],
  ["lon,lat\n1,2\n3,4\n5,95", /line 4 was left out: "lat" is "95", beyond ±90/],
  ["x,y\n1,2\n1e999,0\n3,4", /line 3 was left out/],
  ["n,x,y\na,1,2\nb,3,4\nTotal,4,6", /line 4 was left out: "Total" looks like a summary/],
  ["Sites by x and y,,\n,,\nn,x,y\na,1,2\nb,3,4", /above line 3 was taken for a title/],
  ["1 1 2 9\n2 3 4 9", /"column 2" was read as x and "column 3" as y/],
  ["from_x,from_y,to_x,to_y\n1,2,8,8\n3,4,9,9", /"to_x" could be x too/],
  [
    collection([feature([1, 2]), {type: "Feature", geometry: {type: "LineString"}}, feature([3, 4])]),
    /feature 2 .*"LineString"/
  ]
])("says what it dropped or guessed in %j", async (content, warning) => {
  const {points, warnings} = await read(content);
  expect([[...points], warnings]).toEqual([[1, 2, 3, 4], [expect.stringMatching(warning)]]);
});

test("a number that could be read two ways is reported, and an option settles it", async () => {
  const guessed = await read("x;y\n1,234;5");
  expect([guessed.points[0], guessed.warnings[0]]).toEqual([
    1.234,
    expect.stringMatching(/line 2 was read as 1.234; if it means 1234/)
  ]);
  const settled = await read("x;y\n1,234;5", {decimal: "."});
  expect([settled.points[0], settled.warnings]).toEqual([1234, []]);
});

test("a file of bad rows gives a short list of warnings", async () => {
  const {warnings} = await read(`x,y\n1,2\n${"?,?\n".repeat(1005)}`);
  expect(warnings.slice(5)).toEqual(["sites.csv: 1,000 more rows were left out"]);
});

test("columns can be chosen by name, and the rest of each row is kept", async () => {
  const file = await read(Buffer.from("price \x80,a,b,a\ncaf\xe9,1,2,3", "latin1"), {x: "a 2", y: "b"});
  expect(file).toMatchObject({
    columns: ["price €", "a", "b", "a 2"],
    rows: [["café", "1", "2", "3"]],
    geographic: false
  });
  expect([...file.points]).toEqual([3, 2]);
});

test("degrees are told from metres", async () => {
  const crs = {type: "name", properties: {name: "urn:ogc:def:crs:EPSG::27700"}};
  const files = [
    "lon,lat\n1,2",
    "x,y\n1,2",
    "lon,lat\n612300,4871200",
    collection([feature([1, 2])]),
    collection([feature([1, 2])], {crs})
  ];
  expect(await Promise.all(files.map(async (file) => (await read(file)).geographic))).toEqual([
    true,
    false,
    false,
    true,
    false
  ]);
});

test.each([
  [() => read(" \n"), /sites.csv is empty/],
  [() => read("x,y\n"), /holds no points/],
  [() => read("name,colour\nash,grey"), /two columns of numbers.*"name", "colour"/],
  [() => read("x,y\nleft,up"), /line 2 was left out: "x" is "left"/],
  [() => read("x,y\n8,54,47,37"), /line 2 .* 4 cells/],
  [() => read('n,x,y\na,1,2\n"b,3,4\nc,5,6'), /line 3: a quoted cell/],
  [() => read("[\n[1,2],\n[3,4]\n[5,6]]"), /line 4: this is not valid JSON/],
  [() => read("[\n[1,2],\n[3,four]]"), /line 3: this is not valid JSON/],
  [() => read("[\n[1,2],\n[3,"), /line 3: this is not valid JSON/],
  [() => read(Uint8Array.of(0x50, 0x4b, 3, 4, 0)), /ZIP archive that is truncated/],
  [() => read(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0)), /is a PNG picture, so no points/],
  [() => read("x,y\n1,2", {x: "z", y: "y"}), /x is "z"; use one of x, y/],
  [() => read("1,2\n".repeat(2_100_000)), /more than 2,000,000 rows/],
  [() => checkFileSize(2 ** 30, "big.csv"), /big.csv is 1,024 MB; the limit is 400 MB/],
  [() => readPoints("x,y", "text"), /use a Uint8Array/]
])("refuses with the cause: %#", expectRefusal);

test("a cut or garbled file gives finite points or an InputError", async () => {
  const garbled = fc.tuple(
    fc.constantFrom(...Object.values(SPELLINGS)),
    fc.nat(),
    fc.nat(6),
    fc.constantFrom("", ...'",;[]{}\n\0-e.é')
  );
  const survives = async ([content, at, cut, inserted]) => {
    const bytes = Buffer.from(content);
    const spliced = Buffer.concat([
      bytes.subarray(0, at % bytes.length),
      utf8(inserted),
      bytes.subarray((at % bytes.length) + cut ** 3)
    ]);
    const outcome = await read(spliced).then(
      ({points}) => points.length > 0 && points.every(Number.isFinite),
      (error) => error.name
    );
    expect([true, "InputError"]).toContain(outcome);
  };
  await fc.assert(fc.asyncProperty(garbled, survives), seeded(3000));
});

test("degrees are projected so that a kilometre east is as long as one north, even across the antimeridian", async () => {
  const {sites} = toSites(await read("name,lon,lat\nA,179.9,60\nB,-179.9,60\nC,179.9,60.1"));
  const from = (site) =>
    Math.hypot(sites.points[2 * site] - sites.points[0], sites.points[2 * site + 1] - sites.points[1]);
  expect([from(1), from(2), labelOf(sites, 1)]).toEqual([expect.closeTo(11.12, 1), expect.closeTo(11.12, 1), "B"]);
});

test("gzip files that were joined end to end are read whole, wherever the first one ends", async () => {
  // Files are unpacked 4,096 bytes at a time, and gzip adds 23 bytes to text that it only stores.
  for (const size of [4095, 4096, 4097]) {
    const first = gzipSync("x,y\n1,2".padEnd(size - 23, "\n"), {level: 0});
    const {points} = await read(Buffer.concat([first, gzipSync("3,4\n")]));
    expect([first.length, [...points]]).toEqual([size, [1, 2, 3, 4]]);
  }
});
