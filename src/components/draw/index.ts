export {type Chart, type HistogramOptions, type LineChartOptions, type Series, histogramChart, lineChart} from "./charts.js";
export {type Shading, paintField, paintLegend} from "./field.js";
export {type Color, type Paint, cssColor, speciesColor} from "./palette.js";
export type {DotStyle, Pen, Style, TextStyle} from "./pen.js";
export type {Hover, Picture} from "./picture.js";
export {table} from "./table.js";
export {counted, formatCount, percent, rounded} from "./words.js";
