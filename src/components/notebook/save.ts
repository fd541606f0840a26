export function saveFile(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content]));
  link.click();
  // The browser may not have started to read it yet.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
