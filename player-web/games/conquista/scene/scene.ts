// The battlefield. Its art is baked for one size of window and one set of liveries, so a change of either
// starts the scene afresh.

import Phaser from 'phaser';
import { onSceneEnd, reducedMotion } from 'sala/page';
import { sidesIn } from '#common/games/conquista/sides.ts';
import { onBoard } from '../board.ts';
import type { Campaign } from '../campaign.ts';
import { Country } from '../land/country.ts';
import { drawAiming } from './aiming.ts';
import { Brush } from './brush.ts';
import { drawCities } from './cities.ts';
import { Columns } from './columns.ts';
import { drawMarks, Effects } from './effects.ts';
import { Fog } from './fog.ts';
import { Ground } from './ground.ts';
import type { Moment } from './moment.ts';

/** A map that is smaller than this will be zoomed into, so its pieces are baked finer. */
const SMALL_ZOOM = 0.6;

export class BattlefieldScene extends Phaser.Scene {
  readonly #campaign: Campaign;
  #draw: ((moment: Moment) => void) | undefined;

  constructor(campaign: Campaign) {
    super('battlefield');
    this.#campaign = campaign;
  }

  create(): void {
    const campaign = this.#campaign;
    const [layout, size] = [campaign.whole.peek(), campaign.size.peek()];
    if (!size) throw new Error('The scene began before its stage was measured.');
    const liveries = campaign.liveries.peek();
    const density = layout.zoom * size.ratio;

    const country = new Country(campaign.board, layout, density, liveries);
    const ground = new Ground(this, country, layout, density, campaign.state.cities);
    const fogged = (): boolean => campaign.state.cities.some(({ hidden }) => hidden);
    const fog = fogged() ? new Fog(this, country, layout, density) : undefined;
    const brush = new Brush(this, layout, density, layout.zoom < SMALL_ZOOM ? 2 : 1, liveries);
    const columns = new Columns(country);
    const effects = new Effects();
    this.#draw = (moment) => {
      const { view } = campaign;
      const camera = this.cameras.main.setOrigin(0).setZoom(view.zoom / layout.zoom);
      camera.setScroll((view.x - layout.x) * density, (view.y - layout.y) * density);
      ground.update(moment.cities, moment.now);
      if (fog) fog.update(moment, campaign.eyes);
      else if (fogged()) this.scene.restart();
      brush.begin();
      drawCities(brush, moment, (city) => effects.swell(city, moment));
      columns.draw(brush, moment);
      drawAiming(brush, moment);
      effects.draw(brush, moment);
      drawMarks(brush, moment);
      brush.end();
    };

    const stopListening = campaign.listen((news) => effects.add(news, campaign.now()));
    const stopWatching = campaign.size.subscribe((latest) => latest !== size && this.scene.restart());
    const stopSiding = campaign.liveries.subscribe((latest) => latest !== liveries && this.scene.restart());
    onSceneEnd(this, () => {
      stopListening();
      stopWatching();
      stopSiding();
      ground.destroy();
      fog?.destroy();
      brush.destroy();
    });
  }

  override update(): void {
    const { state, board, view, side, liveries, marks, hand, clock } = this.#campaign;
    const now = this.#campaign.now();
    const calm = reducedMotion.peek();
    this.#draw?.({
      ...state,
      board,
      zoom: view.zoom,
      viewer: side.peek(),
      liveries: liveries.peek(),
      sideOf: sidesIn(state),
      marks: marks.marks.peek().map((mark) => ({
        ...onBoard(board, this.#campaign.visit.snapshot.peek().map, mark),
        tick: mark.tick,
      })),
      hand: hand.peek(),
      tick: clock.read(now),
      now,
      calm,
    });
  }
}
