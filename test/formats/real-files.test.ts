// Files as other programs write them. Those in cases/written came from GDAL, pandas, R and netCDF4.
import {readFileSync} from "node:fs";
import {gunzipSync, gzipSync} from "node:zlib";
import {zipSync} from "fflate";
import {describe, expect, test} from "vitest";
import * as formats from "../../src/components/formats/index.js";
import {expectRefusal, utf8} from "../support.js";

const {readPoints, readTerrain, readWindGrid, writeCells} = formats;
const given = (name) => readFileSync(`test/cases/files/${name}`);
const written = (name) => readFileSync(`test/cases/written/${name}`);
const near = (values, tolerance) => values.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance)));
const said = ({warnings}) => warnings.join("\n");

const COMPARISONS = {
  readPoints({points, geographic}, wanted) {
    expect([[...points], geographic]).toEqual([near(wanted.points, wanted.tolerance), wanted.geographic]);
  },
  readWindGrid({grid}, {at, tolerance}) {
    expect(at.map(([x, y]) => grid.at(x, y))).toEqual(at.map((row) => near(row.slice(2), tolerance)));
  },
  readTerrain({terrain}, wanted) {
    const {columns, rows, cellSize, heights} = terrain;
    if (wanted.widthMetres) {
      expect([(columns * cellSize) / wanted.widthMetres, (rows * cellSize) / wanted.heightMetres]).toEqual(
        near([1, 1], 0.01)
      );
      return expect([heights[0], heights.at(-1)]).toEqual(near([wanted.northWest, wanted.southEast], wanted.tolerance));
    }
    const keys = ["columns", "rows", "cellSize", "west", "south"].filter((key) => key in wanted);
    expect(keys.map((key) => terrain[key])).toEqual(
      near(
        keys.map((key) => wanted[key]),
        0.001
      )
    );
    expect(wanted.heights.map(([row, column]) => heights[row * columns + column])).toEqual(
      near(
        wanted.heights.map((each) => each[2]),
        wanted.tolerance
      )
    );
  }
};

test.each(JSON.parse(given("expected.json")).cases)(
  "$file is read as it was written",
  async ({file, call, options, companion, expect: wanted}) => {
    const bytes = companion ? zipSync({[file]: given(file), [companion]: given(companion)}) : given(file);
    COMPARISONS[call](await formats[call](bytes, file, options), wanted);
  }
);

const TOWNS = near([8.54, 47.37, -3.7, 40.42, 151.21, -33.87], 1e-7);
const read = (text, options) => readPoints(utf8(text), "towns.csv", options);

test.each(
  `pandas.csv pandas.csv.gz pandas.zip pandas.xlsx pandas-index.json pandas-named.json pandas-table.json pandas-string.txt
  two-sheets.xlsx r.csv r-commas.csv r.txt r.tsv r-unquoted.txt ogr.kml ogr.kmz ogr.gpx ogr.shp.zip ogr.geojsons ogr-wkt.csv`.split(
    /\s+/
  )
)("%s holds the three towns", async (name) => {
  const {points, geographic} = await readPoints(written(name), name);
  expect([[...points], geographic]).toEqual([TOWNS, true]);
});

test.each(["pandas.xlsx", "ogr.shp.zip", "pandas.csv"])(
  "the other columns of %s go out as they came in",
  async (name) => {
    const {features} = JSON.parse(await writeCells(await readPoints(written(name), name), {format: "geojson"}));
    expect(features.slice(0, 2).map(({properties}) => properties)).toMatchObject([
      {name: "Zürich, HB", pop: 1.5, day: "2020-01-02"},
      {name: "São", pop: null}
    ]);
  }
);

