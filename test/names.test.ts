import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {publicNames} from "./names.js";

test("every name that was published is still there", async () => {
  const published = Object.entries(JSON.parse(readFileSync("test/samples/names-v1.json", "utf8")));
  const now = await publicNames();
  const gone = published.flatMap(([place, names]) =>
    now[place] ? names.filter((name) => !now[place].includes(name)).map((name) => `${place} ${name}`) : place
  );
  expect(gone).toEqual([]);
});
