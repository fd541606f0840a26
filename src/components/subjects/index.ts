// The package's entry `cellwork/draw`: pens, pictures and charts, and each subject's pictures and controls.
export * from "../draw/index.js";
export * from "./agents/index.js";
export * from "./ecs/index.js";
export * from "./globe/index.js";
export * from "./life/index.js";
export * from "./map/index.js";
export * from "./mesh/index.js";
export * from "./wind/index.js";
