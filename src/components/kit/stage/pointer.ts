// Mouse, pen and touch. A plain wheel and a lone finger scroll the page, as they do everywhere else on it.
import {pointer, select} from "d3-selection";
import {type D3ZoomEvent, zoom, zoomIdentity} from "d3-zoom";
import type {Point} from "../../models/plane.js";
import {magnification} from "../screen.js";
import type {StageActions} from "./interaction.js";

/** How near a handle a press must land, in pixels, and how much of the pane those targets may cover between them. */
const TARGETS = {mouse: {reach: 12, cover: 3}, touch: {reach: 24, cover: 0.2}};
/** A press that moves less than this is a tap. */
const TAP_SLOP = 6;

export function attachPointer(surface: HTMLElement, stage: StageActions): void {
  const {pointing} = stage;
  const worldOf = (event: PointerEvent): Point => stage.viewport()!.toWorld(...unmagnified(pointer(event, surface)));
  const targetOf = (event: PointerEvent): typeof TARGETS.mouse =>
    TARGETS[event.pointerType === "touch" ? "touch" : "mouse"];
  const handleAt = (event: PointerEvent): number =>
    stage.handles()?.nearest(worldOf(event), stage.viewport()!, targetOf(event).reach) ?? -1;

  /** Where handles crowd the pane, every drag would catch one and none could pan or scroll. There, tap one first. */
  const grabbable = (event: PointerEvent): number => {
    const [handles, viewport] = [stage.handles(), stage.viewport()!];
    if (!handles) return -1;
    const {reach, cover} = targetOf(event);
    if (viewport.countVisible(handles.points) * Math.PI * reach ** 2 <= cover * viewport.width * viewport.height)
      return handleAt(event);
    const [[x, y], [selectedX, selectedY]] = [worldOf(event), handles.position(pointing.selected)];
    return Math.hypot(x - selectedX, y - selectedY) * viewport.scale <= reach ? pointing.selected : -1;
  };

  let press: {event: PointerEvent; offset?: Point; brushing?: boolean} | null = null;

  const useTool = (event: PointerEvent): void => stage.tool()?.act(stage.viewport()!.rounded(worldOf(event)));
  const startBrushing = (event: PointerEvent): void => {
    if (!stage.tool()?.brush) return;
    press = {event, brushing: (pointing.dragging = true)};
    surface.setPointerCapture(event.pointerId);
    useTool(event);
  };

  surface.addEventListener("pointerdown", (event) => {
    if (!stage.viewport() || event.button !== 0 || !event.isPrimary) return;
    const handle = grabbable(event);
    press = {event};
    pointing.dragging = handle !== -1;
    if (handle === -1) return startBrushing(event);
    const [[x, y], [handleX, handleY]] = [worldOf(event), stage.handles()!.position(handle)];
    press.offset = [handleX - x, handleY - y];
    pointing.selected = handle;
    surface.setPointerCapture(event.pointerId);
    stage.pointAt([handleX, handleY]);
  });

  surface.addEventListener("pointermove", (event) => {
    if (!stage.viewport() || !event.isPrimary) return;
    const [x, y] = worldOf(event);
    if (press?.offset) {
      stage.handles()!.move(pointing.selected, [x + press.offset[0], y + press.offset[1]], stage.viewport()!);
      stage.pointAt(stage.handles()!.position(pointing.selected));
    } else if (press?.brushing) {
      useTool(event);
      stage.pointAt([x, y]);
    } else if (event.pointerType !== "touch" && event.buttons === 0) {
      pointing.dragging = false;
      surface.style.cursor = grabbable(event) === -1 ? "" : "grab";
      stage.pointAt([x, y]);
    }
  });

  const release = (event: PointerEvent): void => {
    if (!press || !event.isPrimary) return;
    const moved = Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY);
    if (event.type === "pointerup" && !press.offset && !press.brushing && moved < TAP_SLOP) {
      pointing.selected = handleAt(event);
      if (pointing.selected === -1) useTool(event);
      stage.pointAt(pointing.selected === -1 ? worldOf(event) : stage.handles()!.position(pointing.selected));
    }
    press = null;
    pointing.dragging = false;
  };
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);
  surface.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && stage.pointAt(null));
  // Only a touch that has caught a handle keeps the page from scrolling.
  surface.addEventListener("touchstart", (event) => pointing.dragging && event.preventDefault(), {passive: false});

  attachZoom(surface, stage);
}

/** d3 recognises the gestures. The camera is the stage's, so only the change since the last event is passed on. */
function attachZoom(surface: HTMLElement, stage: StageActions): void {
  let last = zoomIdentity;
  const behavior = zoom<HTMLElement, unknown>()
    .touchable(true)
    .filter((event: WheelEvent | TouchEvent | MouseEvent) => {
      if (!stage.viewport() || stage.pointing.dragging) return false;
      if (event.type === "wheel") return event.ctrlKey || event.metaKey;
      return "touches" in event ? event.touches.length > 1 : event.button === 0;
    })
    // A pinch on a trackpad arrives as a wheel with Ctrl and tiny deltas; a real wheel's notch must not leap.
    .wheelDelta(({deltaY, deltaMode}: WheelEvent) => Math.max(-0.5, Math.min(0.5, -deltaY * (deltaMode ? 0.2 : 0.02))))
    .on("zoom", ({transform}: D3ZoomEvent<HTMLElement, unknown>) => {
      const factor = transform.k / last.k;
      stage.transform(factor, unmagnified([transform.x - factor * last.x, transform.y - factor * last.y]));
      last = transform;
    });
  select(surface).call(behavior).on("dblclick.zoom", null);
}

function unmagnified([x, y]: Point): Point {
  return [x / magnification(), y / magnification()];
}
