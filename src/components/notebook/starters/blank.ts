import {type Starter, code} from "../starting/starter.js";

export const blank: Starter = {title: "An empty notebook", cells: () => [code``]};
