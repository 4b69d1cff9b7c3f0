// The hazy roofs, towers and hills behind each district. Each is 1376 wide and stands on y = 0.

import { type Art, art, fill, glow, haze, line, oval, place, rect, scatter, times } from './drawing.ts';
import { write } from './kana.ts';
import { PALETTE } from './palette.ts';
import { type Frames, mapFrames } from './skeleton.ts';

const { violet, plum, mauve, amber, pink, cyan, coral } = PALETTE;

function storey(y: number, half: number, height: number): Art {
  const eaves = `M${-half - 26} ${y - height - 8}q26 2 40-20H${half - 14}q14 22 40 20l-8 10H${-half - 18}Z`;
  const panes = times(3, (pane) => rect((pane - 1) * half * 0.55 - 4, y - height + 8, 8, 11));
  return (
    fill(rect(-half, y - height, half * 2, height + 2), violet) +
    fill(eaves, violet) +
    fill(panes, amber, 0.45)
  );
}

function pagoda(floors: number, half: number, taper: number): Art {
  const top = -170 - floors * 46;
  return art(
    fill(rect(-half, -172, half * 2, 172), violet),
    times(floors, (floor) => storey(-170 - floor * 46, half - floor * taper, 26)),
    line(`M0 ${top}v-44m-6 14h12m-13 9h14`, violet, 4),
  );
}

function rooftops(): Art {
  const houses = times(11, (index) =>
    place(storey(0, 44, 140 + scatter(index, 3) * 80), 76 + index * 122, 0),
  );
  return houses + place(pagoda(3, 84, 24), 1010, 0) + place(pagoda(2, 30, 4), 330, 0);
}

function highRises(): Art {
  return times(14, (index) => {
    const [x, height] = [10 + index * 97, 230 + scatter(index, 11) * 190];
    const colour = [cyan, amber, pink][index % 3] ?? amber;
    const panes = times(48, (pane) =>
      scatter(pane, index) < 0.4
        ? rect(x + 10 + (pane % 4) * 18, 16 - height + Math.floor(pane / 4) * 19, 11, 8)
        : '',
    );
    const hoarding =
      fill(rect(x + 8, -height - 34, 70, 30, 3), violet) +
      place(write(index % 8 ? 'ネコ' : 'スシ', 'across', colour, 2.6, 0.7), x + 43, -height - 19, 0.9);
    return art(
      fill(rect(x, -height, 86, height), violet),
      fill(panes, colour, 0.3),
      line(`M${x + 24} ${-height}v-26M${x + 62} ${-height}v-8`, violet, 3),
      index % 4 ? glow(x + 24, -height - 26, 7, coral, 0.9) : hoarding,
    );
  });
}

function woodedHill(): Art {
  const woods = times(40, (index) => {
    const [x, y] = [
      36 + index * 33.4,
      -130 - 110 * Math.sin((index / 39) * Math.PI) - scatter(index, 6) * 26,
    ];
    return index % 5 === 2
      ? fill(oval(x, y + 30, 30, 18) + oval(x + 12, y + 18, 20, 14), mauve, 0.55)
      : fill(`M${x} ${y - 34}l14 28h-6l16 28h-7l17 30V0h-68V${y + 52}l17-30h-7l16-28h-6Z`, violet);
  });
  return fill('M0 0V-110Q688-330 1376-110V0Z', violet) + woods + place(pagoda(5, 44, 4), 760, 0);
}

function bridge(): Art {
  const pylon = (x: number): Art =>
    line(
      times(12, (stay) => `M${x} ${-350 + Math.abs(stay - 5.5) * -4 + 30}L${x + (stay - 5.5) * 54} -160`),
      cyan,
      1.4,
      0.35,
    ) +
    line(`M${x - 20} 0L${x} -364L${x + 20} 0`, violet, 11) +
    glow(x, -370, 10, coral, 1);
  return art(
    pylon(360),
    pylon(1016),
    fill(rect(0, -162, 1376, 16) + times(8, (pier) => rect(76 + pier * 172, -150, 18, 150)), violet),
    fill(
      times(43, (lamp) => oval(16 + lamp * 32, -165, 2.2)),
      amber,
      0.8,
    ),
  );
}

export function distances(): Frames<Art> {
  const ground = fill(rect(0, -110, 1376, 110), violet);
  const mist = fill(rect(0, -190, 1376, 190), haze(plum), 0.9);
  return mapFrames([rooftops(), highRises(), woodedHill(), bridge()], (scene) => ground + scene + mist);
}
