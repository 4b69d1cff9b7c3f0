import { describe, expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { arenaCommand } from './command.ts';
import { readEntrants } from './entrants.ts';
import { Progress } from './progress.ts';

describe('the command line', () => {
  it.each([
    ['builtin:1', /two entrants or more/],
    ['builtin:1 builtin:9', /no builtin:9.*builtin:3/],
    ['Ana=a ana=b', /two entrants are named ana/],
    ['Ana= b', /"Ana=" has no command/],
    [`${'x'.repeat(25)}=a b`, /longer than 24/],
    ['a b --games 3', /--games.*even number/],
    ['a b --speed 0', /--speed.*1 to 100/],
    ['a b --parallel many', /--parallel.*whole number/],
    ['a b --time-limit soon', /--time-limit.*minutes/],
    ['a b --time-limit 999', /timeLimit.*120/],
    ['a b --game chess', /conquista, raycast \(Fortaleza\), noodle/],
    ['a b --game Fortaleza --set speed=2', /raycast has no setting/],
    ['python3 bot.py builtin:1', /"python3" is no entrant: put quotes/],
    ['bultin:1 builtin:2', /written builtin:1/],
    ['a b --map atlantis', /no map atlantis.*classic/],
    ['a b --map missing.yaml', /missing.yaml.*no such file/],
    ['a b --map maps/raycast/keep.yaml', /Add --game raycast/],
    ['a b --set lives', /--set.*lives=5/],
    ['a b --set lives=2', /no setting lives. It has timeLimit/],
    ['a b --game raycast --set lives=0', /lives/],
    ['a b --out package.json', /"package.json" cannot be used/],
  ])('refuses %s', async (words, cause) => {
    const command = arenaCommand(games)
      .exitOverride()
      .configureOutput({ writeErr: () => undefined });
    await expect(command.parseAsync(words.split(' '), { from: 'user' })).rejects.toThrow(cause);
  });

  it('names an entrant after its script, its program or its level, and no two alike', () => {
    const words = [
      'python3 a/bot.py --depth=3',
      'sh "b/bot.sh"',
      './rush -v',
      'builtin:2',
      'Íñigo=env A=1 x',
      'bot=y',
    ];
    expect(readEntrants(words)).toEqual([
      { name: 'a', command: words[0] },
      { name: 'b', command: words[1] },
      { name: 'rush', command: words[2] },
      { name: 'builtin-2', level: 2 },
      { name: 'Íñigo', command: 'env A=1 x' },
      { name: 'bot', command: 'y' },
    ]);
    expect(readEntrants(['sh x.sh', 'sh x.sh']).map(({ name }) => name)).toEqual(['x', 'x-2']);
    expect(() => readEntrants(['Ana Ruiz=sh x.sh', 'y'])).toThrow('a name has no spaces');
  });
});

it.skipIf(process.env.TERM === 'dumb')('keeps one status line on a terminal, and none in a pipe', () => {
  const shown = (isTTY: boolean): string => {
    let text = '';
    const progress = new Progress({ isTTY, columns: 40, write: (more) => (text += more) }, 6);
    progress.started({ number: 1, seed: 0, sides: readEntrants(['Ana=a', 'Bartholomew=b']) });
    progress.close();
    return text;
  };
  expect(shown(false)).toBe('Game 1, Ana vs Bartholomew: started\n');
  expect(shown(true).split('\r\x1b[K')).toEqual(['', expect.stringMatching(/^0 of 6 done.{28}$/), '']);
});
