// The algorithm of insertion.ts, compiled. It takes the same steps in the same order, so its triangles get the same
// numbers. It is faster because it follows addresses, where JavaScript has to check each index.
//
// A vertex is the address of its x and y. A triangle is a record of 32 bytes: its three vertices, its final number, and
// then the twins of its three half-edges. A half-edge is the address at which its first vertex is stored.

/** A test that is too close to call is left to predicates.ts, which also explains these bounds on rounding error. */
const TURN_ERROR: f64 = 4e-16;
const CIRCLE_ERROR: f64 = 1.2e-15;

declare function exactTurn(a: i32, b: i32, c: i32): i32;
declare function exactInCircle(a: i32, b: i32, c: i32, d: i32): i32;

const RECORD = 32;
/** Where a triangle's second and third half-edges lie in its record. The first lies at its start. */
const SECOND = 4;
const THIRD = 8;
const NUMBER = 12;
/** How far a half-edge's twin is stored from the half-edge. */
const TWIN = 16;
const NO_TWIN = 0;

let points = 0;
let firstFrameVertex = 0;
let firstTriangle = 0;
let freeTriangle = 0;
/** The triangle where the last walk ended. */
let recent = 0;
let stackBottom = 0;

function indexOf(vertex: i32): i32 {
  return (vertex - points) >> 4;
}

function vertexOf(edge: i32): i32 {
  return load<i32>(edge);
}

function twinOf(edge: i32): i32 {
  return load<i32>(edge, TWIN);
}

function triangleOf(edge: i32): i32 {
  return edge & -RECORD;
}

function nextEdge(edge: i32): i32 {
  return select(edge - THIRD, edge + SECOND, edge & THIRD);
}

function previousEdge(edge: i32): i32 {
  return select(edge - SECOND, edge + THIRD, edge & (SECOND | THIRD));
}

function setVertices(triangle: i32, a: i32, b: i32, c: i32): void {
  store<i32>(triangle, a);
  store<i32>(triangle, b, SECOND);
  store<i32>(triangle, c, THIRD);
}

function link(edge: i32, twin: i32): void {
  store<i32>(edge, twin, TWIN);
  if (twin !== NO_TWIN) store<i32>(twin, edge, TWIN);
}

/** The last four of the points are the frame, which starts as two triangles. `records` has room for one to spare. */
export function start(positions: i32, pointCount: i32, records: i32, stack: i32): void {
  points = positions;
  stackBottom = stack;
  firstFrameVertex = points + 16 * (pointCount - 4);
  firstTriangle = triangleOf(records + RECORD - 1);
  recent = firstTriangle;
  const secondTriangle = firstTriangle + RECORD;
  freeTriangle = secondTriangle + RECORD;
  memory.fill(firstTriangle, u8(NO_TWIN), 2 * RECORD);
  setVertices(firstTriangle, firstFrameVertex, firstFrameVertex + 16, firstFrameVertex + 32);
  setVertices(secondTriangle, firstFrameVertex, firstFrameVertex + 32, firstFrameVertex + 48);
  link(firstTriangle + THIRD, secondTriangle);
}

/** Returns the index of the point now at this one's position: its own, or that of an identical point. */
export function insert(index: i32): i32 {
  const point = points + 16 * index;
  const x = load<f64>(point);
  const y = load<f64>(point, 8);
  const triangle = locate(point, x, y);
  for (let edge = triangle; edge <= triangle + THIRD; edge += SECOND) {
    const vertex = vertexOf(edge);
    if (load<f64>(vertex) === x && load<f64>(vertex, 8) === y) return indexOf(vertex);
  }
  split(triangle, point);
  legalizeEdges(point, x, y);
  return index;
}

function locate(point: i32, x: f64, y: f64): i32 {
  let edge = recent;
  for (let unchecked = 3; unchecked > 0;) {
    const next = nextEdge(edge);
    const from = vertexOf(edge);
    const to = vertexOf(next);
    const left = (load<f64>(from) - x) * (load<f64>(to, 8) - y);
    const right = (load<f64>(from, 8) - y) * (load<f64>(to) - x);
    const error = TURN_ERROR * (abs(left) + abs(right));
    const mayBeBeyond = left - right <= error;
    if (mayBeBeyond && (right - left > error || exactTurn(indexOf(from), indexOf(to), indexOf(point)) < 0)) {
      edge = nextEdge(twinOf(edge));
      unchecked = 2;
    } else {
      edge = next;
      unchecked--;
    }
  }
  recent = triangleOf(edge);
  return recent;
}

