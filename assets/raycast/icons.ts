// The small signs beside the numbers on the screen.

import type { Bitmap } from './art.ts';
import type { IconName, WeaponName } from './catalogue.ts';
import { GUNS } from './guns.ts';
import { INK, shade, tone } from './palette.ts';
import { anchored, fromRows, outlined, paint, pixelAt } from './pixels.ts';
import { sculpt } from './sculpt.ts';
import { type Placement, place } from './solids.ts';

const LEGEND = {
  '#': INK,
  W: tone('bone', 1),
  B: tone('bone', 0.8),
  b: tone('bone', 0.5),
  R: tone('red', 0.7),
  r: tone('red', 0.45),
  Y: tone('gold', 0.92),
  G: tone('gold', 0.72),
  g: tone('gold', 0.45),
  C: tone('copper', 0.65),
  S: tone('steel', 0.72),
  s: tone('steel', 0.42),
};

function icon(rows: string): Bitmap {
  return outlined(anchored(fromRows(rows, LEGEND), 0, 0));
}

/** Lightened, to show on a dark panel. */
function weapon(name: WeaponName, placement: Placement = {}): Bitmap {
  const sprite = sculpt(place(GUNS[name].model(0), { yaw: 90, scale: 1.15, ...placement }));
  return paint(sprite.width, sprite.height, (x, y) => {
    const colour = pixelAt(sprite, x, y);
    return colour === INK ? INK : shade(colour, 2);
  });
}

export function drawIcons(): Record<IconName, Bitmap> {
  return {
    heart: icon(`.RRR...RRR. RWWRR.RRRRr RWRRRRRRRRr RRRRRRRRRRr RRRRRRRRRrr .RRRRRRRrr. ..RRRRRrr..
      ...RRRrr... ....Rrr.... .....r.....`),
    life: icon(`..SSGGss.. .SWSGGSss. SWSSGGSSss GGGGGGGGgg S###GG###s S###GG###s SSSSGGSSss SS#SGGS#ss
      SSSSGGSSss .sssggsss.`),
    bullets: icon(`.C...C...C. CCC.CCC.CCC CCC.CCC.CCC ggg.ggg.ggg YGg.YGg.YGg YGg.YGg.YGg YGg.YGg.YGg
      YGg.YGg.YGg ggg.ggg.ggg YGG.YGG.YGG`),
    key: icon(`.YYYG........ YG..Gg....... Y....GYYYYYYG G....GGGGGGGg GG..Gg...G.Gg .Gggg....g.gg`),
    treasure: icon(`Y....Y....G G...YGg...g GG..YGg..Gg YGG.YGG.GGg YGGGGGGGGGg YGGGGRGGGGg YRGGRRrGGRg
      YGGGGrGGGGg ggggggggggg`),
    skull: icon(`..WWWWBB.. .WWWWWBBb. WWWWWBBBBb W###BB###b W###BB###b BB#BBBB#Bb .BBB##BBb. ..BBBBBb..
      ..B#B#Bb.. ..b.b.bb..`),
    door: icon(`...BBBB... .BBCgCCbb. .BCCgCCgb. BCgCgCCgCb BssgCCCgCb BCgCgCCgCb BCgCgCCYCb BCgCgCCYCb
      BCgCgCCgCb BssgCCCgCb BCgCgCCgCb BCgCgCCgCb`),
    walk: icon(`......Y...... .....YYG..... ....YYGGg.... ............. ..Y.......G.. .YY..WWB..Gg. YYG..WBb..GGg
      .GG..Bbb..Gg. ..g.......g.. ............. ....YGGGg.... .....GGg..... ......g......`),
    turn: icon(`...Y.......Y... ..YY.......YG.. .YYG..WWB..YGG. YYGG..WBb..YGGg .GGG..Bbb..GGg. ..Gg.......Gg..
      ...g.......g...`),
    sights:
      icon(`......W...... ....WWWWB.... ..WW..W..BB.. ..W...W...B.. .W.........B. .W.........B. WWWW..Y..BBBB
      .W.........B. .B.........B. ..B...B...b.. ..BB..B..bb.. ....BBBbb.... ......b......`),
    pin: icon(`...YYYG... .YYYYGGGg. YYYG##GGgg YYG####Ggg YYG####Ggg YGGG##GGgg .GGGGGGgg. ..GGGGgg.. ...GGgg...
      ...GGgg... ....Gg....`),
    knife: weapon('knife', { roll: -90, scale: 1.3 }),
    pistol: weapon('pistol', { scale: 1.3 }),
    machine_gun: weapon('machine_gun'),
    chain_gun: weapon('chain_gun'),
    rocket_launcher: weapon('rocket_launcher', { scale: 1 }),
  };
}
