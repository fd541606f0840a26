// Numbers as the book writes them.
export {formatCount} from "../models/input.js";

/**
 * Writes a share, where 1 is the whole, as a percentage. `digits` is the number of decimal places, and defaults to 1.
 *
 * ```js
 * percent(0.256); // "25.6%"
 * percent(0.256, 0); // "26%"
 * ```
 */
export function percent(share: number, digits = 1): string {
  return `${(100 * share).toLocaleString("en-US", {minimumFractionDigits: digits, maximumFractionDigits: digits})}%`;
}

/**
 * Writes a number to three significant figures. It has an exponent only if its size is under 1e-5, or 1e10 or more.
 *
 * ```js
 * rounded(12345.6); // "12,300"
 * rounded(0.000001234); // "1.23e-6"
 * ```
 */
export function rounded(value: number): string {
  const ordinary = value === 0 || (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e10);
  return ordinary ? value.toLocaleString("en-US", {maximumSignificantDigits: 3}) : value.toExponential(2);
}

/**
 * Writes a count with its noun. The plural, `many`, defaults to the singular with an "s".
 *
 * ```js
 * counted(1200, "cell"); // "1,200 cells"
 * counted(1, "vertex", "vertices"); // "1 vertex"
 * ```
 */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}
