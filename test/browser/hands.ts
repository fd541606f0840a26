// Real presses of a mouse and of fingers, and what they leave in a figure.
import {frames} from "./reader.js";

export const TALL_PHONE = {viewport: {width: 390, height: 844}, hasTouch: true, isMobile: true};

/**
 * Moves a finger along each path [x0, y0, x1, y1]. The fingers land one after another, as real ones do. `atRest` runs
 * once they are down, before they move.
 */
export async function touch(page, paths, {steps = 8, atRest} = {}) {
  const session = await page.context().newCDPSession(page);
  const send = (type, share, fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: paths
        .slice(0, fingers)
        .map(([x0, y0, x1, y1], id) => ({id, x: x0 + share * (x1 - x0), y: y0 + share * (y1 - y0)}))
    });
  for (let fingers = 1; fingers <= paths.length; fingers++) await send("touchStart", 0, fingers);
  await atRest?.();
  for (let step = 1; step <= steps; step++) await send("touchMove", step / steps).then(() => frames(page, 1));
  await send("touchEnd", 1, 0);
  await session.detach();
}

export async function drag({mouse}, from, to, steps = 1) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, {steps});
  await mouse.up();
}

/** The places on the screen at which the mouse could take hold of something, in a figure's first pane. */
export async function handlesIn(figure) {
  await figure.surface().scrollIntoViewIfNeeded();
  return figure.surface().evaluate((surface) => {
    const {left, top, right, bottom} = surface.getBoundingClientRect();
    const places = [];
    for (let clientY = top + 6; clientY < bottom - 6; clientY += 12) {
      for (let clientX = left + 6; clientX < right - 6; clientX += 12) {
        surface.dispatchEvent(new PointerEvent("pointermove", {clientX, clientY, isPrimary: true}));
        if (surface.style.cursor === "grab") places.push([clientX, clientY]);
      }
    }
    surface.dispatchEvent(new PointerEvent("pointerleave"));
    return places;
  });
}

/** A figure's parameters as the address has them, once it is at rest. */
export async function stateOf(figure) {
  await figure.settled();
  const prefix = `${await figure.root.getAttribute("id")}.`;
  const values = new URLSearchParams(new URL(await figure.link(/./)).hash.split("?")[1]);
  return Object.fromEntries(
    [...values].filter(([key]) => key.startsWith(prefix)).map(([key, text]) => [key.slice(prefix.length), text])
  );
}

/** A digest of what the panes show when nothing is pointed at. */
export async function paintingOf(figure) {
  await figure.page.mouse.move(0, 0);
  await figure.settled();
  return figure.root.locator(".surface:visible").evaluateAll((surfaces) =>
    Promise.all(
      surfaces.map(async (surface) => {
        const drawn = surface.querySelector("canvas")?.toDataURL() ?? surface.querySelector("svg").innerHTML;
        return new Uint32Array(await crypto.subtle.digest("SHA-1", new TextEncoder().encode(drawn)))[0];
      })
    )
  );
}

/** The page must have been opened with permission to use the clipboard. */
export async function copiedLink(figure) {
  await figure.share("Copy a link");
  await figure.page.getByText("The link is copied.").waitFor();
  return figure.page.evaluate(() => navigator.clipboard.readText());
}

/** The figures whose panes can be changed by hand, each with settings that switch its tool on or lighten its work. */
export const EDITABLE = {
  agents: {riders: "step=0", trees: "step=0"},
  "better-meshes": {graphs: "", pitteway: "", power: "", refine: "", tiles: ""},
  duals: {
    morph: "",
    duality: "",
    centers: "",
    troubles: "",
    rivals: "count=40",
    dent: "",
    escape: "",
    proof: "",
    sandbox: "source=poisson count=40"
  },
  eddies: {ridge: ""},
  globe: {empty: "", cells: "count=30"},
  island: {world: "", rain: "brush=raise", dataflow: "cells=1000", sandbox: "cells=1000"},
  life: {creatures: "count=200", force: "", search: "count=12", sandbox: "count=200 size=400 tool=add"},
  relaxation: {shoelace: "", move: "", steer: "count=12", stipple: "source=paint count=200 steps=2"},
  surfaces: {methods: "", probe: "", breakline: "", follow: ""},
  teach: {example: ""},
  triangles: {bisectors: "", empty: "", diagonals: "", flips: "", insertion: "", sweep: "", hull: ""},
  wind: {layers: "", probe: "", order: "", brush: "", sandbox: "brush=lower"}
};
