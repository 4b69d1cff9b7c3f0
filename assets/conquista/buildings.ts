// The parts that cities are built from.

import { type Drawing, inked, line, oval, place, shade } from './drawing.ts';
import { type Colours, PALETTE } from './palette.ts';

const { cream, stone, rock, timber, earth, ink, wheat, gold } = PALETTE;

function arch(x: number, y: number, width: number, height: number): string {
  const half = width / 2;
  return `M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${width} 0v${height - half}Z`;
}

export function house({ main, light }: Colours): Drawing {
  return [
    shade('M-11 1L3 3L18-2L12-6Z', 0.18),
    inked('M1 1L13-2V-11L1-9Z', rock),
    inked('M-12 0L1 1V-9L-5.5-17L-12-9Z', cream),
    line('M-12-9H1M-5.5-9V-16', timber, 0.9),
    { d: `${arch(-5.5, 0.4, 4.4, 7)}M5-3.5v-3l3-.6v3Z`, fill: ink },
    inked('M-5.5-18.5L8-20.5L15-10.5L2-7.5Z', main),
    line('M-2.5-17L7-18.5', light, 1.1),
    line('M-5.5-18.5L-13.5-8', ink, 2),
  ];
}

export function haystack(): Drawing {
  return [inked('M-5 0Q-6-9 0-10Q6-9 5 0Q0 2-5 0Z', wheat, 1), shade('M1-10Q6-9 5 0L2 1Q4-5 1-10Z')];
}

export function windmill({ main }: Colours): Drawing {
  const sails =
    'M0 0L13-13L16.5-9L4 0ZM0 0L13 13L9 16.5L0 4ZM0 0L-13 13L-16.5 9L-4 0ZM0 0L-13-13L-9-16.5L0-4Z';
  return [
    inked('M-9 0L-6-27H6L9 0Q0 3-9 0Z', stone),
    shade('M2-27H6L9 0L3 1.4Z'),
    inked('M-8-26Q-6-35 0-37Q6-35 8-26Q0-24-8-26Z', main),
    place([inked(sails, cream, 1), inked(oval(0, 0, 1.8), timber, 1)], -1, -26),
  ];
}

/** A round tower under a pointed roof, whose tip is `height + 2.6 * radius` up. */
export function tower({ main, light }: Colours, radius: number, height: number): Drawing {
  const [r, eave, tip] = [radius, radius + 2.2, -height - 2.6 * radius];
  const roof = `M${-eave} ${-height}Q${-r * 0.4} ${-height - r} 0 ${tip}Q${r * 0.4} ${-height - r} ${eave} ${-height}`;
  return [
    inked(`M${-r} ${-height}V0Q0 ${r * 0.7} ${r} 0V${-height}Z`, stone),
    shade(`M${r * 0.3} ${-height}V${r * 0.32}L${r} 0V${-height}Z`),
    line(`M${-r + 2} -4h3M-1 -8h3M${-r + 1.5} ${-height * 0.5}h2.5`, rock, 1),
    { d: arch(-r * 0.15, 11 - height, 2.8, 5.5), fill: ink },
    inked(`${roof}Q0 ${r * 0.75 - height} ${-eave} ${-height}Z`, main),
    shade(`M0 ${tip}Q${r * 0.4} ${-height - r} ${eave} ${-height}L${r * 0.3} ${r * 0.35 - height}Z`),
    line(`M${-r * 0.62} ${-height - 1.5}L${-r * 0.16} ${-height - r * 1.3}`, light, 1.1),
    inked(oval(0, tip, 1.2), gold, 0.7),
  ];
}

/** A square tower with battlements, hung with its lord's cloth. */
export function keep({ main }: Colours, width: number, height: number): Drawing {
  const [half, tooth] = [width / 2, (width + 4) / 7];
  const teeth = `${`h${tooth}v3h${tooth}v-3`.repeat(3)}h${tooth}`;
  return [
    inked(`M${-half} 0V${-height}H${half}V0Z`, stone),
    shade(`M${half * 0.5} 0V${7 - height}H${-half}V${-height}H${half}V0Z`),
    inked(`M${-half - 2} ${4 - height}v-9${teeth}v9Z`, stone),
    shade(`M${half + 2 - tooth} ${-5 - height}h${tooth}v9h${-tooth}Z`),
    inked(`M-4.5 ${7 - height}h7v12l-3.5-2.5l-3.5 2.5Z`, main, 0.9),
    line(`M${2 - half} ${-height * 0.4}h3M${3 - half} ${-height * 0.62}h2`, rock, 1),
  ];
}

export function gatehouse({ main }: Colours, height: number): Drawing {
  return [
    inked(`M-9 0V${-height}h4v3h3v-3h4v3h3v-3h4V0Z`, stone),
    line(`M-8 ${5 - height}H8`, main, 1.8),
    inked(arch(0, 0, 9, height - 8), timber, 1),
  ];
}

/** An oval wall, in the half that stands behind a city's buildings and the half that stands before them. */
export interface Ring {
  readonly back: Drawing;
  readonly front: Drawing;
}

function around(rx: number, ry: number, count: number, side: 1 | -1): { x: number; y: number }[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (Math.PI * (index + 0.5)) / count;
    return { x: rx * Math.cos(angle), y: side * ry * Math.sin(angle) };
  }).sort((a, b) => a.y - b.y);
}

export function palisade(rx: number, ry: number): Ring {
  const half = (side: 1 | -1, wood: string): Drawing => {
    const stake = [inked('M-2.2 0V-7L0-10L2.2-7V0Z', wood, 0.9)];
    return around(rx, ry, 23, side).map(({ x, y }) => place(stake, x, y));
  };
  return { back: half(-1, timber), front: half(1, earth) };
}

export function rampart(rx: number, ry: number, height: number): Ring {
  const half = (side: 1 | -1, face: string): Drawing => {
    const [out, home] = side === 1 ? [0, 1] : [1, 0];
    const merlon = [inked('M-2.2 1V-3H2.2V1Z', face, 0.9)];
    const arc = `A${rx} ${ry} 0 0`;
    return [
      ...around(rx - 1, ry, 13, side).map(({ x, y }) => place(merlon, x, y - height)),
      inked(`M${-rx} 0${arc} ${out} ${rx} 0v${-height}${arc} ${home} ${-rx} ${-height}Z`, face),
    ];
  };
  const [x, y] = [rx * 0.5, ry * 0.866];
  const courses = around(rx - 3, ry, 9, 1).map(
    (at, index) => `M${at.x - 1.5} ${at.y - height * (index % 2 ? 0.3 : 0.62)}h3`,
  );
  return {
    back: half(-1, rock),
    front: [
      ...half(1, stone),
      line(courses.join(''), rock, 1),
      shade(`M${x} ${y}A${rx} ${ry} 0 0 0 ${rx} 0v${-height}A${rx} ${ry} 0 0 1 ${x} ${y - height}Z`),
    ],
  };
}
