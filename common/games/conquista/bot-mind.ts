import type { Random } from '#common/game/random.ts';
import type { BotLevel } from '#common/protocol/view.ts';

export interface BotMind {
  readonly level: BotLevel;
  readonly random: Random;
}
