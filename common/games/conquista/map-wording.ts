// What Conquista's map reader says, in English. Its editor's catalogue has the other languages.

import { phrasebook } from 'sala/game';

export const WORDING = {
  bad_size: (): string => 'size must be two numbers: [width, height]',
  the_width: (): string => 'the width',
  the_height: (): string => 'the height',
  city: (id: number): string => `city ${id}`,
  key_of_city: (key: string, id: number): string => `${key} of city ${id}`,
  too_many_cities: (count: number, most: number): string =>
    `there are ${count} cities, and a map may have ${most}`,
};

export const say = phrasebook(WORDING);
