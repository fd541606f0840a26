/**
 * A resistor network, or weighted graph Laplacian: each link carries a flow of its conductance times the difference
 * between its ends. Heat on a mesh, Hodge-optimised weights and the radii of a circle packing all reduce to this.
 */
export interface Network {
  /** Two nodes for each link. A pair may be linked more than once. */
  ends: Int32Array;
  conductances: Float64Array;
  /** Each node's conductance to a ground at zero. */
  leaks?: Float64Array;
  /** 1 for each node that keeps its value. */
  held?: Uint8Array;
}

/** Writes the net flow out of each node that is not held. */
function outflow({ends, conductances, leaks, held}: Network, values: Float64Array, into: Float64Array): void {
  for (let node = 0; node < into.length; node++) into[node] = leaks ? leaks[node] * values[node] : 0;
  for (let link = 0; link < conductances.length; link++) {
    const from = ends[2 * link];
    const to = ends[2 * link + 1];
    const flow = conductances[link] * (values[from] - values[to]);
    into[from] += flow;
    into[to] -= flow;
  }
  if (held) for (let node = 0; node < into.length; node++) if (held[node]) into[node] = 0;
}

/**
 * Changes `values` until each node's outflow equals its supply, by conjugate gradients with a Jacobi preconditioner. It
 * stops when the residual has shrunk by the factor `tolerance`.
 */
export function solveNetwork(network: Network, supplies: Float64Array, values: Float64Array, tolerance: number): void {
  const {length} = values;
  const preconditioner = inverseDiagonal(network, length);
  const residual = new Float64Array(length);
  const direction = new Float64Array(length);
  const product = new Float64Array(length);
  outflow(network, values, product);
  let rho = 0;
  for (let node = 0; node < length; node++) {
    residual[node] = supplies[node] - product[node];
    direction[node] = preconditioner[node] * residual[node];
    rho += residual[node] * direction[node];
  }

  const goal = tolerance ** 2 * rho;
  // In exact arithmetic it would end within `length` rounds.
  for (let round = 0; rho > goal && round < 100 + 2 * length; round++) {
    outflow(network, direction, product);
    let curvature = 0;
    for (let node = 0; node < length; node++) curvature += direction[node] * product[node];
    if (!(curvature > 0)) return;
    const alpha = rho / curvature;
    const previousRho = rho;
    rho = 0;
    for (let node = 0; node < length; node++) {
      values[node] += alpha * direction[node];
      residual[node] -= alpha * product[node];
      rho += preconditioner[node] * residual[node] * residual[node];
    }
    const beta = rho / previousRho;
    for (let node = 0; node < length; node++) {
      direction[node] = preconditioner[node] * residual[node] + beta * direction[node];
    }
  }
}

/** Zero for a node that is held or has no links, so that it never moves. */
function inverseDiagonal({ends, conductances, leaks, held}: Network, length: number): Float64Array {
  const totals = leaks?.slice() ?? new Float64Array(length);
  for (let end = 0; end < ends.length; end++) totals[ends[end]] += conductances[end >> 1];
  return totals.map((total, node) => (total > 0 && !held?.[node] ? 1 / total : 0));
}
