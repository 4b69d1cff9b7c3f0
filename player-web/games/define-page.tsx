// A whole `PageGame` from the few parts that a simple one needs.

import '#web/hud/hud.css';
import type { ComponentType } from 'preact';
import type { Game, GameTypes } from '#common/game/contract.ts';
import { PLAIN_MAP } from '#common/game/define-game.ts';
import { SeatBadge, seatColour } from '#web/hud/seat-badge.tsx';
import { hudText } from '#web/hud/text.ts';
import { defineScheme, type Scheme } from '#web/input/scheme.ts';
import { type Language, language } from '#web/text/catalogue.ts';
import type { GameScreens, GameText, Lesson, PageGame, PlayProps, SettingChoice } from './contract.ts';

/** What `Play` is given, in the game with those rules. */
export type ScreenProps<Rules> = Rules extends Game<infer T> ? OwnProps<T> : never;

interface OwnProps<T extends GameTypes> extends PlayProps<T> {
  readonly rules: Game<T>;
  readonly controls: Scheme;
}

type Offered<Settings> = {
  [Name in keyof Settings]: Omit<SettingChoice, 'name' | 'options'> & {
    readonly name: Name & string;
    readonly options: readonly {
      readonly value: Settings[Name] & (string | number | boolean);
      readonly label: string;
    }[];
  };
}[keyof Settings];

type TextDraft<T extends GameTypes> = Partial<Omit<GameText, 'lessons' | 'settings'>> & {
  readonly settings?: readonly Offered<T['settings']>[];
  readonly lessons?: readonly (Omit<Lesson, 'picture'> & Partial<Lesson>)[];
};

/** English is needed. What another language leaves out is shown in English. */
export interface PageDraft<T extends GameTypes>
  extends Partial<Readonly<Record<Language, TextDraft<T>>>>,
    Pick<PageGame<T>, 'isOut' | 'loadEditor'> {
  readonly en: TextDraft<T> & Pick<GameText, 'title'>;
  /** The URL of its card's picture, 4 wide by 3 high. */
  readonly art?: string;
  readonly controls?: Scheme;
  /** The module that exports `Play`, and any other of the game's screens. */
  screens(): Promise<{ readonly Play: ComponentType<OwnProps<T>> } & Partial<Omit<GameScreens<T>, 'Play'>>>;
}

export interface OwnPage extends PageGame {
  readonly rules: Game;
}

/** Its initial, among discs whose colours and places follow from its id. */
function plainArt(id: string, title: string): string {
  const seed = [...id].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 9973, 0);
  const discs = [...Array(9).keys()].map((at) => {
    const [x, y, r] = [(seed + at * 247) % 400, (seed * 3 + at * 113) % 300, 18 + ((seed + at * 29) % 46)];
    return `<circle cx="${x}" cy="${y}" r="${r}" fill="${seatColour(seed + at)}" opacity=".4"/>`;
  });
  const initial = `&#${title.toUpperCase().codePointAt(0) ?? 32};`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300"><path d="M0 0h400v300H0z" fill="hsl(${seed % 360} 50% 24%)"/>${discs.join('')}<text x="200" y="212" fill="#f5f0e6" font-family="sans-serif" font-size="170" font-weight="900" text-anchor="middle">${initial}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function pointerControls(id: string): Scheme {
  return defineScheme(id, {}, () => {
    const { click, tap, does } = hudText().choose;
    return { actions: {}, fixed: [{ keys: [click], does }], touch: [{ keys: [tap], does }] };
  });
}

export function definePage<T extends GameTypes>(rules: Game<T>, draft: PageDraft<T>): OwnPage {
  const { id, sight } = rules;
  const keyArt = draft.art ?? plainArt(id, draft.en.title);
  const scheme = draft.controls ?? pointerControls(id);
  const page: PageGame<T> = {
    id,
    keyArt,
    scheme,
    mapless: rules.maps.default === PLAIN_MAP,
    isOut: draft.isOut,
    loadEditor: draft.loadEditor,
    text(): GameText {
      const { lessons = [], endings, ...own } = { ...draft.en, ...draft[language.value] };
      return {
        tagline: '',
        settings: [],
        figures: [{ name: 'score', label: hudText().score, optional: true }],
        ...own,
        lessons: lessons.map((lesson) => ({ picture: keyArt, ...lesson })),
        endings: { forfeit: hudText().forfeit, ...endings },
      };
    },
    async load(): Promise<GameScreens<T>> {
      const { Play, ...own } = await draft.screens();
      return {
        Play: (props) => <Play {...props} rules={rules} controls={scheme} />,
        MapPicture: () => <img class="default-map" src={keyArt} alt="" />,
        SeatMark: SeatBadge,
        sight,
        ...own,
      };
    },
  };
  return { ...page, rules } as unknown as OwnPage;
}