test.each(
  Object.entries({
    "spaces in an angle": "lat,lon\n47 22 12 N,8 32 24 E\n40 25 12 N,3 42 0 W\n33 52 12 S,151 12 36 E",
    "letters in an angle": "lat,lon\n47d22m12sN,8d32m24sE\n40d25m12sN,3d42m00sW\n33:52:12S,151:12:36E",
    "latitude first, and no header": "47°22′12″N 8°32′24″E\n40°25′12″N 3°42′0″W\n33°52′12″S 151°12′36″E",
    "columns of letters, and no header": "47.37,N,8.54,E\n40.42,N,3.7,W\n33.87,S,151.21,E",
    "decimal minutes":
      "lat_hem,lat_deg,lat_min,lon_deg,lon_min,lon_hem\nN,47,22.2,8,32.4,E\nN,40,25.2,3,42,W\nS,33,52.2,151,12.6,E",
    "signed degrees with minutes":
      "LATD,LATM,LATS,LOND,LONM,LONS\n47,22,12,8,32,24\n40,25,12,-3,42,0\n-33,52,12,151,12,36",
    "parts that follow their angle":
      "Lat,Min,Sec,Dir,Lon,Min,Sec,Dir\n47,22,12,North,8,32,24,East\n40,25,12,North,3,42,0,West\n33,52,12,South,151,12,36,East",
    "merged headings": "Lat,,,,Lon,,,\n,,,,,,,\n47,22,12,N,8,32,24,E\n40,25,12,N,3,42,0,W\n33,52,12,S,151,12,36,E",
    "two lines of headings":
      "Lat,,,Lon,,\nDeg,Min,N/S,Deg,Min,E/W\n47,22.2,N,8,32.4,E\n40,25.2,N,3,42,W\n33,52.2,S,151,12.6,E",
    "marks in the headings": "Lat (°),Lat ('),Lon (°),Lon (')\n47,22.2,8,32.4\n40,25.2,-3,42\n-33,52.2,151,12.6",
    "Spanish letters": "latitud,NS,longitud,EO\n47.37,N,8.54,E\n40.42,N,3.7,O\n33.87,S,151.21,E",
    "signed angles with spaces or colons": "n,lat,lon\na,47 22 12,8 32 24\nb,40 25 12,-3 42 0\nc,-33:52:12,151:12:36",
    "a surveyor's notation": "Lat (DD.MMSS),Lon (DD.MMSS)\n47.2212,8.3224\n40.2512,-3.42\n-33.5212,151.1236",
    "longitudes that count west": "lat,Longitude (positive west)\n47.37,-8.54\n40.42,3.7\n-33.87,-151.21",
    "a heading that explains its minus sign": "lat,Longitude (- for W)\n47.37,8.54\n40.42,-3.7\n-33.87,151.21",
    "the US Census's headings": "ALAND,INTPTLAT,INTPTLONG\n5,47.37,8.54\n9,40.42,-3.7\n2,-33.87,151.21",
    "errors before the angles":
      "lat_error,lon_error,lat_wgs84,lon_wgs84\n1,1,47.37,8.54\n1,1,40.42,-3.7\n1,1,-33.87,151.21",
    "a camera's tags":
      "GPSLatitudeRef,GPSLatitude,GPSLongitudeRef,GPSLongitude\nN,47.37,E,8.54\nN,40.42,W,3.7\nS,33.87,E,151.21",
    "a receiver's packed minutes": "lat,ns,lon,ew\n4722.2,N,00832.4,E\n4025.2,N,00342.0,W\n3352.2,S,15112.6,E",
    "packed seconds after a letter": "lat,lon\nN472212,E083224\nN402512,W034200\nS335212,E1511236",
    "one column for both hemispheres": "lat,lon,hemisphere\n47.37,8.54,NE\n40.42,3.7,NW\n33.87,151.21,SE",
    "letters that keep their quotes":
      'lat,NS,lon,EW\n47.37,"""N""",8.54,"""E"""\n40.42,"""N""",3.7,"""W"""\n33.87,"""S""",151.21,"""E"""',
    "the edges of a box beside the place": "lat,lat_min,lat_max,lon\n47.37,1,2,8.54\n40.42,1,2,-3.7\n-33.87,1,2,151.21",
    "a wind from the west beside the longitude": "lat,lon,wind\n47.37,8.54,W\n40.42,-3.7,W\n-33.87,151.21,W",
    "data that reads like headings": "name,lat,lon,e,n\nE,47.37,8.54,N,E\nlat,40.42,-3.7,lon,Y\nc,-33.87,151.21,1,2",
    "no header, and cells X and Y": "X,8.54,47.37,Y\nB,-3.7,40.42,N\nC,151.21,-33.87,Y",
    "a line of units": "lat,lon\ndeg N,deg E\n47.37,8.54\n40.42,-3.7\n-33.87,151.21",
    "colours in the first column": "colour,lon,lat\n#f00,8.54,47.37\n#0f0,-3.7,40.42\n#00f,151.21,-33.87",
    "both angles in one cell": 'id,pop,lat/lon\n7,5,"47.37, 8.54"\n9,6,"(40.42, -3.7)"\n2,1,-33.87 151.21',
    "lists in records":
      '[{"n":7,"coordinates":[8.54,47.37]},{"coordinates":[-3.7,40.42]},{"coordinates":[151.21,-33.87]}]',
    "a list two objects down":
      '{"ttl":1,"data":{"stations":[{"lat":47.37,"lon":8.54},{"lat":40.42,"lon":-3.7},{"lat":-33.87,"lon":151.21}]}}',
    "Python's NaN":
      '[{"lat":47.37,"lon":8.54,"p":NaN},{"lat":40.42,"lon":-3.7,"p":-Infinity},{"lat":-33.87,"lon":151.21}]',
    "geometries beside other numbers":
      "a,b,geom\n5,7,SRID=4326;POINT (8.54 47.37)\n9,2,POINT(-3.7 40.42)\n1,1,POINT Z (151.21 -33.87 3)",
    "one geometry on two lines": "MULTIPOINT ((8.54 47.37), (-3.7 40.42),\n(151.21 -33.87))",
    "a track with no waypoints":
      '<gpx><trk><trkseg><trkpt lon="8.54" lat="47.37"/><trkpt lon="-3.7" lat="40.42"/><trkpt lon="151.21" lat="-33.87"/></trkseg></trk></gpx>'
  })
)("the three towns are read from %s", async (_, text) => expect([...(await read(text)).points]).toEqual(TOWNS));

