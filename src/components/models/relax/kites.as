// A Voronoi cell is made of kites, one in each triangle around its site: from the site to the middle of one edge, to
// the circumcenter, to the middle of the other edge. So one pass over the triangles measures every cell.
//
// Half a kite, on an edge of length e that faces an angle θ, has the area e² cot θ / 8. That is negative if θ is
// obtuse, as it should be. If the two halves on either side of an edge have a negative sum, it needs a flip.
//
// Arrays are addresses; kites.ts lays them out and says what they hold.

/** If a triangle's doubled area is under this fraction of its squared sides, it is left to exact arithmetic. */
const THIN: f64 = 1e-4;
/** More than the rounding error in the cotangents of any other triangle. */
const COTANGENT_ERROR: f64 = 1e-7;

function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

function firsts(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

function seconds(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

/** `list` is a count and then the items, and `isMember` has a byte for each site. */
function addToSet(list: usize, isMember: usize, site: i32): void {
  if (load<u8>(isMember + site)) return;
  store<u8>(isMember + site, 1);
  push(list, site);
}

function push(list: usize, item: i32): void {
  const length = load<i32>(list) + 1;
  store<i32>(list, length);
  store<i32>(list + 4 * length, item);
}

function energyOf(area: v128, squaredEdge: v128, cotangent: v128): v128 {
  return mul(mul(area, squaredEdge), add(f64x2.splat(3), mul(cotangent, cotangent)));
}

/** Adds the first lanes to the pair of numbers at one address, and the second lanes to that at another. */
function scatter(first: usize, second: usize, left: v128, right: v128): void {
  v128.store(first, add(v128.load(first), firsts(left, right)));
  v128.store(second, add(v128.load(second), seconds(left, right)));
}

/** Adds the first lane to the number at one address, and the second lane to that at another. */
function scatterOne(first: usize, second: usize, values: v128): void {
  store<f64>(first, load<f64>(first) + f64x2.extract_lane(values, 0));
  store<f64>(second, load<f64>(second) + f64x2.extract_lane(values, 1));
}

/** The cotangents that belong to the twins of two consecutive half-edges. */
function acrossFrom(halfedge: usize, cotangents: usize): v128 {
  const first = v128.load64_zero(cotangents + 8 * load<i32>(halfedge));
  return v128.load64_lane(cotangents + 8 * load<i32>(halfedge, 4), first, 1);
}

/**
 * Adds every triangle's kites to `sums`, and lists what may need repair. Each lane works on its own triangle; there is
 * always an even number of them. The sums of the sites in `toClip` are meaningless, and are never used.
 */
export function sumAll(
  edgeCount: i32,
  withEnergy: bool,
  box: usize,
  points: usize,
  triangles: usize,
  halfedges: usize,
  cotangents: usize,
  sums: usize,
  edgesToCheck: usize,
  maybeInverted: usize,
  toClip: usize,
  isToClip: usize
): void {
  const half = f64x2.splat(0.5);
  const margin = f64x2.splat(COTANGENT_ERROR);
  for (let edge = 0; edge < edgeCount; edge += 6) {
    const sites = triangles + 4 * edge;
    const a0 = 16 * load<i32>(sites, 0);
    const b0 = 16 * load<i32>(sites, 4);
    const c0 = 16 * load<i32>(sites, 8);
    const a1 = 16 * load<i32>(sites, 12);
    const b1 = 16 * load<i32>(sites, 16);
    const c1 = 16 * load<i32>(sites, 20);
    const origin0 = v128.load(points + a0);
    const origin1 = v128.load(points + a1);
    const toB0 = sub(v128.load(points + b0), origin0);
    const toB1 = sub(v128.load(points + b1), origin1);
    const toC0 = sub(v128.load(points + c0), origin0);
    const toC1 = sub(v128.load(points + c1), origin1);
    const bX = firsts(toB0, toB1);
    const bY = seconds(toB0, toB1);
    const cX = firsts(toC0, toC1);
    const cY = seconds(toC0, toC1);

    const ab = add(mul(bX, bX), mul(bY, bY));
    const ac = add(mul(cX, cX), mul(cY, cY));
    const dot = add(mul(bX, cX), mul(bY, cY));
    const cross = sub(mul(bX, cY), mul(bY, cX));
    const inverse = f64x2.div(f64x2.splat(1), cross);
    const facingAb = mul(sub(ac, dot), inverse);
    const facingBc = mul(dot, inverse);
    const facingAc = mul(sub(ab, dot), inverse);

    // A twin that comes later still has its value from the last step. That can list an edge needlessly, but an edge
    // that needs a flip is always caught at its twin's turn, and this avoids a branch that would be mispredicted.
    const edges01 = firsts(facingAb, facingBc);
    const edges23 = v128.shuffle<f64>(facingAc, facingAb, 0, 3);
    const edges45 = seconds(facingBc, facingAc);
    v128.store(cotangents + 8 * edge, edges01, 0);
    v128.store(cotangents + 8 * edge, edges23, 16);
    v128.store(cotangents + 8 * edge, edges45, 32);
    const alarms01 = f64x2.lt(add(edges01, acrossFrom(halfedges + 4 * edge, cotangents)), margin);
    const alarms23 = f64x2.lt(add(edges23, acrossFrom(halfedges + 4 * edge + 8, cotangents)), margin);
    const alarms45 = f64x2.lt(add(edges45, acrossFrom(halfedges + 4 * edge + 16, cotangents)), margin);

    // The corner lies on the bisector of ab, at half that edge times the cotangent from its middle.
    const doubleCornerX = sub(bX, mul(bY, facingAb));
    const doubleCornerY = add(bY, mul(bX, facingAb));
    const cornerX = add(firsts(origin0, origin1), mul(half, doubleCornerX));
    const cornerY = add(seconds(origin0, origin1), mul(half, doubleCornerY));
    const beyondX = v128.or(f64x2.lt(cornerX, v128.load64_splat(box)), f64x2.gt(cornerX, v128.load64_splat(box, 16)));
    const beyondY = v128.or(
      f64x2.lt(cornerY, v128.load64_splat(box, 8)),
      f64x2.gt(cornerY, v128.load64_splat(box, 24))
    );
    const thin = f64x2.le(cross, mul(f64x2.splat(THIN), add(ab, ac)));
    const unusable = v128.or(thin, v128.or(beyondX, beyondY));

    // This check comes first, so that its registers are free again for the sums below.
    if (v128.any_true(v128.or(v128.or(alarms01, alarms23), v128.or(alarms45, unusable)))) {
      const alarms = i64x2.bitmask(alarms01) | (i64x2.bitmask(alarms23) << 2) | (i64x2.bitmask(alarms45) << 4);
      for (let side = 0; side < 6; side++) {
        const lane = side < 3 ? 1 : 2;
        const isThin = i64x2.bitmask(thin) & lane;
        if (isThin || alarms & (1 << side)) push(edgesToCheck, edge + side);
        if (isThin && side % 3 === 0) push(maybeInverted, edge + side);
        if (i64x2.bitmask(unusable) & lane) addToSet(toClip, isToClip, load<i32>(sites + 4 * side));
      }
    }

    const onAb = mul(ab, facingAb);
    const onAc = mul(ac, facingAc);
    const bc = add(sub(ab, dot), sub(ac, dot));
    const onBc = mul(bc, facingBc);
    const atA = add(onAb, onAc);
    const atB = add(onAb, onBc);
    const atC = add(onAc, onBc);
    if (withEnergy) {
      const abEnergy = energyOf(onAb, ab, facingAb);
      const acEnergy = energyOf(onAc, ac, facingAc);
      const bcEnergy = energyOf(onBc, bc, facingBc);
      scatter(sums + 2 * a0, sums + 2 * a1, atA, add(abEnergy, acEnergy));
      scatter(sums + 2 * b0, sums + 2 * b1, atB, add(abEnergy, bcEnergy));
      scatter(sums + 2 * c0, sums + 2 * c1, atC, add(acEnergy, bcEnergy));
    } else {
      scatterOne(sums + 2 * a0, sums + 2 * a1, atA);
      scatterOne(sums + 2 * b0, sums + 2 * b1, atB);
      scatterOne(sums + 2 * c0, sums + 2 * c1, atC);
    }

    // Six times a half's centroid is twice the corner plus its edge, both measured from the site.
    const abX = mul(onAb, bX);
    const abY = mul(onAb, bY);
    const acX = mul(onAc, cX);
    const acY = mul(onAc, cY);
    const bcX = mul(onBc, sub(cX, bX));
    const bcY = mul(onBc, sub(cY, bY));
    const moments = sums + 16;
    scatter(
      moments + 2 * a0,
      moments + 2 * a1,
      add(mul(atA, doubleCornerX), add(abX, acX)),
      add(mul(atA, doubleCornerY), add(abY, acY))
    );
    scatter(
      moments + 2 * b0,
      moments + 2 * b1,
      add(mul(atB, sub(doubleCornerX, add(bX, bX))), sub(bcX, abX)),
      add(mul(atB, sub(doubleCornerY, add(bY, bY))), sub(bcY, abY))
    );
    scatter(
      moments + 2 * c0,
      moments + 2 * c1,
      sub(mul(atC, sub(doubleCornerX, add(cX, cX))), add(acX, bcX)),
      sub(mul(atC, sub(doubleCornerY, add(cY, cY))), add(acY, bcY))
    );
  }
}

/** Sums the kites of each listed site again, after its triangles have changed. */
export function sumAround(
  sites: usize,
  box: usize,
  points: usize,
  triangles: usize,
  halfedges: usize,
  edgeOfSite: usize,
  sums: usize,
  toClip: usize,
  isToClip: usize
): void {
  for (let index = 1; index <= load<i32>(sites); index++) {
    const site = load<i32>(sites + 4 * index);
    const x = load<f64>(points + 16 * site);
    const y = load<f64>(points + 16 * site, 8);
    const start = load<i32>(edgeOfSite + 4 * site);
    let area: f64 = 0;
    let energy: f64 = 0;
    let momentX: f64 = 0;
    let momentY: f64 = 0;
    for (let edge = start; edge !== -1; edge = edge === start ? -1 : edge) {
      const side = u32(edge) % 3;
      const previous = select(edge + 2, edge - 1, side === 0);
      const b = points + 16 * load<i32>(triangles + 4 * select(edge - 2, edge + 1, side === 2));
      const c = points + 16 * load<i32>(triangles + 4 * previous);
      const bX = load<f64>(b) - x;
      const bY = load<f64>(b, 8) - y;
      const cX = load<f64>(c) - x;
      const cY = load<f64>(c, 8) - y;
      const ab = bX * bX + bY * bY;
      const ac = cX * cX + cY * cY;
      const dot = bX * cX + bY * cY;
      const cross = bX * cY - bY * cX;
      const facingAb = (ac - dot) / cross;
      const facingAc = (ab - dot) / cross;
      const doubleCornerX = bX - bY * facingAb;
      const doubleCornerY = bY + bX * facingAb;
      const corner = f64x2(x + 0.5 * doubleCornerX, y + 0.5 * doubleCornerY);
      const beyond = v128.or(f64x2.lt(corner, v128.load(box)), f64x2.gt(corner, v128.load(box, 16)));
      if (cross <= THIN * (ab + ac) || v128.any_true(beyond)) addToSet(toClip, isToClip, site);

      const onAb = ab * facingAb;
      const onAc = ac * facingAc;
      area += onAb + onAc;
      energy += onAb * ab * (3 + facingAb * facingAb) + onAc * ac * (3 + facingAc * facingAc);
      momentX += onAb * (doubleCornerX + bX) + onAc * (doubleCornerX + cX);
      momentY += onAb * (doubleCornerY + bY) + onAc * (doubleCornerY + cY);
      edge = load<i32>(halfedges + 4 * previous);
    }
    v128.store(sums + 32 * site, f64x2(area, energy));
    v128.store(sums + 32 * site, f64x2(momentX, momentY), 16);
  }
}

/** Turns each site's sums into its mass, centroid and energy, and clears them for the next step. */
export function collect(
  siteCount: i32,
  points: usize,
  sums: usize,
  masses: usize,
  centroids: usize,
  energies: usize
): void {
  const zero = f64x2.splat(0);
  for (let site = 0; site < siteCount; site++) {
    const area = load<f64>(sums + 32 * site);
    const offset = mul(v128.load(sums + 32 * site, 16), f64x2.splat(area > 0 ? 1 / (6 * area) : 0));
    store<f64>(masses + 8 * site, area * 0.125);
    v128.store(centroids + 16 * site, add(v128.load(points + 16 * site), offset));
    if (energies) store<f64>(energies + 8 * site, load<f64>(sums + 32 * site, 8) * (1.0 / 192));
    v128.store(sums + 32 * site, zero);
    v128.store(sums + 32 * site, zero, 16);
  }
}
