// The models work on flat lists of numbers. Callers may also give their data as it is, as they would to d3 or Plot.
import {InputError, checkNumber, formatCount, isList, quote} from "./input.js";
import {COORDINATE_LIMITS, MAX_POINTS} from "./plane.js";

/** Positions, as a flat list (x0, y0, x1, y1, …), as pairs [x, y], or as records. A list of numbers is always flat. */
export type Points<Datum extends object = object> = ArrayLike<number> | Iterable<Datum>;

/** The name of a record's field, or a function that is given each record and its index. */
export type Accessor<Datum> = string | ((datum: Datum, index: number) => number);

/** Where to find the positions, if the points are records. */
export interface Accessors<Datum> {
  /** Each point's x or longitude; by default the first of a pair, or a record's `x`. */
  x?: Accessor<Datum>;
  /** Each point's y or latitude; by default the second of a pair, or a record's `y`. */
  y?: Accessor<Datum>;
}

/** Returns pairs or records as a flat list. Anything else comes back as it is, for `checkPoints` to check. */
export function flatPoints<Datum extends object>(
  points: Points<Datum>,
  accessors?: Accessors<Datum>,
  field = "points"
): ArrayLike<number> {
  const data = isList(points) ? points : gather(field, points);
  if (typeof data?.[0] !== "object" || data[0] === null) return data as ArrayLike<number>;
  if (data.length > MAX_POINTS) throw tooMany(field);
  const flat = new Float64Array(2 * data.length);
  (["x", "y"] as const).forEach((name, axis) => {
    const accessor = accessors?.[name] ?? (isList(data[0]) ? axis : name);
    if (!["function", "string"].includes(typeof accessor) && accessor !== axis)
      throw new InputError(`${name} is ${quote(accessor)}; use the name of a field, or a function`);
    for (let i = 0; i < data.length; i++) {
      const datum = data[i] as Datum & Record<string | number, unknown>;
      const value = typeof accessor === "function" ? accessor(datum, i) : datum?.[accessor];
      // The message is costly to put together, so that waits until it is needed.
      if (typeof value !== "number" || !(Math.abs(value) <= COORDINATE_LIMITS.max))
        checkNumber(`the ${name} of ${field}[${i}]`, value, Number.isFinite(value) ? COORDINATE_LIMITS : {});
      flat[2 * i + axis] = value as number;
    }
  });
  return flat;
}

/** Copies an iterable, such as a set or a generator, into an array. It throws if there are too many items. */
function gather(field: string, points: Iterable<unknown>): ArrayLike<unknown> {
  if (typeof points !== "object" || !points?.[Symbol.iterator]) return points as never;
  const data: unknown[] = [];
  for (const datum of points) if (data.push(datum) > MAX_POINTS) throw tooMany(field);
  return data;
}

function tooMany(field: string): InputError {
  return new InputError(`${field} holds over ${formatCount(MAX_POINTS)} points, which is the limit`);
}
