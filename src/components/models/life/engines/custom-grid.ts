import {type Force, nearestImage} from "../law.js";
import {GridForces} from "./grid.js";

/** The grid's neighbour search with the caller's force law, which cannot use the table in pair-table.ts. */
export class CustomGridForces extends GridForces {
  constructor(
    capacity: number,
    private readonly force: Force
  ) {
    super(capacity);
  }

  protected override addPulls(self: number): void {
    const {positions, kinds, forces, near, nearCount, overEdge, force} = this;
    const {width, height, species, attraction, rMin, rMax} = this.params;
    for (let i = 0; i < nearCount; i++) {
      const other = near[i];
      const dx = nearestImage(positions[2 * other] - positions[2 * self], width, overEdge);
      const dy = nearestImage(positions[2 * other + 1] - positions[2 * self + 1], height, overEdge);
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance === 0) continue;
      const pair = kinds[self] * species + kinds[other];
      const reverse = kinds[other] * species + kinds[self];
      const onSelf = force(distance, attraction[pair], rMin[pair], rMax[pair]) / distance;
      const onOther = force(distance, attraction[reverse], rMin[reverse], rMax[reverse]) / distance;
      forces[2 * self] += onSelf * dx;
      forces[2 * self + 1] += onSelf * dy;
      forces[2 * other] -= onOther * dx;
      forces[2 * other + 1] -= onOther * dy;
    }
  }
}
