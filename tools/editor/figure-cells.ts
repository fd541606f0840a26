// Works out which of a page's cells make up each figure, and which others quote it.
import {createHash} from "node:crypto";
import {posix} from "node:path";
import ts from "typescript";
import type {FigureCode, SourceCell} from "../../src/components/notebook/site-code.js";
import {parseCell} from "../check/syntax.js";
import type {Cell, Page} from "../site/cells.js";
import {applyEdits, nodesIn, parse, pathIn, replacing} from "../site/syntax.js";

/** The width at which a line of imports is broken. */
const LINE_WIDTH = 90;

/** The least part of a cell that can be taken without the rest: one imported name, one declaration, or all of it. */
interface Piece {
  cell: Cell;
  text: string;
  declares: string[];
  uses: string[];
  /** For one name in an import's braces: the module, in its quotation marks. */
  from?: string;
}

export function figuresOf(page: Page): Record<string, FigureCode> {
  const cells = page.cells.map((cell) => ({...cell, code: withPathsFromRoot(cell, page.path)}));
  const pieces = cells.flatMap((cell) => piecesOf(cell, page));
  const sourcesOf = (some: Piece[]): Piece[] => {
    const found = new Set(some);
    for (const {uses} of found)
      for (const piece of pieces) if (piece.declares.some((name) => uses.includes(name))) found.add(piece);
    return pieces.filter((piece) => found.has(piece));
  };

  const figures = page.figures.map((id): [string, FigureCode] => {
    const own = ownPieces(id, pieces);
    const needed = sourcesOf(own);
    const quoting = pieces.filter(
      (piece) => !needed.includes(piece) && isShown(piece) && sourcesOf([piece]).some((source) => own.includes(source))
    );
    const extraFor = (piece: Piece): Piece[] => sourcesOf([piece]).filter((source) => !needed.includes(source));
    // Text can be sent from the sandbox to the page. Anything else, or what needs a second figure, cannot.
    const followed = quoting.filter(
      (piece) => piece.cell.inline && extraFor(piece).every(({cell}) => cell.inline || !cell.figure)
    );
    const support = new Set(followed.flatMap(extraFor).filter(({cell}) => !cell.inline));
    return [
      `${page.path}/${id}`,
      {
        cells: [...joined(needed.filter((piece) => !own.includes(piece))).map(hidden), ...joined(own)],
        quotes: quoting.map((piece) => ({
          mark: createHash("sha256").update(page.cells[cells.indexOf(piece.cell)].code).digest("hex").slice(0, 8),
          code: followed.includes(piece) ? piece.text : undefined
        })),
        support: [...support].flatMap((piece) => joined([piece])).map(hidden)
      }
    ];
  });
  return Object.fromEntries(figures);
}

const hidden = (cell: SourceCell): SourceCell => ({...cell, hidden: true});

/** A figure's cells are those inside its element. If it has none, they are those that make the figure or use it. */
function ownPieces(id: string, pieces: Piece[]): Piece[] {
  const blocks = pieces.filter(({cell}) => !cell.inline);
  const inside = blocks.filter(({cell}) => cell.figure === id);
  const makers = blocks.filter(({text}) => ['"', "'", "`"].some((mark) => text.includes(`figure(${mark}${id}${mark}`)));
  if (inside.length > 0) return blocks.filter((piece) => inside.includes(piece) || makers.includes(piece));
  const handles = makers.flatMap(({declares}) => declares);
  return blocks.filter((piece) => makers.includes(piece) || piece.uses.some((name) => handles.includes(name)));
}

function isShown({cell, declares, uses, text}: Piece): boolean {
  return cell.inline || uses.includes("display") || (declares.length === 0 && !/;\s*$/.test(text));
}

function piecesOf(cell: Cell, page: Page): Piece[] {
  const piece = (text: string): Piece => {
    const {declarations, references} = parseCell({...cell, code: text}, page);
    const [declares, uses] = [declarations ?? [], references].map((nodes) => nodes.map(({name}) => name));
    return {cell, text, declares, uses};
  };
  const {statements} = parse(cell.code, `cell.${cell.language}`);
  // Any other statement might change what an earlier one declared.
  const isDeclaration = (node: ts.Statement): boolean =>
    (ts.isImportDeclaration(node) && node.importClause !== undefined) ||
    ts.isFunctionDeclaration(node) ||
    (ts.isVariableStatement(node) && (node.declarationList.flags & ts.NodeFlags.Const) !== 0);
  if (cell.inline || cell.figure || !statements.every(isDeclaration)) return [piece(cell.code.trimEnd())];
  return statements.flatMap((node): Piece[] => {
    if (!ts.isImportDeclaration(node)) return [piece(node.getFullText().trim())];
    const {name, namedBindings, isTypeOnly} = node.importClause!;
    if (name || isTypeOnly || !ts.isNamedImports(namedBindings!)) return [piece(node.getText())];
    const from = node.moduleSpecifier.getText();
    return namedBindings.elements.map((bound) => ({
      cell,
      from,
      text: bound.getText(),
      declares: [bound.name.text],
      uses: []
    }));
  });
}

/** Puts the pieces of each cell together again. */
function joined(pieces: Piece[]): SourceCell[] {
  return [...new Set(pieces.map(({cell}) => cell))].map((cell) => {
    const own = pieces.filter((piece) => piece.cell === cell);
    const modules = new Set(own.flatMap(({from}) => from ?? []));
    const imports = [...modules].flatMap((module) => importLines(module, own));
    const rest = own.filter(({from}) => !from).map(({text}) => text);
    return {mode: cell.language === "ts" ? "ts" : "js", value: [...imports, ...rest].join("\n")};
  });
}

function importLines(module: string, pieces: Piece[]): string[] {
  const lineOf = (names: string[]): string => `import {${names.join(", ")}} from ${module};`;
  const lines: string[][] = [];
  for (const {text} of pieces.filter(({from}) => from === module)) {
    const last = lines.at(-1);
    if (last && lineOf([...last, text]).length <= LINE_WIDTH) last.push(text);
    else lines.push([text]);
  }
  return lines.map(lineOf);
}

/** A page in a folder has its paths written from the site's root, so that its cells mean the same anywhere. */
export function withPathsFromRoot({code, language}: Pick<Cell, "code" | "language">, page: string): string {
  if (!page.includes("/")) return code;
  const edits = [...nodesIn(parse(code, `cell.${language}`))].filter(ts.isStringLiteralLike).flatMap((node) => {
    const isFile = pathIn(node.parent, "FileAttachment") !== undefined && !/^(\/|\w+:)/.test(node.text);
    const isModule = ts.isImportDeclaration(node.parent) || pathIn(node.parent, "import", "import.meta.resolve");
    if (!isFile && !(isModule && node.text.startsWith("."))) return [];
    return replacing(node, JSON.stringify(posix.join("/", posix.dirname(page), node.text)));
  });
  return applyEdits(code, edits);
}
