export function download(name: string, parts: BlobPart[], type = 'application/json'): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob(parts, { type }));
  anchor.download = name.replace(/[^\p{L}\p{N}._]+/gu, '-').replace('-.', '.');
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
