// Finds the links and anchors in a Markdown file that lead nowhere within its tree.

import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export const FENCE = /^ *```[\s\S]*?^ *```/gm;
export const SPAN = /`([^`]+)`/g;

/** As GitHub makes them, with a number after a heading that repeats. */
function anchorsIn(text: string): string[] {
  const slugs = [...text.replace(FENCE, '').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

export function deadLinks(
  root: string,
  page: string,
  text = readFileSync(join(root, page), 'utf8'),
): string[] {
  const prose = text.replace(FENCE, '').replace(SPAN, '');
  const links = [...prose.matchAll(/\]\(([^)\s]+)|^\[[^\]]+\]: +(\S+)/gm)].map(
    ([, inline, defined]) => inline ?? defined,
  );
  return links.filter((link) => {
    if (/^[a-z]+:/.test(link)) return false;
    const [file, anchor] = link.split('#');
    const target = file ? posix.join(page, '..', file) : page;
    if (target.startsWith('..') || !existsSync(join(root, target))) return true;
    return (
      anchor !== undefined &&
      target.endsWith('.md') &&
      !anchorsIn(readFileSync(join(root, target), 'utf8')).includes(anchor)
    );
  });
}
