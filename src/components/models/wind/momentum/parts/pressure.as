// Conservation of mass, and the pressure that enforces it.
import {INLET, OUTLET, SLICE, X, Z, areaX, areaY, areaZ, riseX, riseY} from "./fields";
import {correction, direction, divergence, fluxX, fluxY, fluxZ, forceX, forceY, forceZ} from "./fields";
import {mobilityU, mobilityV, mobilityW, pressure, u, v, w} from "./fields";
import {Field, LANES, Y, splat, sumOfLanes} from "./lanes";

/** Finds the air that crosses each face, and each cell's inflow minus its outflow. */
export function computeDivergence(): void {
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    fluxX[cell] = areaX[cell] * u[cell];
    fluxY[cell] = areaY[cell] * v[cell];
    // A cell's floor slopes with the ground, so level air crosses it too.
    const alongX = riseX[cell] * (u[cell] + u[cell - Z]) + riseX[cell + X] * (u[cell + X] + u[cell + X - Z]);
    const alongY = riseY[cell] * (v[cell] + v[cell - Z]) + riseY[cell + Y] * (v[cell + Y] + v[cell + Y - Z]);
    fluxZ[cell] = areaZ[cell] * w[cell] - alongX - alongY;
  }
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) {
    divergence[cell] =
      fluxX[cell] - fluxX[cell + X] + (fluxY[cell] - fluxY[cell + Y]) + (fluxZ[cell] - fluxZ[cell + Z]);
  }
}

/**
 * Finds the force of a pressure on the air at each face, and returns the work that it would do in a step. This is the
 * exact transpose of `computeDivergence`, so the pressure's equations are symmetric, as conjugate gradients require.
 */
export function computePressureForce(p: Field): f64 {
  let work = splat(0);
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    const fromBelow = p[cell - Z] - p[cell];
    const toAbove = p[cell] - p[cell + Z];
    const back = cell - X;
    const right = cell - Y;
    const tiltX =
      riseX[cell] * (fromBelow + (p[back - Z] - p[back])) + riseX[cell + Z] * (toAbove + (p[back] - p[back + Z]));
    const tiltY =
      riseY[cell] * (fromBelow + (p[right - Z] - p[right])) + riseY[cell + Z] * (toAbove + (p[right] - p[right + Z]));
    const x = areaX[cell] * (p[back] - p[cell]) - tiltX;
    const y = areaY[cell] * (p[right] - p[cell]) - tiltY;
    const z = areaZ[cell] * fromBelow;
    forceX[cell] = x;
    forceY[cell] = y;
    forceZ[cell] = z;
    work += mobilityU[cell] * x * x + mobilityV[cell] * y * y + mobilityW[cell] * z * z;
  }
  return sumOfLanes(work);
}

/** The dot product of the residual, which is the divergence, and the multigrid's correction for it. */
export function dotResidualAndCorrection(): f64 {
  let sum = splat(0);
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) sum += divergence[cell] * correction[cell];
  return sumOfLanes(sum);
}

/** Sets the next search direction of conjugate gradients. */
export function updateDirection(beta: f32): void {
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) {
    direction[cell] = correction[cell] + splat(beta) * direction[cell];
  }
}

/** Adds `length` times the direction to the pressure, and lets its force move the air. */
export function advance(length: f32): void {
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    pressure[cell] += splat(length) * direction[cell];
    u[cell] += splat(length) * mobilityU[cell] * forceX[cell];
    v[cell] += splat(length) * mobilityV[cell] * forceY[cell];
    w[cell] += splat(length) * mobilityW[cell] * forceZ[cell];
  }
}
