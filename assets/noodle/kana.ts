// Katakana as pen strokes on a 20 by 20 grid, so that signs need no font.

import { type Art, line, place } from './drawing.ts';

const STROKES: Readonly<Record<string, string>> = {
  オ: 'M2 6H18M13 1V19H10M12 7Q8 13 2 16',
  カ: 'M2 6H17Q17 19 12 19M9 1Q9 14 2 19',
  ケ: 'M7 1Q6 7 2 11M6 6H19M14 6Q14 16 7 19',
  コ: 'M3 4H16V17H3',
  ゴ: 'M1 5H14V18H1M16-1l1 2M20-2l1 2',
  シ: 'M3 2L8 4M2 8L7 10M3 19Q15 17 18 5',
  ス: 'M3 3H16Q13 14 2 19M11 12L18 19',
  ソ: 'M3 3L6 9M17 2Q16 15 6 19',
  ッ: 'M3 9L4 12M9 8L10 11M17 8Q16 17 8 19',
  ネ: 'M10 0V4M3 4H16Q11 11 2 14M10 10V20M13 11L18 15',
  バ: 'M7 5Q6 13 1 18M12 5Q16 11 18 18M15 0l1 2M19-1l1 2',
  マ: 'M2 4H18Q15 11 10 14M6 10L13 19',
  メ: 'M16 1Q13 14 2 19M5 6Q12 10 17 16',
  ュ: 'M5 10H13L12 18M3 18H17',
  ラ: 'M4 2H16M2 8H18Q17 17 7 20',
  ル: 'M6 3V10Q6 16 1 19M12 2V18Q17 16 19 11',
  ン: 'M3 3L8 6M3 19Q15 17 18 5',
  ー: 'M2 10H18',
  '｜': 'M10 2V18',
};

/** Ramen, soba, sushi, karaoke, cat, goal and smash. */
export type Word = 'ラーメン' | 'ソバ' | 'スシ' | 'カラオケ' | 'ネコ' | 'ゴール' | 'スマッシュ';

export const LETTER_PITCH = 25;

/** Centred on (0, 0). */
export function write(word: Word, flow: 'across' | 'down', colour: string, width: number, alpha = 1): Art {
  // The mark that lengthens a vowel turns with the line of writing.
  const letters = [...(flow === 'down' ? word.replace('ー', '｜') : word)];
  return letters
    .map((letter, index) => {
      const along = (index - (letters.length - 1) / 2) * LETTER_PITCH;
      const [x, y] = flow === 'down' ? [0, along] : [along, 0];
      return place(line(STROKES[letter] ?? '', colour, width, alpha), x - 10, y - 10);
    })
    .join('');
}
