// The methods and regions that the reader can choose, for both the jobs and the pictures.
import type {Method} from "../../models/relax/relaxation.js";

/** A label for each `method` of relaxation. Use it as the options of a choice. */
export const methodNames: Record<Method, string> = {
  lloyd: "Lloyd",
  overrelaxed: "Over-relaxed",
  lbfgs: "L-BFGS",
  odt: "ODT"
};

/**
 * Returns how many Voronoi diagrams each method of the job `race` may have computed by a step. Later steps take more of
 * them, to suit the charts' logarithmic axes.
 */
export function diagramsAtStep(step: number): number {
  return 1 + Math.round(step + (step / 40) ** 4 * 3.68);
}

/** A label for each `region` of the job `relaxInRegion`. Use it as the options of a choice. */
export const regionNames = {star: "Star with a hole", disc: "Disc", box: "Box", torus: "Torus"};