function split(first: i32, point: i32): void {
  const second = freeTriangle;
  const third = second + RECORD;
  freeTriangle = third + RECORD;
  setVertices(second, vertexOf(first + SECOND), vertexOf(first + THIRD), point);
  setVertices(third, vertexOf(first + THIRD), vertexOf(first), point);
  store<i32>(first, point, THIRD);
  link(second, twinOf(first + SECOND));
  link(third, twinOf(first + THIRD));
  link(first + SECOND, second + THIRD);
  link(second + SECOND, third + THIRD);
  link(third + SECOND, first + THIRD);
  store<i32>(stackBottom, second);
  store<i32>(stackBottom, third, 4);
  store<i32>(stackBottom, first, 8);
}

function legalizeEdges(point: i32, x: f64, y: f64): void {
  const bottom = stackBottom;
  for (let top = bottom + 12; top > bottom;) {
    top -= 4;
    const near = load<i32>(top);
    const twin = twinOf(near);
    if (twin === NO_TWIN) continue;
    const from = vertexOf(near);
    const to = vertexOf(near + SECOND);
    const opposite = vertexOf(previousEdge(twin));

    const ax = load<f64>(from) - x;
    const ay = load<f64>(from, 8) - y;
    const bx = load<f64>(to) - x;
    const by = load<f64>(to, 8) - y;
    const cx = load<f64>(opposite) - x;
    const cy = load<f64>(opposite, 8) - y;
    const aLift = ax * ax + ay * ay;
    const bLift = bx * bx + by * by;
    const cLift = cx * cx + cy * cy;
    const determinant = aLift * (bx * cy - by * cx) + bLift * (cx * ay - cy * ax) + cLift * (ax * by - ay * bx);
    const error = CIRCLE_ERROR * (aLift * bLift + bLift * cLift + cLift * aLift);
    if (determinant > error) continue;
    const isClose = determinant >= -error;
    if (isClose && exactInCircle(indexOf(from), indexOf(to), indexOf(opposite), indexOf(point)) >= 0) continue;

    const far = triangleOf(twin);
    const beyondFrom = twinOf(nextEdge(twin));
    const beyondTo = twinOf(previousEdge(twin));
    store<i32>(near, opposite, SECOND);
    setVertices(far, opposite, to, point);
    link(far + SECOND, twinOf(near + SECOND));
    link(far + THIRD, near + SECOND);
    link(near, beyondFrom);
    link(far, beyondTo);
    // The near triangle is still on the stack.
    store<i32>(top, far, 4);
    top += 8;
  }
}

export function edgeCount(): i32 {
  return (3 * (freeTriangle - firstTriangle)) / RECORD;
}

/** Writes the triangles out as `renumberEdges` in triangulation.ts does, and returns how many have three sites. */
export function renumber(siteOfVertex: i32, triangles: i32, halfedges: i32, edgeOfVertex: i32): i32 {
  let innerEnd = 0;
  let outerStart = edgeCount();
  for (let triangle = firstTriangle; triangle < freeTriangle; triangle += RECORD) {
    const last = max(vertexOf(triangle), max(vertexOf(triangle + SECOND), vertexOf(triangle + THIRD)));
    const isInner = last < firstFrameVertex;
    if (isInner) innerEnd += 3;
    else outerStart -= 3;
    store<i32>(triangle, isInner ? innerEnd - 3 : outerStart, NUMBER);
  }
  for (let triangle = firstTriangle; triangle < freeTriangle; triangle += RECORD) {
    for (let edge = triangle; edge <= triangle + THIRD; edge += SECOND) {
      const number = numberOf(edge);
      const vertex = indexOf(vertexOf(edge));
      const twin = twinOf(edge);
      store<i32>(triangles + 4 * number, load<i32>(siteOfVertex + 4 * vertex));
      store<i32>(halfedges + 4 * number, twin === NO_TWIN ? -1 : numberOf(twin));
      store<i32>(edgeOfVertex + 4 * vertex, number);
    }
  }
  return innerEnd / 3;
}

/** A half-edge's index in the arrays that are written out. */
function numberOf(edge: i32): i32 {
  return load<i32>(triangleOf(edge), NUMBER) + ((edge & (SECOND | THIRD)) >> 2);
}
