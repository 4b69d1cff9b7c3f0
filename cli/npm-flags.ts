// npm keeps for itself any flag that does not follow `--`, and PowerShell drops a bare `--`. Sala would then start
// without its password, on every interface. npm does leave a trace: it hands its settings down as npm_config_NAME.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command, Option } from 'commander';

/** It needs no quotes, and is no address with credentials or a query. */
const PLAIN_VALUE = /^[\w.:,/-]+$/;
const SECRET_FLAG = /password|token/;

/** What goes before Sala's arguments, for someone who runs it as this process was run. */
export function invocation(environment: NodeJS.ProcessEnv = process.env): string {
  const { npm_command: command, npm_lifecycle_event: script } = environment;
  if (command === 'exec') return 'npx -- sala';
  if (command === undefined || script === undefined) return 'sala';
  return script === 'start' ? 'npm start --' : `npm run ${script} --`;
}

/** The error for flags that were meant for `program` and stayed with npm. Undefined if there are none. */
export function swallowedFlags(
  program: Command,
  args: readonly string[],
  environment: NodeJS.ProcessEnv = process.env,
): string | undefined {
  if (environment.npm_command === undefined) return undefined;
  const { command, names } = commandOf(program, args);
  const kept = command.options.flatMap((option) => {
    // A package's script may pass one on itself, as in `sala --port $npm_config_port`.
    if (flagsIn(args).includes(`--${option.name()}`)) return [];
    const value = keptValue(option.name(), environment);
    return value === undefined ? [] : [{ name: `--${option.name()}`, typed: retyped(option, value) }];
  });
  if (kept.length === 0) return undefined;

  // The other arguments are not repeated. One may be a secret, or the value that npm has parted from its flag.
  const right = [invocation(environment), ...names, ...kept.map(({ typed }) => typed)].join(' ');
  return [
    `error: npm kept ${kept.map(({ name }) => name).join(' and ')} for itself, so Sala has not started.`,
    "Put -- before all of Sala's arguments, as in:",
    `  ${right}`,
    'PowerShell drops a bare --, so there it needs quotes:',
    `  ${right.replace(' -- ', ' "--" ')}`,
  ].join('\n');
}

/** npm prints the command that it runs, arguments and all, unless it is silent. */
export function npmPrintedSecret(
  args: readonly string[],
  environment: NodeJS.ProcessEnv = process.env,
): boolean {
  const { npm_command: command, npm_config_loglevel: level } = environment;
  if (command === undefined || command === 'exec' || level === 'silent') return false;
  return flagsIn(args).some((flag) => SECRET_FLAG.test(flag));
}

function flagsIn(args: readonly string[]): string[] {
  return args.flatMap((arg) => /^--[\w-]+/.exec(arg) ?? []);
}

function commandOf(program: Command, args: readonly string[]): { command: Command; names: string[] } {
  let command = program;
  const names: string[] = [];
  for (const arg of args) {
    const inner = command.commands.find((one) => one.name() === arg);
    if (!inner) break;
    command = inner;
    names.push(arg);
  }
  return { command, names };
}

/** `true` stands for a flag whose value npm has passed on as an argument. */
function keptValue(name: string, environment: NodeJS.ProcessEnv): string | undefined {
  const setting = (key: string): string | undefined => environment[`npm_config_${key.replaceAll('-', '_')}`];
  // npm reads these as its one-letter flags -m -a -p, and -s for silent.
  if (name === 'map' || name === 'maps') {
    const spelt = setting('message') !== undefined && setting('all') && setting('parseable');
    if (spelt && (name === 'maps') === (setting('loglevel') === 'silent')) return 'true';
  }
  const value = setting(name);
  return value === undefined || isInNpmrc(name, value, environment) ? undefined : value;
}

/** npm hands down the settings of its files in the same way, and those are not meant for Sala. */
function isInNpmrc(name: string, value: string, environment: NodeJS.ProcessEnv): boolean {
  const { npm_config_local_prefix: project, npm_config_userconfig, npm_config_globalconfig } = environment;
  const line = new RegExp(`^[ \\t]*${name.replaceAll('-', '[-_]')}[ \\t]*(?:=(.*))?$`, 'gim');
  const files = [project && join(project, '.npmrc'), npm_config_userconfig, npm_config_globalconfig];
  return files
    .flatMap((file) => [...readIfThere(file).matchAll(line)])
    .some(([, written = 'true']) => {
      const expanded = written.replace(/\$\{(\w+)\??\}/g, (_all, variable) => environment[variable] ?? '');
      const [, , quoted, bare = ''] = /^\s*(?:(["'])(.*)\1|([^;#]*))/.exec(expanded) ?? [];
      const read = quoted ?? bare.trim();
      return read === value || (read === 'false' && value === '');
    });
}

function readIfThere(file: string | undefined): string {
  try {
    return file ? readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

function retyped(option: Option, value: string): string {
  const [flag = '', placeholder] = option.flags.split(/ (?=[<[])/);
  if (placeholder === undefined) return flag;
  const shown = value !== 'true' && PLAIN_VALUE.test(value) && !SECRET_FLAG.test(flag);
  return `${flag} ${shown ? value : placeholder.slice(1, -1).toUpperCase()}`;
}
