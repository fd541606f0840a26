// A misspelt option would otherwise be silently ignored. It is not an error, since a program may pass an object that
// has other uses too.

/** A call in a loop is warned about once. */
const warned = new Set<string>();

/** A list of every name in `Options`. If one is left out, the compiler asks for it. */
type AllNames<Options, Names extends readonly (keyof Options)[]> = Names &
  (keyof Options extends Names[number] ? unknown : {missing: Exclude<keyof Options, Names[number]>});

/** Names each unknown option in a console warning, together with the nearest real one. */
export function warnOfUnknownOptions<Options extends object, const Names extends readonly (keyof Options & string)[]>(
  functionName: string,
  options: Options | undefined,
  names: AllNames<Options, Names>
): void {
  // The function's own checks say what is wrong with anything that is not an object of options.
  if (typeof options !== "object" || options === null || "length" in options) return;
  const known: readonly string[] = names;
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name) || warned.has(`${functionName} ${name}`)) continue;
    warned.add(`${functionName} ${name}`);
    const distances = known.map((each) => editDistance(name.toLowerCase(), each.toLowerCase()));
    const nearest = known[distances.indexOf(Math.min(...distances))];
    console.warn(`${functionName}: "${name}" is not an option, and is ignored; the nearest is "${nearest}"`);
  }
}

/** Levenshtein's distance: the fewest letters to add, drop or change. */
function editDistance(from: string, to: string): number {
  let row = Array.from({length: to.length + 1}, (_, j) => j);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(from[i] !== to[j])));
    row = next;
  }
  return row[to.length];
}
