import {FileAttachment, registerFile} from "@observablehq/notebook-kit/runtime";
import {InputError, quote} from "../../models/input.js";

let addresses: string[] = [];

/** A `FileAttachment` that knows these files and no others. */
export function attachmentsOf(files: {name: string; content: Blob}[]): (name: string) => FileAttachment {
  for (const address of addresses) URL.revokeObjectURL(address);
  addresses = files.map(({content}) => URL.createObjectURL(content));
  const known = new Map(
    files.map(({name, content: {type, size}}, index) => {
      registerFile(`./${name}`, {path: addresses[index], mimeType: type || undefined, size});
      return [name, FileAttachment(`./${name}`)];
    })
  );
  return (name) => {
    const file = known.get(String(name).replace(/^\.\//, ""));
    if (file) return file;
    const others = files.length > 0 ? `, or use one of ${files.map(({name}) => quote(name)).join(", ")}` : "";
    throw new InputError(`no file named ${quote(name)} is attached; attach it${others}`);
  };
}
