import {type Starter, code} from "../starter.js";

export const blank: Starter = {title: "An empty notebook", cells: () => [code``]};
