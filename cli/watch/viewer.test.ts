import { describe, expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { Match } from '#common/match/match.ts';
import { defaultOptions } from '#common/match/options.ts';
import { matchView } from '#common/sync/snapshot.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { formatFrame } from './frame.ts';
import { Viewer } from './viewer.ts';

const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);
const PAPER = { columns: 80, rows: 24, colour: false };

/** Ana, who does nothing, against a bot: the views of the first seconds, as JSON carries them. */
function viewsOf(id: string, seconds: number, code = 'main') {
  const game = games.find((one) => one.id === id);
  const match = new Match({ game, code, options: defaultOptions(game, maps, 'Test'), maps, seed: 1, now: 0 });
  match.table.join('ana', 'Ana');
  match.table.commands.run('ana', { type: 'add_bot', level: 3 });
  match.table.commands.run('ana', { type: 'start' });
  return Array.from({ length: seconds * game.tickRate }, () =>
    JSON.parse(JSON.stringify(matchView(match.tick(0)))),
  );
}

function frameOf(views, display = PAPER) {
  const viewer = new Viewer(games);
  for (const view of views) viewer.see(view, 0);
  return formatFrame(viewer.sceneAt(0), display);
}

describe('a frame', () => {
  it.each([
    ['conquista', /\[A\d+\]/, /\[B\d+\]/],
    ['raycast', /A[←-↙]/, /B[←-↙]/],
    ['noodle', /─{40}/, /\bBU?\b/],
  ])('of %s shows the players, and fits any terminal', (game, ...marks) => {
    const views = viewsOf(game, 5);
    const lines = frameOf(views);
    expect(lines[0]).toBe(`${game}/main  Test  0:02`);
    for (const mark of marks) expect(lines.slice(1, -5).join('\n')).toMatch(mark);
    expect(lines.slice(-2)).toEqual([
      expect.stringMatching(/^A .* Ana$/),
      expect.stringMatching(/Bolt \(bot\)$/),
    ]);

    for (const [columns, rows] of [
      [80, 24],
      [200, 60],
      [20, 10],
      [1, 7],
    ]) {
      const sized = frameOf(views, { columns, rows, colour: false });
      expect(sized.length).toBeLessThanOrEqual(rows);
      for (const row of sized.slice(2, -5)) expect(row.length).toBeLessThanOrEqual(columns);
    }
  });

  it('keeps the floor that was walked until the next round', () => {
    const views = viewsOf('raycast', 12);
    const floor = (lines) => lines.slice(1, -5).join('').split('·').length - 1;
    expect(floor(frameOf(views))).toBeGreaterThan(10);
    expect(floor(frameOf([...views, views[0]]))).toBeLessThanOrEqual(2);
  });

  it('spells out what could steer the terminal', () => {
    const [view] = viewsOf('conquista', 1);
    view.title = 'a\u001b[2Jb';
    view.players[0].name = 'c\u009b1m\nd';
    const text = frameOf([view]).join('');
    expect(text).toContain('a\\u001b[2Jb');
    expect(text).not.toMatch(/\p{Cc}/u);
  });
});

describe('among several matches', () => {
  const playing = (code) => viewsOf('conquista', 4, code).at(-1);

  it('stays with one that is being played, and moves on a while after its result', () => {
    const viewer = new Viewer(games);
    const [first, second] = [playing('BBBB'), playing('CCCC')];
    const shownAfter = (views, now) => {
      for (const view of views) viewer.see(view, now);
      return viewer.sceneAt(now).view.match;
    };
    const finished = { ...first, phase: 'finished' };
    expect(shownAfter([{ ...first, match: 'main', phase: 'waiting' }, first, second], 0)).toBe('BBBB');
    expect(shownAfter([finished, second], 2000)).toBe('BBBB');
    expect(shownAfter([finished, second], 4000)).toBe('BBBB');
    expect(shownAfter([finished, second], 6000)).toBe('CCCC');
    expect(viewer.sceneAt(9000)).toBeUndefined();
  });
});
