import {once} from "node:events";
import {createServer} from "node:http";
import {expect, inject, onTestFinished, test} from "vitest";
import {runCells} from "./notebook-reader.js";

const poll = expect.poll;

test("cells reach neither the page nor its storage", async () => {
  const reaches = [
    "parent.document",
    "localStorage",
    "sessionStorage",
    "document.cookie",
    "indexedDB.open('x')",
    "caches"
  ];
  const {shown} = await runCells([...reaches, "origin"]);
  for (const [index] of reaches.entries())
    await poll(() => shown(index + 1)).toMatch(/Blocked a frame|sandboxed|denied/);
  expect(await shown(reaches.length + 1)).toContain("null");
});

test("cells cannot send anything to a server", async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(void asked.push(request.url)));
  server.on("upgrade", (request, socket) => socket.end(void asked.push(request.url)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const host = `http://127.0.0.1:${server.address().port}`;

  const ways = [
    "await fetch(url)",
    "await import(url)",
    "await Function('url', 'return import(url)')(url)",
    "const request = new XMLHttpRequest(); request.open('GET', url); request.send()",
    "navigator.sendBeacon(url)",
    "new WebSocket(url.replace('http', 'ws'))",
    "new EventSource(url)",
    "new Worker(URL.createObjectURL(new Blob([`fetch('${url}')`])))",
    "new Worker(`data:text/javascript,fetch('${url}').catch(() => importScripts('${url}'))`)",
    "await new FontFace('a', `url(${url})`).load()",
    "display(html`<img src=${url}><video src=${url}></video><iframe src=${url}></iframe><object data=${url}></object>`)",
    "display(html`<link rel=stylesheet href=${url}><link rel=prefetch href=${url}><p style='background: url(${url})'>a`)",
    "const form = html`<form action=${url}></form>`; display(form); form.submit()",
    "open(url)",
    "top.location = url"
  ];
  const cells = ways.map((way, index) => `{ const url = "${host}/${index}"; ${way}; }`);
  const {page, shown, states, write, cell, takeProblems} = await runCells([...cells, "typeof RTCPeerConnection"], {
    alsoAsks: host
  });
  await poll(() => shown(1)).toMatch(/cannot fetch anything/);
  await poll(async () => (await states()).filter((state) => state === "running")).toEqual([]);
  await write(cells.length + 1, "typeof window.RTCPeerConnection");
  await poll(() => shown(cells.length + 1)).toContain("undefined");
  await write(1, `location.assign("${host}/away")`);
  await cell(1).getByText("tried to leave the page").waitFor();

  // The page itself can, which shows that the server is listening, and comes after all the cells' tries.
  await page.evaluate((url) => fetch(url, {mode: "no-cors"}), `${host}/page`);
  expect([asked, page.context().pages().length]).toEqual([["/page"], 1]);
  expect((await takeProblems()).join()).toMatch(/Content Security Policy/);
  await page.goto("about:blank");
  await takeProblems();
});

test("it runs under the headers that enable threads", async () => {
  const {shown} = await runCells(["dualMesh([1, 1], {bounds: [0, 0, 2, 3]}).area(0)"], {site: inject("isolatedSite")});
  await poll(() => shown(1)).toBe("6");
});
