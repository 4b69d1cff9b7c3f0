// A piece of pixel art among text. The style sheet says how large one of its pixels is.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bitmap } from '#assets/raycast/art.ts';
import { type IconName, teamLivery } from '#assets/raycast/gallery.ts';
import { gallery, paintBitmap } from '../bitmaps.ts';

interface PixelsProps {
  readonly bitmap: Bitmap;
  /** An index in `LIVERIES`. */
  readonly livery?: number;
  /** Without one it is an ornament. */
  readonly label?: string;
}

export function Pixels({ bitmap, livery, label }: PixelsProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintBitmap(canvas.current, bitmap, livery);
  }, [bitmap, livery]);
  return (
    <canvas
      ref={canvas}
      class="raycast-pixels"
      style={{ '--columns': bitmap.width }}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    />
  );
}

export function Icon({
  name,
  ...rest
}: { readonly name: IconName } & Omit<PixelsProps, 'bitmap'>): JSX.Element {
  return <Pixels bitmap={gallery.icons[name]} {...rest} />;
}

export function FlagIcon({ team, label }: { readonly team: number; readonly label?: string }): JSX.Element {
  const [bitmap] = gallery.flags[team] ?? gallery.flags[0];
  return <Pixels bitmap={bitmap} livery={teamLivery(team)} label={label} />;
}
