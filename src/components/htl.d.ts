// htl's own types say that a template may give any node, or none. The book's all have one root element.
declare module "htl" {
  export function html<Root extends Element = HTMLElement>(strings: TemplateStringsArray, ...values: unknown[]): Root;
  export function svg(strings: TemplateStringsArray, ...values: unknown[]): SVGElement;
}
