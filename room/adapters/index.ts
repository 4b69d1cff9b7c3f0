// Every adapter. The room names none outside this list.

import type { Adapter } from './adapter.ts';
import { startClassic } from './classic/classic.ts';

export const adapters: readonly Adapter[] = [startClassic];
