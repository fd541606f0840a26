import type {Download} from "../../kit/downloads.js";
import {recordsDownload} from "../../subjects/csv.js";
import type {Block} from "./block.js";

/** Offers the tracers' paths as a table, in the terrain's metres. */
export function pathsDownload({passing, curling, secondsPerStride}: Block): Download {
  const records = [...passing, ...curling].flatMap((path, tracer) =>
    Array.from({length: path.length / 3}, (_, stride) => {
      const [seconds, x, y, altitude] = [stride * secondsPerStride, ...path.subarray(3 * stride, 3 * stride + 3)].map(
        (value) => Number(value.toFixed(2))
      );
      return {tracer, seconds, x_m: x, y_m: y, altitude_m: altitude};
    })
  );
  return recordsDownload("Tracers' paths", "paths", records);
}
