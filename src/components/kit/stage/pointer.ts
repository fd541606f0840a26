// Mouse, pen and touch. A plain wheel scrolls the page, and so does a lone finger that has nothing else to do.
import {pointer, select} from "d3-selection";
import {type D3ZoomEvent, zoom, zoomIdentity} from "d3-zoom";
import type {Viewport} from "../../draw/viewport.js";
import {type Point, contains} from "../../models/plane.js";
import {magnification} from "../screen.js";
import type {Handles} from "./handles.js";
import type {StageActions} from "./interaction.js";

/**
 * A press catches a handle within `reach` pixels. The reach shrinks, down to `leastReach`, so that all the targets cover
 * no more than `cover` times the pane. A press becomes a drag once it has moved `slop` pixels.
 */
const DEVICES = {
  mouse: {reach: 12, leastReach: 12, cover: 3, slop: 4},
  touch: {reach: 24, leastReach: 14, cover: 0.5, slop: 8}
};
type Device = keyof typeof DEVICES;

/** A touch that is held for this many milliseconds counts as a hover, and not as a tap. */
const HOLD = 450;
/**
 * The two fingers of a pinch seldom land together. The first finger's edit is undone if it has moved less than these
 * pixels, or if the second lands within these milliseconds.
 */
const PINCH_START = {pixels: 48, milliseconds: 300};
/** The distance in pixels between the dabs of a brush that has no spacing of its own. */
const DAB_SPACING = 4;

interface Press {
  down: PointerEvent;
  /** What a drag does. If it is "view", it pans or scrolls. */
  drags: "handle" | "brush" | "hover" | "view";
  /** From the pointer to the handle that it holds. */
  offset: Point;
  lastDab: Point;
  /** The figure's own way to pan, once the drag has begun. */
  pan?(offset: Point): void;
  /** The furthest that it has been from where it began, in pixels. */
  travel: number;
}

/** The reach is 0 where handles are so crowded that every drag would catch one, and none could pan or scroll. */
export function reachOf(handles: Handles, viewport: Viewport, device: Device): number {
  const {reach, leastReach, cover} = DEVICES[device];
  const room = Math.sqrt(
    (cover * viewport.width * viewport.height) / (Math.PI * viewport.countVisible(handles.points))
  );
  return room < leastReach ? 0 : Math.min(reach, room);
}

const deviceOf = ({pointerType}: PointerEvent): Device => (pointerType === "touch" ? "touch" : "mouse");
const isDrag = ({down, travel}: Press): boolean => travel >= DEVICES[deviceOf(down)].slop;
const isHeld = ({down}: Press, now: Event): boolean =>
  deviceOf(down) === "touch" && now.timeStamp - down.timeStamp >= HOLD;

