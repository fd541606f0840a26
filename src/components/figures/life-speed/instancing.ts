import type {Picture} from "../../draw/picture.js";
import {counted, rounded} from "../../draw/words.js";
import type {Timings} from "./draw-calls.js";
import {SQUARE, Scatter} from "./scatter.js";

const PAINTS = ["species0", "species1", "species2"] as const;

/** With no timings, the dots are drawn here, and only the calls are counted. */
export function drawingPictures(count: number, timings: Timings | null): Picture[] {
  const standIn = timings ? null : new Scatter(count, 1);
  return ["A call for each particle", "One instanced call"].map((title, side) => {
    const drawing = timings?.drawings[side];
    const calls = counted(drawing?.calls ?? [count, 1][side], "draw call");
    const note = `${calls}, ${drawing ? `in ${rounded(Math.max(0.1, drawing.milliseconds))} ms` : "not timed"}`;
    return {
      title,
      bounds: SQUARE,
      summary: `${title}. ${note}`,
      describe: () => note,
      paint(pen) {
        if (drawing) pen.image(drawing.raster, SQUARE);
        if (!standIn) return;
        const kinds = standIn.particles.map((i) => i % PAINTS.length);
        pen.coloredDots(standIn.points, kinds, PAINTS, pen.viewport.scale * Math.min(0.015, 0.25 / Math.sqrt(count)));
      }
    };
  });
}
