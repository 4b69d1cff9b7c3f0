// The editor's catalogue, which is fetched with the editor.

import { catalogue } from '#web/text/catalogue.ts';
import { en } from './text.en.ts';
import { es } from './text.es.ts';

export const text = catalogue({ en, es });
