// Vector art as plain data, so that one drawing serves as SVG and as a canvas texture at any density.

import { PALETTE } from './palette.ts';

export interface Shape {
  /** SVG path data. */
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly alpha?: number;
}

export interface Placed {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** From back to front. Whatever stands on the ground has its foot at (0, 0), and is lit from the left. */
export type Drawing = readonly (Shape | Placed)[];

export function place(drawing: Drawing, x: number, y: number, scale = 1): Placed {
  return { drawing, x, y, scale };
}

export function inked(d: string, fill: string, width = 1.2): Shape {
  return { d, fill, stroke: PALETTE.ink, width };
}

export function line(d: string, stroke: string, width: number, alpha = 1): Shape {
  return { d, stroke, width, alpha };
}

export function shade(d: string, alpha = 0.22): Shape {
  return { d, fill: PALETTE.ink, alpha };
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

function shapeSvg({ d, fill = 'none', stroke, width = 1, alpha = 1 }: Shape): string {
  const path = d.replace(/\d+\.\d{3,}(e-\d+)?/g, (digits) => String(Number(Number(digits).toFixed(2))));
  const outline = stroke ? ` stroke="${stroke}" stroke-width="${width}"` : '';
  return `<path d="${path}" fill="${fill}"${outline}${alpha < 1 ? ` opacity="${alpha}"` : ''}/>`;
}

/** A whole SVG file. A drawing that is placed many times is written once. */
export function svgFile(drawing: Drawing, viewBox: string): string {
  const ids = new Map<string, string>();
  const write = (parts: Drawing): string =>
    parts
      .map((part) => {
        if ('d' in part) return shapeSvg(part);
        const content = write(part.drawing);
        const id = ids.get(content) ?? `p${ids.size}`;
        ids.set(content, id);
        const [x, y, scale] = [part.x, part.y, part.scale].map((value) => Number(value.toFixed(2)));
        return `<use href="#${id}" transform="translate(${x} ${y}) scale(${scale})"/>`;
      })
      .join('');
  const body = write(drawing);
  const defs = [...ids].map(([content, id]) => `<g id="${id}">${content}</g>\n`).join('');
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg ${root}>\n<defs>\n${defs}</defs>\n${body}\n</svg>\n`;
}

export function paint(context: CanvasRenderingContext2D, drawing: Drawing): void {
  context.lineJoin = 'round';
  context.lineCap = 'round';
  for (const part of drawing) {
    if ('d' in part) {
      const path = new Path2D(part.d);
      context.globalAlpha = part.alpha ?? 1;
      if (part.fill) {
        context.fillStyle = part.fill;
        context.fill(path);
      }
      if (part.stroke) {
        context.strokeStyle = part.stroke;
        context.lineWidth = part.width ?? 1;
        context.stroke(path);
      }
    } else {
      context.save();
      context.transform(part.scale, 0, 0, part.scale, part.x, part.y);
      paint(context, part.drawing);
      context.restore();
    }
  }
  context.globalAlpha = 1;
}
