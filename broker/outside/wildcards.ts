// The filters by which a broker might hand over a topic to someone who does not know its name.

/** Every filter that matches `root + topic` and leaves out its last level, which is the secret. */
export function wildcardsFor(root: string, topic: string): string[] {
  const known = topic.split('/').slice(0, -1);
  // The prefix counts as one level, so that a long one does not multiply the filters.
  const levels = [...(root ? [root] : []), ...known.map((level) => `${level}/`)];
  const filters = ['#'];
  let stems = [''];
  for (const level of levels) {
    stems = stems.flatMap((stem) => [stem + level, stem + level.replace(/[^/]+/g, '+')]);
    filters.push(...stems.map((stem) => `${stem}#`));
  }
  // `#` also matches its parent, and a shared subscription is a filter under another name.
  const whole = stems.flatMap((stem) => [`${stem}+`, `${stem}+/#`]);
  return [...filters, ...whole, `$share/probe/${stems[0]}+`];
}
