// Finds the declaration of every name that a cell can import, and of each name that those declarations use in turn.
import {existsSync, readFileSync} from "node:fs";
import {dirname, join, relative, resolve, sep} from "node:path";
import ts from "typescript";
import type {Declaration, Names, Reference} from "../../src/components/notebook/reference/lookup.js";
import {SOURCE_CONDITION, home, manifest} from "../home.js";
import {jobModulesIn, parse} from "../site/syntax.js";

/** `specifiers` are as cells write them. Those of other people's packages are left out. */
export function referenceOf(specifiers: string[]): Reference {
  const index = new Index();
  const modules = specifiers.flatMap((specifier) => {
    const file = fileOf(specifier, "src/page.md");
    return file ? [[specifier, index.exportsOf(file)] as const] : [];
  });
  return {modules: Object.fromEntries(modules), files: index.files(), declarations: index.declarations};
}

function fileOf(specifier: string, importer: string): string | undefined {
  const [, folder, chapter] = /^cellwork(\/figures\/|\/\w+$)(.*)/.exec(specifier) ?? [];
  const entry = manifest.exports[`.${folder}${chapter ? "*" : ""}`] as Record<string, string> | undefined;
  if (entry) return join(home, entry[SOURCE_CONDITION].replace("*", chapter));
  if (!/^[./]/.test(specifier)) return undefined;
  const path = specifier.startsWith("/") ? resolve(join("src", specifier)) : resolve(dirname(importer), specifier);
  return [path, path.replace(/\.js$/, ".ts")].find((file) => /\.[jt]s$/.test(file) && existsSync(file));
}

class Index {
  readonly declarations: Declaration[] = [];
  private readonly scripts = new Map<string, {script: ts.SourceFile; own: Names}>();
  private readonly exported = new Map<string, Names>();

  exportsOf(file: string): Names {
    if (this.exported.has(file)) return this.exported.get(file)!;
    const names: Names = {};
    this.exported.set(file, names);
    const {script, own} = this.read(file);
    for (const node of script.statements) {
      const isExported = ts.canHaveModifiers(node) && node.modifiers?.some(({kind}) => kind === EXPORT);
      if (isExported) for (const name of namesDeclaredBy(node)) names[name] = own[name];
      if (!ts.isExportDeclaration(node)) continue;
      const source = node.moduleSpecifier ? this.moduleAt(node.moduleSpecifier, file) : this.namesIn(file);
      if (!node.exportClause) Object.assign(names, source);
      else if (ts.isNamedExports(node.exportClause)) Object.assign(names, bound(node.exportClause, source));
    }
    return names;
  }

  /** Listing one file's names reads the files that it imports, which this loop then reaches too. */
  files(): Reference["files"] {
    const files: Reference["files"] = {};
    for (const [file, {script}] of this.scripts) files[shown(file)] = {text: script.text, names: this.namesIn(file)};
    return files;
  }

  private namesIn(file: string): Names {
    const {script, own} = this.read(file);
    const imported = script.statements.filter(ts.isImportDeclaration).map(({importClause, moduleSpecifier}) => {
      const bindings = importClause?.namedBindings;
      return bindings && ts.isNamedImports(bindings) ? bound(bindings, this.moduleAt(moduleSpecifier, file)) : {};
    });
    return Object.assign({}, ...imported, own);
  }

  private moduleAt(specifier: ts.Expression | string, importer: string): Names {
    const file = fileOf(typeof specifier === "string" ? specifier : (specifier as ts.StringLiteral).text, importer);
    // A compiled kernel is a long line of base64.
    return file && !/\.(wasm|wgsl)\.ts$/.test(file) ? this.exportsOf(file) : {};
  }

  private read(file: string): {script: ts.SourceFile; own: Names} {
    if (this.scripts.has(file)) return this.scripts.get(file)!;
    const script = parse(readFileSync(file, "utf8").replaceAll("\r\n", "\n"), file);
    const own: Names = {};
    this.scripts.set(file, {script, own});
    const add = (node: ts.Node, name: string): number =>
      this.declarations.push({
        name,
        file: shown(file),
        comment: node.getStart(script, true),
        start: node.getStart(),
        end: node.end
      }) - 1;
    for (const node of script.statements) {
      for (const name of namesDeclaredBy(node)) {
        const declaration = this.declarations[(own[name] = add(node, name))];
        if (ts.isClassDeclaration(node)) {
          declaration.members = {};
          for (const member of node.members) {
            const key = member.name?.getText();
            if (key) declaration.members[key] = add(member, `${name}.${key}`);
          }
        }
      }
    }
    // The members of a set of jobs are the functions that its worker runs.
    for (const {node, specifier} of script.text.includes("jobsOf(") ? jobModulesIn(script) : []) {
      const {parent} = node.parent;
      const jobs = ts.isVariableDeclaration(parent) && this.declarations[own[parent.name.getText()]];
      if (jobs) jobs.members = this.moduleAt(specifier, file);
    }
    return {script, own};
  }
}

const EXPORT = ts.SyntaxKind.ExportKeyword;

function namesDeclaredBy(node: ts.Statement): string[] {
  const declarations = ts.isVariableStatement(node) ? node.declarationList.declarations : [node];
  return declarations.flatMap((declaration) => {
    const {name} = declaration as ts.NamedDeclaration;
    return name && ts.isIdentifier(name) ? name.text : [];
  });
}

function bound({elements}: ts.NamedImports | ts.NamedExports, source: Names): Names {
  const pairs = elements.map(({name, propertyName = name}) => [name.text, propertyName.text]);
  return Object.fromEntries(
    pairs.filter(([, old]) => Object.hasOwn(source, old)).map(([name, old]) => [name, source[old]])
  );
}

/** A file's path as a reader sees it. */
function shown(file: string): string {
  const path = file.startsWith(join(home, "src") + sep) ? join("cellwork", relative(home, file)) : relative(".", file);
  return path.replaceAll(sep, "/");
}
