// Hands a file to the browser, as a download.

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
