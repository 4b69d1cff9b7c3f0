// All that Fortaleza's workspace in the map editor says.

import { catalogue } from 'sala/page';
import { en } from './text.en.ts';
import { es } from './text.es.ts';

export const text = catalogue({ en, es });
