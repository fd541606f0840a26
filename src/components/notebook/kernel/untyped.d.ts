declare module "@observablehq/inputs";

declare module "@observablehq/inputs/dist/index.css" {
  const text: string;
  export default text;
}
