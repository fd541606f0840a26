// A lint rule that refuses circles of imports, those of types included. It is JavaScript because ESLint loads it.
import {existsSync, readFileSync} from "node:fs";
import {dirname, relative, resolve} from "node:path";
import typescript from "typescript";

const imports = new Map();

const fileAt = (specifier, importer) => resolve(dirname(importer), specifier.replace(/\.js$/, ".ts"));

function importsOf(file) {
  if (!imports.has(file)) {
    const {importedFiles} = typescript.preProcessFile(existsSync(file) ? readFileSync(file, "utf8") : "");
    const specifiers = importedFiles.map(({fileName}) => fileName).filter((name) => name.startsWith("."));
    imports.set(
      file,
      specifiers.map((specifier) => fileAt(specifier, file))
    );
  }
  return imports.get(file);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(end);
}

export const noCircles = {
  create(context) {
    const {filename, cwd} = context;
    const check = ({source}) => {
      const chain = source?.value?.startsWith(".") && chainBetween(fileAt(source.value, filename), filename);
      if (!chain) return;
      context.report({
        node: source,
        message: `This import leads back here: ${chain.map((file) => relative(cwd, file)).join(" → ")}`
      });
    };
    return {"ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression": check};
  }
};
