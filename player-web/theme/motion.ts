// Whether the player has asked their system for less motion, for what CSS does not draw.

import { mediaSignal } from './media.ts';

export const reducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');
