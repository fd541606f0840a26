import {html} from "htl";

/** Asks the reader for files. It never resolves if they cancel. */
export function pickFiles(options: {multiple?: boolean; accept?: string}): Promise<File[]> {
  const input = html<HTMLInputElement>`<input type="file" ${options} />`;
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve([...input.files!])));
}
