import {readFileSync, readdirSync} from "node:fs";
import {expect, test} from "vitest";

// Another process calls these functions by name, so the compiler does not notice if one loses its `export`.
test("each benchmark exports the function whose memory it measures", () => {
  const missing = readdirSync("bench").flatMap((file) => {
    const source = readFileSync(`bench/${file}`, "utf8");
    const names = Array.from(source.matchAll(/peakMemory\(import\.meta\.url, "(\w+)"/g), ([, name]) => name);
    return names.filter((name) => !RegExp(`export (async )?function ${name}\\(`).test(source));
  });
  expect(missing).toEqual([]);
});
