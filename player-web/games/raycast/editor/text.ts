// All that Fortaleza's workspace in the map editor says.

import { catalogue } from '#web/text/catalogue.ts';
import { en } from './text.en.ts';
import { es } from './text.es.ts';

export const text = catalogue({ en, es });
