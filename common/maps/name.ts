/** Two map names that fold alike are one name, and so one published map. */
export function foldMapName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s-]+/g, '-');
}
