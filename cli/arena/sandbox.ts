// Runs a program under bubblewrap: with no network, with nothing to see but the system's files and its own, and with
// limits on its memory and processes.

import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { refused } from '#common/protocol/refusals.ts';
import { type Launch, shellWord } from '../programs/process-tree.ts';
import type { Entrant, ProgramEntrant } from './entrants.ts';

const MEMORY_BYTES = 512 * 2 ** 20;
/** Threads count too, and Node starts eleven. */
const PROCESSES = 32;
const SCRATCH_BYTES = 32 * 2 ** 20;
/** Each is a mount of its own. Any more are shown with their whole folder. */
const MAX_MOUNTS = 200;
const SYSTEM = [
  '/usr',
  '/bin',
  '/sbin',
  '/lib',
  '/lib32',
  '/lib64',
  '/etc/alternatives',
  '/etc/ld.so.cache',
  process.execPath,
];
const ENVIRONMENT = {
  PATH: `/usr/local/bin:/usr/bin:/bin:${dirname(process.execPath)}`,
  HOME: '/tmp',
  LANG: 'C.UTF-8',
  PYTHONUNBUFFERED: '1',
  OPENBLAS_NUM_THREADS: '1',
};

/** For a typed command, the first of its words that is a file. The folder of that may hold its rivals, and stays hidden. */
function homesOf({ home, command, cwd = '.' }: ProgramEntrant): string[] {
  if (home) return [home];
  const words = [...command.matchAll(/"([^"]+)"|'([^']+)'|(\S+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[3] ?? '',
  );
  const files = words
    .map((word) => resolve(cwd, word))
    .filter((path) => existsSync(path) && statSync(path).isFile());
  return files.map((file) =>
    `${resolve(cwd)}/`.startsWith(join(dirname(file), '/')) ? file : dirname(file),
  );
}

/** A folder's entries are mounted one by one, so that they can be reached whatever its own permissions are. */
function mountsOf(home: string): string[] {
  const entries = statSync(home).isDirectory() ? readdirSync(home, { withFileTypes: true }) : undefined;
  if (!entries || entries.length > MAX_MOUNTS) return ['--dir', dirname(home), '--ro-bind', home, home];
  return entries.flatMap((entry) => {
    const path = join(home, entry.name);
    // A link must be followed inside, where it leads nowhere.
    return entry.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
  });
}

/** Every folder on the way, from the top. bubblewrap would make them private. */
function foldersTo(path: string): string[] {
  return path === '/' ? [] : [...foldersTo(dirname(path)), '--dir', path];
}

export function sandboxed(entrant: ProgramEntrant): Launch {
  const cwd = resolve(entrant.cwd ?? '.');
  const homes = homesOf(entrant).filter(
    (home) => !SYSTEM.some((system) => `${home}/`.startsWith(`${system}/`)),
  );
  const folders = [
    cwd,
    '/etc',
    dirname(process.execPath),
    ...homes.map((home) => (statSync(home).isDirectory() ? home : dirname(home))),
  ];
  // The limit on processes does not bind root, so each program then runs as a user of its own.
  const user = process.getuid?.() === 0 ? randomInt(1_000_000, 2_000_000) : undefined;
  const words = [
    'bwrap',
    ...(user ? ['--unshare-ipc', '--unshare-pid', '--unshare-net', '--unshare-uts'] : ['--unshare-all']),
    ...['--die-with-parent', '--new-session', '--clearenv'],
    ...Object.entries(ENVIRONMENT).flatMap((setting) => ['--setenv', ...setting]),
    ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    ...['--perms', '1777', '--size', `${SCRATCH_BYTES}`, '--tmpfs', '/tmp'],
    ...folders.flatMap(foldersTo),
    ...SYSTEM.flatMap((path) => ['--ro-bind-try', path, path]),
    ...homes.flatMap(mountsOf),
    ...['--remount-ro', '/', '--chdir', cwd],
    ...(user
      ? [
          'setpriv',
          `--reuid=${user}`,
          `--regid=${user}`,
          '--clear-groups',
          '--inh-caps=-all',
          '--no-new-privs',
        ]
      : []),
    ...['prlimit', `--data=${MEMORY_BYTES}`, `--nproc=${PROCESSES}`, '--core=0', 'sh', '-c', entrant.command],
  ];
  return { command: `exec ${words.map(shellWord).join(' ')}` };
}

/** Throws a `RefusalError` unless all those entrants can be run in it. */
export async function checkSandbox(entrants: readonly Entrant[]): Promise<void> {
  const advice = 'To run the programs as you, with all your rights, add --no-sandbox.';
  const networked = entrants.find((one) => one.command !== undefined && !one.stdio);
  if (networked)
    throw refused(
      'bad_option',
      `${networked.name} would use MQTT, and the sandbox has no network. Write stdio: before its command if it takes turns. ${advice}`,
    );
  const cause =
    process.platform === 'linux'
      ? await promisify(execFile)('/bin/sh', ['-c', sandboxed({ name: '', command: 'true' }).command]).then(
          () => undefined,
          ({ stderr }: { stderr?: string }) =>
            `${stderr?.trim()}. It needs bubblewrap 0.7 or later: on Debian, apt-get install bubblewrap`,
        )
      : 'it needs Linux';
  if (cause) throw refused('bad_option', `the sandbox cannot be used here: ${cause}. ${advice}`);
}
