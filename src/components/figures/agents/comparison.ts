// The couriers that are compared and their workload, for both the jobs and the pictures.
import type {CourierName} from "../../models/agents/couriers.js";

/**
 * The game whose costs are measured. In each of its `frames`, each of the `riders` sends each extra kind of message
 * with the probability `perFrame`.
 */
export const WORKLOAD = {riders: 30, frames: 90, perFrame: 0.1};
/** The numbers of extra kinds of message for which the costs are measured. They are evenly spaced. */
export const TYPE_COUNTS = [0, 4, 8, 12, 16, 20];

/** The ways to carry a message from a tree to a system, as the options of a `choice`. */
export const COURIER_NAMES: Record<CourierName, string> = {
  entities: "Message entities",
  attached: "Attached messages",
  dataflow: "Dataflow"
};

/** The keys of {@link COURIER_NAMES}, in the order in which the chapter shows them. */
export const COURIERS = Object.keys(COURIER_NAMES) as CourierName[];
