// The pen that all of Noodle Run is drawn with: each function gives a piece of SVG markup.

import { PALETTE } from './palette.ts';

/** SVG elements, from back to front. */
export type Art = string;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Sprite {
  /** A whole SVG file, `width` by `height` view units, which stays sharp at any scale. */
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** The point to place it by, in units from its top left corner. */
  readonly anchor: Point;
}

export type Box = readonly [left: number, top: number, width: number, height: number];

export function art(...parts: readonly Art[]): Art {
  return parts.join('');
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** Looks random, from 0 up to 1, and is the same on every machine. */
export function scatter(index: number, salt = 0): number {
  const mixed = Math.imul(index * 7919 + salt * 104729 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Path data for an ellipse. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

/** Path data for a rectangle with corners of radius `r`. */
export function rect(x: number, y: number, width: number, height: number, r = 0): string {
  if (r === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [w, h] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${w}${corner(r, r)}v${h}${corner(-r, r)}h${-w}${corner(-r, -r)}v${-h}${corner(r, -r)}Z`;
}

/** Path data for a star, each of whose points falls short by up to the share `ragged`. */
export function star(points: number, outer: number, inner: number, ragged = 0): string {
  const corners = times(points * 2, (index) => {
    const radius = index % 2 ? inner : outer * (1 - ragged * scatter(index, points));
    const angle = (index * Math.PI) / points;
    return `${index ? 'L' : 'M'}${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `${corners}Z`;
}

export function fill(d: string, colour: string, alpha = 1): Art {
  if (!d) return '';
  return `<path d="${d}" fill="${colour}"${alpha < 1 ? ` fill-opacity="${alpha}"` : ''}/>`;
}

export function line(d: string, colour: string, width: number, alpha = 1): Art {
  return `<path d="${d}" stroke="${colour}" stroke-width="${width}"${alpha < 1 ? ` stroke-opacity="${alpha}"` : ''}/>`;
}

/** A filled shape with the dark outline that marks whatever takes part in the game. */
export function inked(d: string, colour: string, width = 2.4): Art {
  return `<path d="${d}" fill="${colour}" stroke="${PALETTE.ink}" stroke-width="${width}"/>`;
}

/** A thick outlined stroke: a limb, a pole or a noodle. */
export function tube(d: string, colour: string, width: number, outline = 2.4): Art {
  return line(d, PALETTE.ink, width + 2 * outline) + line(d, colour, width);
}

/** `turn` is in degrees, clockwise. */
export function place(content: Art, x: number, y: number, scale = 1, turn = 0): Art {
  const changes = `${scale === 1 ? '' : ` scale(${scale})`}${turn === 0 ? '' : ` rotate(${turn})`}`;
  return `<g transform="translate(${x} ${y})${changes}">${content}</g>`;
}

export function mirror(content: Art): Art {
  return `<g transform="scale(-1 1)">${content}</g>`;
}

/** A soft light, which needs no blur filter. */
export function glow(x: number, y: number, radius: number, colour: string, alpha = 0.5): Art {
  return fill(oval(x, y, radius), `url(#glow-${colour.slice(1)})`, alpha);
}

/** A paint that runs through the colours from top to bottom. */
export function blend(...colours: readonly string[]): string {
  return `url(#blend-${colours.map((colour) => colour.slice(1)).join('-')})`;
}

/** A paint that is clear at the top and solid at the bottom. */
export function haze(colour: string): string {
  return `url(#haze-${colour.slice(1)})`;
}

/** A gradient's id spells out its kind and colours, so drawings combine with no list of definitions. */
function gradient(id: string): string {
  const [kind, ...colours] = id.split('-');
  const stop = (offset: number, alpha: number, colour = colours[0]): string =>
    `<stop offset="${offset}" stop-color="#${colour}" stop-opacity="${alpha}"/>`;
  if (kind === 'glow') {
    return `<radialGradient id="${id}">${stop(0, 1)}${stop(0.45, 0.4)}${stop(1, 0)}</radialGradient>`;
  }
  const stops =
    kind === 'haze'
      ? [stop(0, 0), stop(1, 1)]
      : colours.map((colour, index) => stop(index / (colours.length - 1), 1, colour));
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
}

function svgFile(content: Art, box: Box): string {
  const defs = [...new Set(content.match(/url\(#[^)]+/g))].map((url) => gradient(url.slice(5))).join('');
  const body = `<defs>${defs}</defs>\n${content}`.replace(/\d+\.\d{3,}(e-\d+)?/g, (digits) =>
    String(Number(Number(digits).toFixed(2))),
  );
  const size = `width="${box[2]}" height="${box[3]}" viewBox="${box.join(' ')}"`;
  const pen = 'fill="none" stroke-linejoin="round" stroke-linecap="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}>\n${body}\n</svg>\n`;
}

/**
 * Frames the part of a drawing that lies in `box`. The drawing's (0, 0) becomes the anchor. A function is not called
 * until the picture is needed.
 */
export function sprite(content: Art | (() => Art), box: Box): Sprite {
  const [left, top, width, height] = box;
  let svg: string | undefined;
  return {
    get svg(): string {
      svg ??= svgFile(typeof content === 'string' ? content : content(), box);
      return svg;
    },
    width,
    height,
    anchor: { x: 0 - left, y: 0 - top },
  };
}
