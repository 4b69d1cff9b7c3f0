// A bot looks at the map now and then, gives the one order that seems best, and rests its hand.

import {
  type BotLevel,
  type BotMove,
  type Bots,
  between,
  createRandom,
  type Mark,
  type Outlook,
} from 'sala/game';
import { type BotMind, SKILLS } from './bot-mind.ts';
import { plans } from './bot-plans.ts';
import { survey } from './bot-survey.ts';
import type { ConquistaTypes } from './state.ts';
import { TICK_RATE } from './tuning.ts';

/** The seconds that it takes to add one more city to a selection. */
const SELECTING = 0.1;
/** The ticks after a mark at which it looks up, and until which it heeds it. */
const HEEDING = { from: TICK_RATE / 2, until: 4 * TICK_RATE };

export const bots: Bots<ConquistaTypes> = {
  create(level: BotLevel, seed: number): BotMind {
    return { level, random: createRandom(seed), wakes: TICK_RATE };
  },

  think(mind: BotMind, outlook: Outlook<ConquistaTypes>, seat: number, mark?: Mark): BotMove<ConquistaTypes> {
    const sinceMark = outlook.tick - (mark?.tick ?? -Infinity);
    if (outlook.tick < mind.wakes && sinceMark !== HEEDING.from) return {};
    const seen = survey(outlook, seat, SKILLS[mind.level]);
    const { skill } = seen;
    const [best] = plans(seen, sinceMark < HEEDING.until ? mark : undefined)
      .map(({ worth, commands }) => ({
        commands,
        worth: worth * (1 + between(mind.random, -skill.whim, skill.whim)),
      }))
      .sort((a, b) => b.worth - a.worth);
    const commands = best?.commands ?? [];
    // Looking again is quicker than giving an order.
    const pause = best ? skill.pause + SELECTING * (commands.length - 1) : skill.pause / 2;
    mind.wakes = outlook.tick + Math.round(pause * between(mind.random, 0.7, 1.3) * TICK_RATE);
    return { commands };
  },
};
