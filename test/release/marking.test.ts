// Marking, on the book's own exercises. assignment.test.ts takes a course of a teacher's own the whole way.
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {createServer} from "node:http";
import {parse} from "devalue";
import {expect, onTestFinished, test} from "vitest";
import {packText} from "../../src/components/formats/packed.js";
import {pageOf} from "../../tools/site/cells.js";
import {withoutAnswers} from "../../tools/site/editions.js";
import {CHALLENGES} from "../browser/challenges.js";
import {openMarking} from "../browser/marking.js";
import {PAGES} from "../browser/pages.js";
import {PHONE, accessibilityFaults} from "../browser/reader.js";
import {linkOf} from "../hand-ins.js";

const SITE = "https://example.edu/book/";
const pages = PAGES.map((page) => page.replace(/html$/, "md")).map((file) =>
  pageOf(file, readFileSync(`src/${file}`, "utf8"))
);
const marksOf = (row) =>
  row
    .split(" ")
    .slice(1)
    .filter((verdict) => verdict !== "missing")
    .join();

test("no verdict on a challenge is left over from the student before", {timeout: 600_000}, async () => {
  const {paste, verdicts} = await openMarking();
  const lines = CHALLENGES.flatMap(({page, name, id, solution}) => [
    `${name}-a ${SITE}${page}${solution}`,
    `${name}-b ${SITE}${page}#${id}?v=1&${id}.challenge=${name}`,
    `${name}-c ${SITE}${page}${solution}&${id}.view=2,0,0`
  ]);
  await paste(lines);
  const marks = (await verdicts()).map((row) => `${row.split(" ")[0]} ${marksOf(row)}`);
  expect(marks).toEqual(CHALLENGES.flatMap(({name}) => [`${name}-a right`, `${name}-b wrong`, `${name}-c right`]));
});

test("links that the first release gave to hand in are marked", async () => {
  const files = ["duals", "triangles", "relaxation", "life", "wind"];
  const links = files.flatMap((file) => {
    const source = execFileSync("git", ["show", `6abe5f3:src/${file}.md`], {encoding: "utf8"});
    return source.match(/(?<=\[Show me\]\()#[^)]*challenge=[^)]*/g).map((hash) => `${SITE}${file}.html${hash}`);
  });
  const {paste, gradebook} = await openMarking();
  await paste(links.map((link) => `A ${link}`));
  expect((await gradebook()).map((row) => [row.Score, row["Out of"]])).toEqual([["8", "8"]]);
});

test("every program's answer is right and its start is wrong", async () => {
  const programs = pages.flatMap(({path, programs}) =>
    Object.entries(programs).map(([name, program]) => ({path, key: `program-${name}`, program}))
  );
  const lines = programs.flatMap(({path, key, program}) =>
    ["answer", "start"].map((part) => linkOf(path, `${key}-${part}`, {[key]: {code: program[part].value}}))
  );
  const {paste, verdicts} = await openMarking();
  await paste(await Promise.all(lines));
  expect((await verdicts()).map(marksOf)).toEqual(programs.flatMap(() => ["right", "wrong"]));
});

test("every program of the book can be set without its answer", async () => {
  for (const page of pages) {
    for (const program of Object.values((await withoutAnswers(page)).programs)) {
      expect(parse(program.results).length).toBeGreaterThan(2);
      expect(Object.keys(program)).toEqual(["name", "start", "checks", "results"]);
    }
  }
});

test("a student's code reaches neither the network, the judge nor the next student", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close());
  const right = pages.find(({path}) => path === "points").programs["has-room"].answer.value;
  const codes = {
    fetches: `await fetch("http://127.0.0.1:${server.address().port}/", {mode: "no-cors"});\n${right}`,
    stores: `localStorage.setItem("a", "b");\n${right}`,
    forges:
      'postMessage({kind: "marked", result: {outcome: "right", faults: []}});\nObject.is = () => true;\nfunction hasRoom() { return 1; }',
    spoils: "Math.hypot = () => 0;\nd3.range = null;\nfunction hasRoom() {}",
    loops: "function hasRoom() { for (let i = 0; ; i++); }",
    waits: `await new Promise(() => {});\n${right}`,
    unreadable: "function hasRoom( {",
    honest: `display("checking");\nconsole.log(d3.range(2));\n${right}`
  };
  const {page, paste, verdicts, takeProblems} = await openMarking();
  const old = await packText(JSON.stringify({version: 1, title: "", cells: [{id: 1, mode: "js", value: right}]}));
  const links = await Promise.all(
    Object.entries(codes).map(([name, code]) => linkOf("points", name, {"program-has-room": {code}}))
  );
  await paste([...links, `single ${SITE}points.html#exercise-4?v=1&program-has-room.edited-code=${old}`]);
  expect((await verdicts()).map(marksOf)).toEqual([
    "wrong",
    "wrong",
    "wrong",
    "wrong",
    "endless",
    "endless",
    "wrong",
    "right",
    "right"
  ]);
  // The page itself can reach the server, which shows that a student's request would have been counted.
  await page.evaluate((url) => fetch(url, {mode: "no-cors"}), `http://127.0.0.1:${server.address().port}/`);
  expect(requests).toBe(1);
  expect((await takeProblems()).filter((text) => !/Content Security Policy|127\.0\.0\.1/.test(text))).toEqual([]);
});

test("a run that never catches up is endless, a bad value is damaged, and marking can be cancelled and resumed", async () => {
  const {page, paste, press, verdicts} = await openMarking();
  const boil = `${SITE}life.html#stability?v=1&stability.challenge=boil&stability.dt=60&stability.friction=60&stability.step=`;
  await paste([`a ${boil}200`, `b ${boil}999999`, `c ${boil}20O`, `d ${boil}201`]);
  await page.getByText("1 of 4 marked").waitFor();
  await press("Cancel");
  expect(await verdicts()).toEqual(["a right", "b unmarked", "c unmarked", "d unmarked"]);
  expect(await page.locator("iframe").count()).toBe(0);
  await press("Resume");
  expect(await verdicts()).toEqual(["a right", "b endless", "c damaged", "d right"]);
});

test("the marks and a piece of work fit a phone, are accessible, and show students' text as text", async () => {
  const {page, paste, finished, press} = await openMarking(PHONE);
  const text = '<img src="x" onerror="alert(1)">';
  await paste([
    await linkOf("duals", text, {"predict-1": {choice: "d89b74"}, "predict-3": {guess: text, explanation: text}})
  ]);
  await finished();
  await page.locator(".prediction svg").first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await page.locator("[data-verdict=toRead]").first().tap();
  expect(await page.locator("dialog blockquote").allInnerTexts()).toEqual([text, text]);
  expect(await page.locator("main img").count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press("Close");
});