export function attachPointer(surface: HTMLElement, stage: StageActions): void {
  const {pointing} = stage;
  let press: Press | null = null;
  const worldOf = (event: PointerEvent): Point => stage.viewport()!.toWorld(...unmagnified(pointer(event, surface)));
  const act = (position: Point): void => stage.tool()?.act(stage.viewport()!.rounded(position));

  /** Among crowded handles, only the one that was tapped can be dragged. */
  function grabbable(event: PointerEvent): number {
    const [handles, viewport] = [stage.handles(), stage.viewport()!];
    if (!handles) return -1;
    const reach = reachOf(handles, viewport, deviceOf(event));
    if (reach > 0) return handles.nearest(worldOf(event), viewport, reach);
    const [[x, y], [selectedX, selectedY]] = [worldOf(event), handles.position(pointing.selected)];
    const distance = Math.hypot(x - selectedX, y - selectedY) * viewport.scale;
    return distance <= DEVICES[deviceOf(event)].reach ? pointing.selected : -1;
  }

  function begin(down: PointerEvent): void {
    const [handle, [x, y]] = [grabbable(down), worldOf(down)];
    const drags = handle !== -1 ? "handle" : stage.tool()?.brush ? "brush" : "view";
    const begun: Press = (press = {down, drags, offset: [0, 0], lastDab: [x, y], travel: 0});
    pointing.dragging = drags !== "view";
    if (pointing.dragging) surface.setPointerCapture(down.pointerId);
    if (drags === "handle") {
      const [handleX, handleY] = stage.handles()!.position((pointing.selected = handle));
      begun.offset = [handleX - x, handleY - y];
      stage.pointAt([handleX, handleY]);
    } else if (deviceOf(down) === "touch") {
      // A finger may yet be half of a pinch, so it paints nothing until it moves or lifts.
      setTimeout(() => press === begun && !isDrag(begun) && stage.pointAt([x, y]), HOLD);
    } else if (drags === "brush") act([x, y]);
  }

  function drag(press: Press, event: PointerEvent): void {
    const {down, offset} = press;
    const wasDrag = isDrag(press);
    press.travel = Math.max(press.travel, Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY));
    if (!isDrag(press)) return;
    if (!wasDrag && press.drags === "view" && isHeld(press, event)) press.drags = "hover";
    if (!wasDrag && press.drags === "brush" && deviceOf(down) === "touch") act(press.lastDab);
    const [x, y] = worldOf(event);
    if (press.drags === "handle") {
      stage.handles()!.move(pointing.selected, [x + offset[0], y + offset[1]], stage.viewport()!);
      return stage.pointAt(stage.handles()!.position(pointing.selected));
    }
    const [startX, startY] = worldOf(down);
    // The browser reports a move or two of a finger before it takes over to scroll the page.
    const isScroll = deviceOf(down) === "touch" && Math.abs(y - startY) > Math.abs(x - startX);
    if (!wasDrag && press.drags === "view" && !stage.isZoomedIn() && !isScroll) press.pan = stage.pan()?.();
    press.pan?.([x - startX, y - startY]);
    if (press.drags === "brush") for (const each of pathOf(event)) strokeTo(press, worldOf(each));
    if (press.drags !== "view") stage.pointAt([x, y]);
  }

  /** The dabs lie evenly along the path, however fast the pointer moves. */
  function strokeTo(press: Press, to: Point): void {
    const viewport = stage.viewport()!;
    const spacing = Math.max(stage.tool()?.spacing?.() ?? DAB_SPACING / viewport.scale, 1 / viewport.scale);
    const [[x, y], visible] = [press.lastDab, viewport.visible()];
    const length = Math.hypot(to[0] - x, to[1] - y);
    for (let along = spacing; along <= length; along += spacing) {
      press.lastDab = [x + ((to[0] - x) * along) / length, y + ((to[1] - y) * along) / length];
      if (contains(visible, ...press.lastDab)) act(press.lastDab);
    }
  }

  function tap(press: Press, up: PointerEvent): void {
    const {down, drags} = press;
    if (drags === "handle" || (drags === "brush" && deviceOf(down) === "mouse")) return;
    const [handles, position] = [stage.handles(), worldOf(down)];
    pointing.selected = handles?.nearest(position, stage.viewport()!, DEVICES[deviceOf(down)].reach) ?? -1;
    if (pointing.selected === -1 && !isHeld(press, up)) act(position);
    stage.pointAt(pointing.selected === -1 ? position : handles!.position(pointing.selected));
  }

  function yieldToPinch({down, travel}: Press, second: PointerEvent): void {
    if (travel < PINCH_START.pixels || second.timeStamp - down.timeStamp < PINCH_START.milliseconds) stage.cancelEdit();
    end();
    stage.pointAt(null);
  }

  function end(): void {
    press = null;
    pointing.dragging = false;
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!stage.viewport() || event.button !== 0) return;
    if (event.isPrimary) begin(event);
    else if (press) yieldToPinch(press, event);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!stage.viewport() || !event.isPrimary) return;
    if (event.pointerType !== "touch" && event.buttons === 0) {
      end();
      surface.style.cursor = grabbable(event) === -1 ? "" : "grab";
      stage.pointAt(worldOf(event));
    } else if (press) drag(press, event);
  });
  surface.addEventListener("pointerup", (event) => {
    const ended = press;
    if (!ended || !event.isPrimary) return;
    end();
    if (!isDrag(ended)) tap(ended, event);
  });
  surface.addEventListener("pointercancel", end);
  surface.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && stage.pointAt(null));
  surface.addEventListener("contextmenu", (event) => press && isHeld(press, event) && event.preventDefault());
  const keepFromScrolling = (event: TouchEvent): void => {
    if (event.cancelable && press && press.drags !== "view") event.preventDefault();
  };
  for (const type of ["touchstart", "touchmove"] as const)
    surface.addEventListener(type, keepFromScrolling, {passive: false});

  attachZoom(surface, stage, () => press === null || (press.drags === "view" && isDrag(press)));
}

/** The browser merges the moves that come within one frame, which would cut the corners of a fast stroke. */
function pathOf(event: PointerEvent): PointerEvent[] {
  return [...(event.getCoalescedEvents?.() ?? []), event];
}

/** d3 recognises the gestures. The camera is the stage's, so only the change since the last event is passed on. */
function attachZoom(surface: HTMLElement, stage: StageActions, mayMove: () => boolean): void {
  let last = zoomIdentity;
  const behavior = zoom<HTMLElement, unknown>()
    .touchable(true)
    .filter((event: WheelEvent | TouchEvent | MouseEvent) => {
      if (!stage.viewport() || stage.pointing.dragging) return false;
      if (event.type === "wheel") return event.ctrlKey || event.metaKey;
      return "touches" in event ? event.touches.length > 1 || stage.isZoomedIn() : event.button === 0;
    })
    // A pinch on a trackpad arrives as a wheel with Ctrl and tiny deltas; a real wheel's notch must not leap.
    .wheelDelta(({deltaY, deltaMode}: WheelEvent) => Math.max(-0.5, Math.min(0.5, -deltaY * (deltaMode ? 0.2 : 0.02))))
    .on("start", ({transform}: D3ZoomEvent<HTMLElement, unknown>) => (last = transform))
    .on("zoom", ({transform}: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!mayMove()) return;
      const factor = transform.k / last.k;
      stage.transform(factor, unmagnified([transform.x - factor * last.x, transform.y - factor * last.y]));
      last = transform;
    });
  select(surface).call(behavior).on("dblclick.zoom", null);
}

function unmagnified([x, y]: Point): Point {
  return [x / magnification(), y / magnification()];
}
