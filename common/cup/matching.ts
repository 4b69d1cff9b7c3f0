// Pairs as many as can be paired, by Edmonds' blossom algorithm. It starts from each one's first free choice, and
// breaks up pairs only where someone would be left over.

interface Vertex {
  readonly index: number;
  mate?: Vertex;
  /** During a search: the way back to its root, and the stem of the blossom that holds the vertex. */
  parent?: Vertex;
  base?: Vertex;
}

/**
 * The partner of each of `count` items, or undefined. Earlier items choose first, and one that has a partner never
 * loses it for none. `choicesOf` gives the best first, and must be mutual.
 */
export function maximumMatching(
  count: number,
  choicesOf: (index: number) => Iterable<number>,
): (number | undefined)[] {
  const vertices = Array.from({ length: count }, (_, index): Vertex => ({ index }));
  const neighbours = ({ index }: Vertex): Vertex[] =>
    [...choicesOf(index)].flatMap((at) => vertices[at] ?? []);
  for (const vertex of vertices) {
    for (const at of vertex.mate ? [] : choicesOf(vertex.index)) {
      const other = vertices[at];
      if (!other || other.mate) continue;
      [vertex.mate, other.mate] = [other, vertex];
      break;
    }
  }
  for (const root of vertices) {
    let end = root.mate ? undefined : searchFrom(root, vertices, neighbours);
    while (end?.parent) {
      const { parent } = end;
      const next = parent.mate;
      [end.mate, parent.mate] = [parent, end];
      end = next;
    }
  }
  return vertices.map(({ mate }) => mate?.index);
}

/** The far end of a path from the root that alternates between pairs and gaps, and reaches someone who is free. */
function searchFrom(
  root: Vertex,
  vertices: readonly Vertex[],
  neighbours: (vertex: Vertex) => Vertex[],
): Vertex | undefined {
  for (const vertex of vertices) [vertex.parent, vertex.base] = [undefined, vertex];
  const outer = new Set([root]);
  for (const from of outer) {
    for (const to of neighbours(from)) {
      if (from.base === to.base || from.mate === to) continue;
      if (outer.has(to)) {
        for (const vertex of shrink(from, to, vertices)) outer.add(vertex);
      } else if (!to.parent) {
        to.parent = from;
        if (!to.mate) return to;
        outer.add(to.mate);
      }
    }
  }
  return undefined;
}

/** Makes one vertex of the odd cycle that the edge closes, and gives its members. */
function shrink(a: Vertex, b: Vertex, vertices: readonly Vertex[]): Vertex[] {
  const toRoot = (vertex: Vertex): Vertex[] => {
    const bases = [];
    for (let at = vertex.base; at; at = at.mate?.parent?.base) bases.push(at);
    return bases;
  };
  const above = new Set(toRoot(a));
  const stem = toRoot(b).find((base) => above.has(base));
  const bases = new Set<Vertex | undefined>();
  for (const [start, other] of [
    [a, b],
    [b, a],
  ] as const) {
    let [at, across]: (Vertex | undefined)[] = [start, other];
    while (at && at.base !== stem) {
      bases.add(at.base).add(at.mate?.base);
      at.parent = across;
      [at, across] = [at.mate?.parent, at.mate];
    }
  }
  const members = vertices.filter(({ base }) => bases.has(base));
  for (const member of members) member.base = stem;
  return members;
}
