// The picture of an ending. All five are in the bundle, since a round may end with the server gone.

import type { JSX } from 'preact';
import type { ResultProps } from 'sala/page';
import caught0 from '#assets/noodle/pictures/ending-caught-0.svg?raw';
import caught1 from '#assets/noodle/pictures/ending-caught-1.svg?raw';
import feast0 from '#assets/noodle/pictures/ending-feast-0.svg?raw';
import feast1 from '#assets/noodle/pictures/ending-feast-1.svg?raw';
import samurai from '#assets/noodle/pictures/ending-samurai.svg?raw';
import { Picture } from './picture.tsx';
import { text } from './text.ts';

export function ResultPicture({ result: { ending, winner } }: ResultProps): JSX.Element {
  const { pictures } = text();
  if (winner === null) return <Picture svg={samurai} kind="ending" alt={pictures.samurai} />;
  if (ending === 'caught')
    return <Picture svg={winner === 0 ? caught1 : caught0} kind="ending" alt={pictures.caught} />;
  return <Picture svg={winner === 0 ? feast0 : feast1} kind="ending" alt={pictures.feast} />;
}
