import {readFileSync, readdirSync} from "node:fs";
import {expect, test} from "vitest";
import {figuresIn, publicNames} from "./names.js";

test("every name that was published is still there", async () => {
  const published = Object.entries(JSON.parse(readFileSync("test/samples/names-v1.json", "utf8")));
  const now = await publicNames();
  const gone = published.flatMap(([place, names]) =>
    now[place] ? names.filter((name) => !now[place].includes(name)).map((name) => `${place} ${name}`) : place
  );
  expect(gone).toEqual([]);
});

const STARTERS = "src/components/notebook/starters";

test.each(readdirSync(STARTERS).filter((file) => !/blank|welcome/.test(file)))(
  "the starter %s asks for parameters that its chapter has",
  (file) => {
    const asked = [...readFileSync(`${STARTERS}/${file}`, "utf8").matchAll(/chapter\.\w+\(\s*"([^"]+)"/g)].flatMap(
      ([, keys]) => keys.split(" ")
    );
    const offered = figuresIn(file.replace(".ts", "")).flatMap(([id, parameters]) =>
      parameters.map((name) => `${id}.${name}`)
    );
    expect(asked).not.toEqual([]);
    expect(asked.filter((key) => !offered.includes(key))).toEqual([]);
  }
);
