// Framework's own modules have no types. Both the cells and a course's tsconfig.json include this file.
declare module "observablehq:*";
