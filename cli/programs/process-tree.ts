// Runs a shell command so that it can be ended whole, with all that it has started.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const WINDOWS = process.platform === 'win32';

/**
 * Leaves a watcher in the command's process group, reading a pipe that only the arena holds open. However
 * the arena dies, the pipe closes and the watcher kills the group. It also keeps the group's id from reuse.
 */
const WITH_LIFELINE = `( (trap '' HUP INT TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
exec /bin/sh -c "$1" 3<&-`;

export interface ProcessTree {
  readonly root: ChildProcess;
  /** Windows has no gentle way, and ends them at either signal. */
  signal(signal: 'SIGTERM' | 'SIGKILL'): void;
}

/** Those not yet killed, for an error that ends the arena before it has cleared up. */
const alive = new Set<ProcessTree>();

function killTheLiving(): void {
  for (const tree of alive) tree.signal('SIGKILL');
}

export interface Launch {
  /** For the shell. */
  readonly command: string;
  /** The current folder, if it is left out. */
  readonly cwd?: string;
}

export function startTree(
  { command, cwd }: Launch,
  env: NodeJS.ProcessEnv,
  input: 'pipe' | 'ignore',
): ProcessTree {
  const root = WINDOWS
    ? spawn(command, { env, cwd, shell: true, windowsHide: true, stdio: [input, 'pipe', 'pipe'] })
    : spawn('/bin/sh', ['-c', WITH_LIFELINE, 'sh', command], {
        env,
        cwd,
        detached: true,
        stdio: [input, 'pipe', 'pipe', 'pipe'],
      });
  // Remembered from one signal to the next, since a parent's end hides where its children came from.
  const sessions = new Set([root.pid]);

  function signal(name: 'SIGTERM' | 'SIGKILL'): void {
    const { pid } = root;
    if (name === 'SIGKILL') alive.delete(tree);
    if (pid === undefined) return;
    if (!WINDOWS) {
      for (const group of new Set([pid, ...groupsBelow(sessions)])) signalGroup(group, name);
    } else if (root.exitCode === null) {
      spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore', windowsHide: true });
    }
  }

  const tree = { root, signal };
  alive.add(tree);
  if (!process.listeners('exit').includes(killTheLiving)) process.on('exit', killTheLiving);
  return tree;
}

function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-group, signal);
  } catch {
    // It has gone already.
  }
}

/** The groups that `timeout`, `setsid` and the like have made. It adds the sessions that it finds. */
function groupsBelow(sessions: Set<number | undefined>): number[] {
  const all = processes();
  for (const session of sessions) {
    const members = new Set(all.filter((one) => one.session === session).map(({ pid }) => pid));
    for (const one of all) if (members.has(one.parent)) sessions.add(one.session);
  }
  return all.filter(({ session }) => sessions.has(session)).map(({ group }) => group);
}

/** None where there is no /proc. */
function processes(): { pid: number; parent: number; group: number; session: number }[] {
  if (process.platform !== 'linux') return [];
  return readdirSync('/proc').flatMap((entry) => {
    try {
      const stat = /^\d+$/.test(entry) ? readFileSync(`/proc/${entry}/stat`, 'latin1') : '';
      // pid (name) state parent group session …, where the name may hold anything.
      const [parent, group, session] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(2, 5).map(Number);
      return parent && group && session ? [{ pid: Number(entry), parent, group, session }] : [];
    } catch {
      return [];
    }
  });
}

/** As one word of a command. */
export function shellWord(text: string): string {
  return WINDOWS ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
