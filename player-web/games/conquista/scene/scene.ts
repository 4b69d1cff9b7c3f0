// The battlefield. Its art is baked for one size of window and one side in blue, so a change of either
// starts the scene afresh.

import Phaser from 'phaser';
import { onSceneEnd } from '#web/stage/scene-end.ts';
import { reducedMotion } from '#web/theme/motion.ts';
import type { Campaign } from '../campaign.ts';
import { Country } from '../land/country.ts';
import { drawAiming } from './aiming.ts';
import { Brush } from './brush.ts';
import { drawCities } from './cities.ts';
import { Columns } from './columns.ts';
import { Effects } from './effects.ts';
import { Ground } from './ground.ts';
import type { Moment } from './moment.ts';

export class BattlefieldScene extends Phaser.Scene {
  readonly #campaign: Campaign;
  #draw: ((moment: Moment) => void) | undefined;

  constructor(campaign: Campaign) {
    super('battlefield');
    this.#campaign = campaign;
  }

  create(): void {
    const campaign = this.#campaign;
    const [layout, size] = [campaign.layout.peek(), campaign.size.peek()];
    if (!layout || !size) throw new Error('The scene began before its stage was measured.');
    const seat = campaign.side.peek();
    const density = layout.zoom * size.ratio;

    const country = new Country(campaign.board, layout, density, seat);
    const ground = new Ground(this, country, layout, density, campaign.state.cities);
    const brush = new Brush(this, layout, density, seat);
    const columns = new Columns(country);
    const effects = new Effects();
    this.#draw = (moment) => {
      ground.update(moment.cities, moment.now);
      brush.begin();
      drawCities(brush, moment, (city) => effects.swell(city, moment));
      columns.draw(brush, moment);
      drawAiming(brush, moment);
      effects.draw(brush, moment);
      brush.end();
    };

    const stopListening = campaign.listen((news) => effects.add(news, campaign.now()));
    const stopWatching = campaign.size.subscribe((latest) => latest !== size && this.scene.restart());
    const stopSiding = campaign.side.subscribe((latest) => latest !== seat && this.scene.restart());
    onSceneEnd(this, () => {
      stopListening();
      stopWatching();
      stopSiding();
      ground.destroy();
      brush.destroy();
    });
  }

  override update(): void {
    const { state, board, side, hand, clock } = this.#campaign;
    const now = this.#campaign.now();
    const calm = reducedMotion.peek();
    this.#draw?.({
      ...state,
      board,
      viewer: side.peek(),
      hand: hand.peek(),
      tick: clock.read(now),
      now,
      calm,
    });
  }
}
