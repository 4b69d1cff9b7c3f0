// One run of an entrant's command: its output goes to a log, and its end or its flood is reported.

import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { BotLog } from './bot-log.ts';
import type { Blame, Fault } from './faults.ts';
import { floodGauge } from './flood-gauge.ts';
import { type Launch, type ProcessTree, startTree } from './process-tree.ts';
import { type TurnClock, TurnTaker } from './turn-taker.ts';

const OUTPUT_LIMIT = { perSecond: 1_000_000, burst: 8_000_000 };
/** In lock-step a round may last a second or an hour, so these are for the whole of it. */
const MAX_PRINTED_BYTES = 100_000_000;
const MAX_LINE_LENGTH = 1_000_000;
/** For a program to end by itself after the result, and then to obey SIGTERM. */
const GRACE_MS = 1000;
/** For the last of its output to come through the pipe. */
const DRAIN_MS = 1000;
const QUOTED_LENGTH = 160;
/** How a shell says that it found no such program, or could not run it. The last is Windows's. */
const NOT_RUN = [126, 127, 9009];

export interface Program {
  /** Ends it and all that it started. With `patient`, it may first end by itself. */
  stop(patient: boolean): Promise<void>;
}

/** One that plays in real time, over MQTT. All that it prints goes to the log. */
export function startProgram(
  launch: Launch,
  settings: NodeJS.ProcessEnv,
  log: Pick<BotLog, 'write'>,
  blame: Blame,
): Program {
  const tree = startTree(launch, environment(settings), 'ignore');
  const tooMuch = floodGauge(OUTPUT_LIMIT);
  for (const output of outputsOf(tree)) {
    output.on('data', (chunk: Buffer) => {
      log.write(chunk);
      if (tooMuch(chunk.length))
        shutUp(tree, blame, `flooded its log with over ${OUTPUT_LIMIT.perSecond / 1e6} MB a second`);
    });
  }
  return supervise(tree, blame);
}

/** One that takes turns on its standard input and output. */
export function startPipedProgram(
  launch: Launch,
  log: Pick<BotLog, 'write'>,
  clock: TurnClock,
  warned: (warning: string) => void,
): Program & { readonly taker: TurnTaker } {
  const tree = startTree(launch, environment({}), 'pipe');
  const { stdin, stdout, stderr } = tree.root;
  // A program that has gone says why by its exit.
  stdin?.on('error', () => undefined);
  const taker = new TurnTaker((message) => stdin?.write(`${asciiJson(message)}\n`), clock, warned);
  const blame: Blame = (fault) => taker.fail(fault);

  let logged = 0;
  function keep(chunk: Buffer): void {
    log.write(chunk);
    logged += chunk.length;
    if (logged > MAX_PRINTED_BYTES) shutUp(tree, blame, `printed over ${MAX_PRINTED_BYTES / 1e6} MB`);
  }
  stderr?.on('data', keep);
  let unfinished = '';
  stdout?.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    const strays = lines.filter((line) => !taker.hear(line));
    if (strays.length > 0) keep(Buffer.from(`${strays.join('\n')}\n`));
    if (unfinished.length > MAX_LINE_LENGTH)
      shutUp(tree, blame, `printed a line of over ${MAX_LINE_LENGTH / 1e6} MB`);
  });

  const program = supervise(tree, blame);
  return {
    taker,
    stop(patient): Promise<void> {
      stdin?.end();
      return program.stop(patient);
    },
  };
}

/** Python would keep what it prints in a buffer, which is lost if it has to be killed. */
function environment(settings: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { PYTHONUNBUFFERED: '1', ...process.env, ...settings };
}

/** So that a name with an accent reads alike whatever encoding the program expects. */
function asciiJson(message: object): string {
  return JSON.stringify(message).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function outputsOf({ root }: ProcessTree): Readable[] {
  return [root.stdout, root.stderr].flatMap((output) => output ?? []);
}

function shutUp(tree: ProcessTree, blame: Blame, message: string): void {
  blame({ reason: 'flooded', message });
  for (const output of outputsOf(tree)) output.destroy();
}

function supervise(tree: ProcessTree, blame: Blame): Program {
  const { root, signal } = tree;
  const outputs = outputsOf(tree);
  let complaints = '';
  root.stderr?.on('data', (chunk: Buffer) => (complaints = `${complaints}${chunk}`.slice(-4000)));

  const drained = Promise.all(outputs.map((output) => new Promise((done) => output.on('close', done))));
  const exited = new Promise<void>((resolve) => {
    root.on('error', ({ message }) => {
      blame({ reason: 'cannot_start', message: `could not start: ${message}` });
      resolve();
    });
    root.on('exit', async (code, killer) => {
      await within(DRAIN_MS, drained);
      blame(faultOf(code, killer, complaints));
      resolve();
    });
  });

  return {
    async stop(patient): Promise<void> {
      if (patient) await within(GRACE_MS, exited);
      signal('SIGTERM');
      await within(GRACE_MS, exited);
      signal('SIGKILL');
      await within(GRACE_MS, Promise.all([exited, drained]));
      for (const pipe of root.stdio ?? []) pipe?.destroy();
    },
  };
}

async function within(ms: number, event: Promise<unknown>): Promise<void> {
  const timer = new AbortController();
  await Promise.race([event, delay(ms, undefined, { signal: timer.signal })]);
  timer.abort();
}

/** With no folders, since the page of results is for sharing. */
function shortened(cause: string): string {
  const plain = cause.replace(/(?<=['"]|in file )\/[^'"]*\//g, '');
  return plain.length > QUOTED_LENGTH ? `${plain.slice(0, QUOTED_LENGTH)}…` : plain;
}

function adviceOn(cause: string): string {
  if (/Non-UTF-8|null bytes/.test(cause)) return '. Save the file as UTF-8';
  return /Read-only file system|PermissionError|EROFS/.test(cause)
    ? '. In the sandbox it can write only in /tmp'
    : '';
}

function faultOf(code: number | null, killer: string | null, complaints: string): Fault {
  const lines = complaints.split('\n').map((line) => line.trim());
  // Python ends with its error, but Node follows its own with a stack and a version.
  const cause = lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines.findLast(Boolean);
  // Python's innermost frame comes last, and Node's first.
  const [, file, line] =
    [...complaints.matchAll(/File "(?:[^"]*[/\\])?([^"]+)", line (\d+)/g)].at(-1) ??
    /([^\s/\\(]+\.[cm]?js):(\d+)/.exec(complaints) ??
    [];
  const quoted = cause
    ? `: ${shortened(cause)}${file ? ` (${file}, line ${line})` : ''}${adviceOn(cause)}`
    : '';
  if (code === 0) return { reason: 'left', message: 'exited before the result' };
  if (NOT_RUN.includes(code ?? 0)) return { reason: 'cannot_start', message: `could not start${quoted}` };
  return { reason: 'crashed', message: `crashed (${killer ?? `exit code ${code}`})${quoted}` };
}
