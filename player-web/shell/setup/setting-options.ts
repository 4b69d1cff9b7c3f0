// A program may set a value that the form does not offer, and it must still be put into words.

import { hasValues } from '#common/protocol/modes.ts';
import type { Table } from '#common/protocol/view.ts';
import type { PageGame, SettingChoice } from '#web/games/contract.ts';
import { language } from '#web/text/catalogue.ts';

/** A number that is not on offer is rounded, and borrows its unit from one that is. */
export function settingLabel({ options }: SettingChoice, value: unknown): string {
  const offered = options.find((option) => option.value === value);
  if (offered || typeof value !== 'number') return offered?.label ?? String(value);
  const rounded = value.toLocaleString(language.value, { maximumFractionDigits: 2 });
  const model = options.findLast(
    (option) => typeof option.value === 'number' && option.label.includes(String(option.value)),
  );
  return model?.label.replace(String(model.value), rounded) ?? rounded;
}

/** The game's options, and the present value if it is not among them. */
export function settingOptions(
  choice: SettingChoice,
  value: unknown,
): readonly { value: unknown; label: string }[] {
  if (choice.options.some((option) => option.value === value)) return choice.options;
  return [...choice.options, { value, label: settingLabel(choice, value) }];
}

/** Those of a game's settings that have a bearing on such a table. */
export function offeredSettings(
  game: PageGame,
  { settings, teams }: Pick<Table, 'settings' | 'teams'>,
): SettingChoice[] {
  return game
    .text()
    .settings.filter(({ when = {}, forTeams }) => hasValues(settings, when) && (!forTeams || teams > 0));
}
