// Layers that follow the ground would stand on edge at a cliff, and the solve would blow up. So the grid's ground is
// allowed to slump, like a heap of gravel, until no slope is steeper than a limit.

/** The steepest slope that the grid may have, as rise over run. It is 72°. */
export const STEEPEST = 3;
/** The slumping slows as it nears the limit, so it stops once no slope is more than this many times the limit. */
const SLACK = 1.1;
const MAX_PASSES = 5000;

/** Moves ground from each column to lower neighbours, which keeps its volume. Returns whether any was moved. */
export function easeCliffs(ground: Float64Array, xFaces: Float64Array, yFaces: Float64Array): boolean {
  const [lengths, widths] = [xFaces, yFaces].map((faces) => faces.subarray(1).map((face, cell) => face - faces[cell]));
  const across = widths.length;
  const changes = new Float64Array(ground.length);
  /** Returns the slope between two columns. */
  const slump = (first: number, second: number, firstSize: number, secondSize: number): number => {
    const drop = ground[first] - ground[second];
    const distance = (firstSize + secondSize) / 2;
    const excess = Math.sign(drop) * Math.max(0, Math.abs(drop) - STEEPEST * distance);
    changes[first] -= (excess * secondSize) / (4 * distance);
    changes[second] += (excess * firstSize) / (4 * distance);
    return Math.abs(drop) / distance;
  };

  for (let pass = 0; ; pass++) {
    let steepest = 0;
    for (let i = 0, column = 0; i < lengths.length; i++) {
      for (let j = 0; j < across; j++, column++) {
        if (i > 0) steepest = Math.max(steepest, slump(column - across, column, lengths[i - 1], lengths[i]));
        if (j > 0) steepest = Math.max(steepest, slump(column - 1, column, widths[j - 1], widths[j]));
      }
    }
    if (steepest <= SLACK * STEEPEST || pass === MAX_PASSES) return pass > 0;
    for (let column = 0; column < ground.length; column++) ground[column] += changes[column];
    changes.fill(0);
  }
}