test.each([
  ["n,x,y\nA,1,2\n#B,8,9\nC,3,4", /line 3 was left out: it starts with #/, {comments: false}, [1, 2, 8, 9, 3, 4]],
  ["n,x,y,note\nA,1,2,\nUnit 5, 12,8,9,\nC,3,4,ok", /line 3 was left out: .* a stray ","/],
  ["lat,Longitude (°W)\n2,-1\n4,-3", /^$/, {}, [-1, 2, -3, 4], [-1, 2, -3, 4]],
  ["lat,Longitude (°W)\n2,1\n4,3", /read as degrees west/, {west: false}, [1, 2, 3, 4], [-1, 2, -3, 4]],
  ["lon,lat\n1,2\n3,4", /^$/, {west: true, south: true}, [-1, -2, -3, -4]],
  ["lon,lat,E/W\n1,2,-\n3,4,-", /"E\/W" does not say east or west/],
  ["lat,lon,min,max\n2,1,12,30\n4,3,13,25", /^$/],
  [
    "Latitud Sur,Longitud (O)\n2,1\n4,3",
    /degrees west[^]*degrees south/,
    {west: false, south: false},
    [1, 2, 3, 4],
    [-1, -2, -3, -4]
  ],
  [
    "lon,lon_min,lat,lat_min\n-0,30,2,0\n3,0,4,0",
    /together with "lon_min"/,
    {minutes: false},
    [-0, 2, 3, 4],
    [-0.5, 2, 3, 4]
  ],
  ["lon,lat\n-3000,513000", /too large for degrees/, {minutes: true}, [-0.5, 51.5], [-3000, 513_000]],
  ["2019,2020\n1,2\n3,4", /^$/, {header: 1}, [1, 2, 3, 4], [2019, 2020, 1, 2, 3, 4]],
  ["2019,2020\n1,2\n3,4", /^$/, {x: "2020", y: "2019"}, [2, 1, 4, 3], [2019, 2020, 1, 2, 3, 4]],
  ["1,2,7|8|9\n3,4,7|8|9", /cut at "\|", though ","/, {delimiter: ","}, [1, 2, 3, 4], [8, 9, 8, 9]],
  ["X,Y\n1.5,2\n3,4", /could be degrees/, {}, [1.5, 2, 3, 4], [1.5, 2, 3, 4]]
])(
  "a guess about %j is reported, and can be overridden",
  async (text, warning, options = {}, overridden = [1, 2, 3, 4], guessed = [1, 2, 3, 4]) => {
    const file = await read(text);
    expect([[...file.points], said(file)]).toEqual([guessed, expect.stringMatching(warning)]);
    expect([...(await read(text, options)).points]).toEqual(overridden);
  }
);

test("the layout that was found is reported", async () => {
  expect(await read("Towns\n\nx;y\n1,5;2")).toMatchObject({delimiter: ";", header: 3, decimal: ","});
  const book = await readPoints(written("two-sheets.xlsx"), "book.xlsx");
  expect(book).toMatchObject({layers: ["About", "Data"], layer: "Data", header: 4});
  const both = zipSync({"a.csv": utf8("x,y\n1,2"), "README.txt": utf8("1 2"), "b.csv": utf8("x,y\n3,4")});
  expect(await readPoints(both, "both.zip", {layer: "b.csv"})).toMatchObject({
    points: Float64Array.of(3, 4),
    warnings: []
  });
});

test("a coordinate system is kept for the cells, and its stretch is reported", async () => {
  const file = await read("x,y\n0,8400000\n100,8400100", {crs: "3857"});
  expect(said(file)).toMatch(/lengths here 2\.00 times/);
  expect(JSON.parse(await writeCells(file, {format: "geojson"})).crs.properties.name).toBe(
    "urn:ogc:def:crs:EPSG::3857"
  );
  expect((await readPoints(given("datum.geojson"), "a")).crs.properties.name).toMatch(/4277/);
});

test("numbers with decimal commas, grouping or a space before them go out as the numbers that they were", async () => {
  const german = await read(
    "lon;lat;people;share;zip;ratio\n9,95;49,79;127.880;12,5;01067;1.5\n9,91;51,54;NA;3;80331;2.125"
  );
  const {features} = JSON.parse(await writeCells(german, {format: "geojson"}));
  expect(features.map(({properties}) => properties)).toMatchObject([
    {people: 127_880, share: 12.5, zip: "01067", ratio: 1.5},
    {people: null, ratio: 2.125}
  ]);
  expect((await writeCells(german, {format: "csv"})).split("\r\n")[1]).toMatch(
    /^9\.95,49\.79,127880,12\.5,01067,1\.5,/
  );
  const spaced = JSON.parse(
    await writeCells(await read('x, y, n, land\n1, 2, 30, "NA"\n3, 4, 5, "NA"'), {format: "geojson"})
  );
  expect(spaced.features[0].properties).toMatchObject({n: 30, land: "NA"});
});

test.each([
  [() => readPoints(written("ogr.fgb"), "a"), /a FlatGeobuf file.*ogr2ogr/],
  [() => readPoints(written("ogr.ods"), "a"), /OpenDocument.*save it as CSV/],
  [() => readPoints(written("ogr.gml"), "a.csv"), /is XML, but neither KML nor GPX/],
  [() => readPoints(written("r.rds"), "a"), /saved R data.*write\.csv/],
  [() => readPoints(given("ground.grd"), "a.txt"), /a Surfer grid, so no points/],
  [() => read("ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n3 4"), /ESRI ASCII grid, so no points/],
  [() => read("<!DOCTYPE html>\n<td>1 2 3</td>"), /a web page/],
  [() => readPoints(given("cloud.node").subarray(0, 60), "a.node"), /truncated: it has 3 of its 8 vertices/],
  [() => readPoints(given("marks.kml").subarray(0, 400), "a.kml"), /a KML file that is truncated/],
  [() => read("x,y\n1,2", {crs: "EPSG:1"}), /crs is "EPSG:1", which is not known/],
  [() => read("x,y\n1,2", {delimiter: ";;"}), /delimiter is ";;"/],
  [() => read("x,y\n1,2", {header: 9}), /header is 9, but towns.csv has nothing on that line/],
  [() => readTerrain(written("lzma.tif"), "a"), /not read here \(LZMA\).*gdal_translate/],
  [() => readTerrain(written("int64.tif"), "a"), /64-bit integers.*gdal_translate/],
  [() => readTerrain(given("tile.png"), "a"), /colour picture.*Terrain-RGB or Terrarium/],
  [() => readTerrain(given("tile.png"), "a", {encoding: "terrarium"}), /not in the encoding "terrarium"/],
  [() => readTerrain(gunzipSync(given("N46E007.hgt.gz")), "hill.hgt"), /does not say where it lies/],
  [() => readTerrain(utf8("1 1 5\n2.7 4 6\n9 1.2 7\n3 8 1"), "a.xyz"), /do not make an even grid/],
  [() => readTerrain(given("marks.kml"), "a"), /is KML, so no heights/],
  [() => readWindGrid(given("texture.png"), "a.png"), /together with its JSON/],
  [() => readWindGrid(gzipSync(Buffer.from("\x89HDF\r\n\x1a\n\0", "latin1")), "a.nc.gz"), /NetCDF-4.*nccopy/]
])("what is not read is refused by name: %#", expectRefusal);

describe("terrain", () => {
  // Each file has 40 by 30 cells of 30 m on its map, and heights of 100. GDAL gave the lengths and the angles.
  test.each([
    ["new-york-feet.tif", 1200, 900, 0, 100],
    ["compound-feet-asc.zip", 1200, 900, -0.1, 30.48],
    ["esri-mercator.tif", 601.5, 450.4, 0, 100],
    ["mercator-asc.zip", 601.5, 450.4, 0, 100],
    ["seattle-albers.tif", 1193.1, 905.2, 15.7, 100],
    ["arctic-asc.zip", 1216.2, 912.2, -25, 100],
    ["south-africa-asc.zip", 1200, 900, -179.8, 100],
    ["mcmurdo.tif", 1219.7, 914.7, 166.7, 100],
    ["alaska-oblique.tif", 1200, 900, 0.3, 100],
    ["south-africa.tif", 1200, 900, -179.8, 100],
    ["australia-degrees.tif", 1869, 1663.6, 0, 100]
  ])("%s has its size on the ground and its true north", async (name, width, depth, trueNorth, height) => {
    const {georeference, heights} = (await readTerrain(written(name), name)).terrain;
    const [x0, y0, x1, y1] = georeference.ground;
    expect([(x1 - x0) / width, (y1 - y0) / depth]).toEqual(near([1, 1], 0.002));
    expect([georeference.trueNorth, heights[0]]).toEqual(near([trueNorth, height], 0.06));
  });

  test("the absent tiles of a sparse file are holes, not pits", async () => {
    const file = await readTerrain(written("sparse.tif"), "a.tif");
    expect([Math.min(...file.terrain.heights), said(file)]).toEqual([
      20,
      expect.stringContaining("512 of its 1,024 cells")
    ]);
  });

  test("a world file, a .prj and an .aux.xml complete the raster that they lie beside", async () => {
    const picture = {"a.png": given("tile.png"), "a.pgw": utf8("2\n0\n0\n-2\n101\n199")};
    expect((await readTerrain(zipSync(picture), "a.zip", {encoding: "terrainRgb"})).terrain).toMatchObject({
      cellSize: 2,
      west: 100,
      south: 176
    });
    const grid = {
      "a.asc": utf8("ncols 1\nnrows 1\nxllcorner 10\nyllcorner 60\ncellsize 0.1\n500"),
      "a.prj": utf8(
        'GEOGCS["WGS_1984_3D",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433],LINUNIT["Meter",1]]'
      ),
      "a.asc.aux.xml": utf8(
        "<PAMDataset><UnitType>Foot_US</UnitType><Scale>0.1</Scale><Offset>50</Offset></PAMDataset>"
      )
    };
    const {terrain} = await readTerrain(zipSync(grid), "a.zip");
    expect([terrain.heights[0], terrain.cellSize]).toEqual([expect.closeTo(30.48, 3), expect.closeTo(5571, -1)]);
  });

  test("a tile is placed by its name or by an option", async () => {
    const byName = await readTerrain(given("tile.png"), "tiles/1-1-0.png", {encoding: "terrainRgb"});
    const byOption = await readTerrain(given("tile.png"), "a.png", {encoding: "terrainRgb", tile: "1/1/0"});
    for (const {terrain} of [byName, byOption])
      expect(terrain.georeference.bounds).toEqual(near([0, 0, 20_037_508, 20_037_508], 1));
  });

  test("a table of heights may have a header, units, gaps, and an x that counts up", async () => {
    const {terrain} = await readTerrain(
      utf8("Easting;Northing;Elevation (ft)\n1;5;10,0\n2;5;10\n3;5;10\n1;6;10\n3;6;10"),
      "a.csv"
    );
    expect(terrain).toMatchObject({
      columns: 3,
      rows: 2,
      west: 0.5,
      south: 4.5,
      heights: new Float32Array(6).fill(3.048)
    });
  });
});

describe("weather", () => {
  const KNOT = 1852 / 3600;
  test.each(["packed.nc", "turned.nc"])("%s is unpacked, at its first time, across the antimeridian", async (name) => {
    const file = await readWindGrid(written(name), name);
    expect([file.grid.at(179.5, 10.5), file.grid.at(178, 12)]).toEqual([near([9.5 * KNOT, 10.5 * KNOT], 1e-4), null]);
    expect(said(file)).toContain('of its 2 values of "time", the first was read, at 6 hours');
  });

  const windOf = async (headings, cells, options) => {
    const text = `lon,lat,${headings}\n${["0,0", "1,0", "0,1", "1,1"].map((place) => `${place},${cells}`).join("\n")}`;
    return (await readWindGrid(utf8(text), "wind.csv", options)).grid.at(0.5, 0.5);
  };
  test.each([
    ...[
      "uwnd,vwnd",
      "uas,vas",
      "10u,10v",
      "eastward_wind,northward_wind",
      "wind_u_10m,wind_v_10m",
      "UGRD_10maboveground,VGRD_10maboveground"
    ].map((names) => [names, "3,4"]),
    ["u-component_of_wind_height_above_ground,v-component_of_wind_height_above_ground", "3,4"],
    ["u100,v100,u10,v10", "9,9,3,4"],
    ["u (cm/s),v (cm/s)", "300,400"],
    ["u (kilometres per hour),v", "10.8,14.4"],
    ["wind_speed_gust,wind_speed,wind_to_direction", "9,5,36.869898"],
    ["WS10M,WS50M,WD50M", "1,5,216.869898"],
    ["FF (0.1 m/s),Wind Dir (10s deg)", "50,21.6869898"],
    ["wind_kph,wind_degree", "18,216.869898"],
    ["WS10M,WD10M", "5,216.869898"],
    ["speed,direction", "18,36.869898", {unit: "km/h", toward: true}],
    ["a,b", "4,3", {u: "b", v: "a"}]
  ])("%s is read as a wind", async (...given) => expect(await windOf(...given)).toEqual(near([3, 4], 1e-4)));

  test("points of the compass are directions, a calm has none, and 999 is a missing one", async () => {
    const winds = await Promise.all(
      ["2,SSW", "2,north-east", "0,VAR", "Calm,"].map((cells) => windOf("speed,dir", cells))
    );
    expect(winds).toEqual(
      [
        [0.7654, 1.8478],
        [-1.4142, -1.4142],
        [0, 0],
        [0, 0]
      ].map((wind) => near(wind, 1e-4))
    );
    await expectRefusal(() => windOf("speed,dir", "2,999"), /every value is missing/);
  });
});
