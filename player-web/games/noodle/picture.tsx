// SVG markup as an image, which keeps its gradients' ids out of the page and needs no server.

import type { JSX } from 'preact';
import './picture.css';

interface PictureProps {
  /** A whole SVG file. */
  readonly svg: string;
  readonly kind: 'mark' | 'map' | 'ending';
  readonly alt: string;
}

export function Picture({ svg, kind, alt }: PictureProps): JSX.Element {
  return (
    <img class={`noodle-picture-${kind}`} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />
  );
}
