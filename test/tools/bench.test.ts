import {readFileSync, readdirSync} from "node:fs";
import {expect, test} from "vitest";

// Another process calls these functions by name, so the compiler does not notice if one loses its `export`.
test("each benchmark exports the function whose memory it measures", () => {
  const measured = readdirSync("bench").flatMap((file) => {
    const source = readFileSync(`bench/${file}`, "utf8");
    return Array.from(source.matchAll(/peakMemory\(import\.meta\.url, "(\w+)"/g), ([, name]) => ({source, name}));
  });
  expect(measured.length).toBeGreaterThan(0);
  const missing = measured.flatMap(({source, name}) =>
    RegExp(`export (async )?function ${name}\\(`).test(source) ? [] : name
  );
  expect(missing).toEqual([]);
});
