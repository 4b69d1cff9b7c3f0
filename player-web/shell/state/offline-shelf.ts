// Fetches all that a game needs to be played offline, and knows which games can now do without the server.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { LocalMatch, LocalSetup } from '#common/client/local-match.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from './games.ts';

export interface OfflineKit {
  readonly screens: Screens;
  begin(players: Pick<LocalSetup, 'name' | 'rival'>): LocalMatch;
}

export class OfflineShelf {
  readonly #kits = signal<ReadonlyMap<PageGame, OfflineKit>>(new Map());
  readonly kits: ReadonlySignal<ReadonlyMap<PageGame, OfflineKit>> = this.#kits;

  /** Held, so that the browser keeps them. */
  readonly #pictures = new Map<string, HTMLImageElement>();

  async stock(game: PageGame): Promise<void> {
    if (!game.loadRules || this.#kits.peek().has(game)) return;
    const [screens, rules, { LocalMatch }] = await Promise.all([
      game.load(),
      game.loadRules(),
      import('#common/client/local-match.ts'),
      this.#fetchTrimmings(game),
    ]);
    const begin: OfflineKit['begin'] = (players) => {
      const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
      return new LocalMatch({ ...players, game: rules, seed, clock: () => performance.now() });
    };
    if (!this.#kits.peek().has(game))
      this.#kits.value = new Map(this.#kits.peek()).set(game, { screens, begin });
  }

  /** What a browser would fetch only when it is first shown. The game can be played without it. */
  #fetchTrimmings(game: PageGame): Promise<unknown> {
    const urls = [game.keyArt, ...game.text().lessons.map(({ picture }) => picture)];
    const pictures = urls.map((src) => {
      const picture = Object.assign(new Image(), { src });
      this.#pictures.set(src, picture);
      return picture.decode();
    });
    return Promise.allSettled([...pictures, ...Array.from(document.fonts, (font) => font.load())]);
  }
}
