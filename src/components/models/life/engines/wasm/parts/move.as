// These take two particles at a time, as x, y, x, y. So `from` must be even, and the arrays have one slot to spare.
import {add, highHalves, lanewiseMin, lowHalves, lanewiseMax, mul, sub} from "./lanes";
import {FORCE, PARTICLE, World} from "./world";

function both(x: f32, y: f32): v128 {
  return f32x4(x, y, x, y);
}

export function findCells(world: World, from: i32, to: i32): void {
  const particles = world.particles;
  const cells = world.cells;
  const columns = world.columns;
  const perLength = both(<f32>columns / world.width, <f32>world.rows / world.height);
  const last = both(<f32>(columns - 1), <f32>(world.rows - 1));
  for (let i = <usize>from; i < <usize>to; i += 2) {
    const position = lowHalves(v128.load(particles + PARTICLE * i), v128.load(particles + PARTICLE * i, PARTICLE));
    const cell = i32x4.trunc_sat_f32x4_s(lanewiseMin(last, mul(position, perLength)));
    store<i32>(cells + 4 * i, i32x4.extract_lane(cell, 1) * columns + i32x4.extract_lane(cell, 0));
    store<i32>(cells + 4 * i, i32x4.extract_lane(cell, 3) * columns + i32x4.extract_lane(cell, 2), 4);
  }
}

/** Applies friction and the forces, moves the particles, and finds their cells for the next step. */
export function move(world: World, from: i32, to: i32): void {
  const particles = world.particles;
  const own = world.ownForces;
  const below = world.forcesFromBelow;
  const wraps = world.wraps;
  const size = both(world.width, world.height);
  const dt = f32x4.splat(world.dt);
  const damping = f32x4.splat(world.damping);
  const kick = f32x4.splat(world.kick);
  const rebound = f32x4.splat(-world.restitution);
  const topSpeed = f32x4.splat(world.topSpeed);
  const zero = f32x4.splat(0);
  for (let i = <usize>from; i < <usize>to; i += 2) {
    const at = particles + PARTICLE * i;
    const first = v128.load(at);
    const second = v128.load(at, PARTICLE);
    const force = add(v128.load(own + FORCE * i), v128.load(below + FORCE * i));
    let velocity = add(mul(highHalves(first, second), damping), mul(force, kick));
    velocity = lanewiseMin(topSpeed, lanewiseMax(f32x4.neg(topSpeed), velocity));
    let position = add(lowHalves(first, second), mul(velocity, dt));
    if (wraps) {
      position = sub(position, mul(size, f32x4.floor(f32x4.div(position, size))));
    } else {
      const past = f32x4.gt(position, size);
      velocity = v128.bitselect(mul(velocity, rebound), velocity, v128.or(past, f32x4.lt(position, zero)));
      position = v128.bitselect(sub(add(size, size), position), f32x4.abs(position), past);
    }
    position = lanewiseMin(size, lanewiseMax(zero, position));
    v128.store(at, lowHalves(position, velocity));
    v128.store(at, highHalves(position, velocity), PARTICLE);
  }
  findCells(world, from, to);
}
