import { expect, test } from 'vitest';
import { settingLabel, settingOptions } from './setting-options.ts';

const CHOICE = {
  name: 'delay',
  label: 'Delay',
  options: [
    { value: 0, label: 'Live' },
    { value: 10, label: '10 s behind' },
  ],
};

test.each([
  [0, 'Live'],
  [1.0666666666666667, '1.07 s behind'],
  ['never', 'never'],
])('%s reads "%s", and is on offer once', (value, label) => {
  expect(settingLabel(CHOICE, value)).toBe(label);
  expect(settingOptions(CHOICE, value).filter((option) => option.value === value)).toEqual([
    { value, label },
  ]);
});
