// The controls that go with `stick` in a game's rules: WASD, the arrows, a pad or a thumb, and the game's buttons.

import { hudText } from '#web/hud/text.ts';
import { type Language, language } from '#web/text/catalogue.ts';
import type { Way } from './lean.ts';
import { type ActionSpec, defineScheme, type Scheme } from './scheme.ts';
import { inputText } from './text.ts';

const WAY_ACTIONS: Readonly<Record<Way, ActionSpec>> = {
  up: { keys: ['KeyW', 'ArrowUp'], pad: ['Left up', 'Pad up'] },
  left: { keys: ['KeyA', 'ArrowLeft'], pad: ['Left left', 'Pad left'] },
  down: { keys: ['KeyS', 'ArrowDown'], pad: ['Left down', 'Pad down'] },
  right: { keys: ['KeyD', 'ArrowRight'], pad: ['Left right', 'Pad right'] },
};

/** `en` is its name, and any other language's may stand beside that. */
export type ButtonSpec = ActionSpec & { readonly en: string } & Partial<Readonly<Record<Language, string>>>;

export function stickControls<Button extends string = never>(
  { id }: { readonly id: string },
  buttons = {} as Readonly<Record<Button, ButtonSpec>>,
): Scheme<Way | Button> {
  return defineScheme<Way | Button>(id, { ...WAY_ACTIONS, ...buttons }, () => {
    const named = Object.entries<ButtonSpec>(buttons).map(
      ([name, spec]) => [name, spec[language.value] ?? spec.en] as const,
    );
    return {
      actions: { ...hudText().ways, ...(Object.fromEntries(named) as Record<Button, string>) },
      fixed: [],
      touch: [
        { keys: [hudText().stick], does: hudText().move },
        ...named.map(([, does]) => ({ keys: [inputText().onScreen(does)], does })),
      ],
    };
  });
}
