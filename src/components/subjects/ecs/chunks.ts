// An entity store's chunks.
import type {Entity} from "../../models/ecs/components.js";
import type {Bounds} from "../../models/plane.js";
import type {Paint} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";

export function kibibytes(bytes: number): string {
  return `${(bytes / 1024).toLocaleString("en-US", {maximumFractionDigits: bytes < 10_240 ? 1 : 0})} KiB`;
}

/** A box with a dot for each entity, and a speck for each row that is free. */
export function paintChunk(
  pen: Pen,
  [x0, y0, x1, y1]: Bounds,
  chunk: {entities: readonly Entity[]; capacity: number},
  paintOf: (entity: Entity) => Paint
): void {
  const {entities, capacity} = chunk;
  pen.rectangle([x0, y0, x1, y1], {fill: "page", stroke: "muted"});
  const rows = Math.max(1, Math.round(Math.sqrt((capacity * (y1 - y0)) / (x1 - x0))));
  const columns = Math.ceil(capacity / rows);
  const [across, down] = [(x1 - x0) / (columns + 0.4), (y1 - y0) / (rows + 0.4)];
  const placeOf = (row: number): number[] => [
    x0 + ((row % columns) + 0.7) * across,
    y1 - (Math.floor(row / columns) + 0.7) * down
  ];
  const radius = 0.43 * Math.min(across, down) * pen.viewport.scale;
  const free = Array.from({length: capacity - entities.length}, (_, i) => placeOf(entities.length + i));
  pen.dots(free.flat(), {fill: "rule", radius: 0.55 * radius});
  const paints = [...new Set(entities.map(paintOf))];
  pen.coloredDots(
    entities.flatMap((_, row) => placeOf(row)),
    entities.map((entity) => paints.indexOf(paintOf(entity))),
    paints,
    radius
  );
}
