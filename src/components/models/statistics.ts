/** Returns the mean of the values, or zero if there are none. */
export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / (values.length || 1);
}

/** Returns the population standard deviation of the values, or zero if there are none. */
export function deviationOf(values: ArrayLike<number>): number {
  const mean = meanOf(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - mean) ** 2;
  return Math.sqrt(squares / (values.length || 1));
}

/** Returns the coefficient of variation: the standard deviation divided by the mean. */
export function spreadOf(values: ArrayLike<number>): number {
  return deviationOf(values) / (meanOf(values) || 1);
}

/** Returns the least and the greatest of the values. Spreading a long list into `Math.min` would overflow the stack. */
export function minAndMax(values: ArrayLike<number>): [least: number, greatest: number] {
  let [least, greatest] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    least = Math.min(least, values[i]);
    greatest = Math.max(greatest, values[i]);
  }
  return [least, greatest];
}
