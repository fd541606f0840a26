// Arithmetic on four numbers at once.

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** One instruction each, where f32x4.min and max spend several more on NaN. */
export function lanewiseMin(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function lanewiseMax(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

/** a0, b0, a1, b1 and a2, b2, a3, b3. */
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}

export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}

/** a0, a1, b0, b1 and a2, a3, b2, b3. */
export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

export function minLane(a: v128): f32 {
  const halves = lanewiseMin(a, highHalves(a, a));
  return f32x4.extract_lane(lanewiseMin(halves, v128.shuffle<f32>(halves, halves, 1, 1, 1, 1)), 0);
}
