// Takes a class list, pasted or from a file, and shows the names that it found before anyone is added.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { IdCard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_ROSTER } from '#common/protocol/limits.ts';
import { rosterFault } from '#common/protocol/name-keys.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { DropVeil, OpenButton } from '#web/shell/parts/file-opening.tsx';
import { ProblemLine } from '../parts/problem.tsx';
import { useConsole } from '../state/context.ts';
import { text } from '../text.ts';
import { type ClassSheet, namesIn, readSheet } from './sheet.ts';

const MAX_BYTES = 1_000_000;
const ENCODINGS = ['windows-1252', 'macintosh', 'windows-1250', 'windows-1251'] as const;

/** Why these names cannot be added, in words. */
function faultIn(
  source: string,
  sheet: ClassSheet | undefined,
  names: readonly string[],
): string | undefined {
  const { faults } = text().names;
  if (source.length > MAX_BYTES) return faults.tooLarge;
  if (source.includes('\0')) return faults.notText;
  if (source.includes('\uFFFD')) return faults.encoding;
  if (!sheet) return faults.quote;
  if (names.length > MAX_ROSTER) return faults.tooMany(names.length, MAX_ROSTER);
  if (names.length === 0 && source.trim()) return faults.none;
  const fault = rosterFault(names);
  return fault && faults[fault.code](fault.names[0] ?? '', fault.names[1] ?? '');
}

export function AddNamesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { line } = useConsole();
  const [source, setSource] = useState('');
  const [picked, setPicked] = useState<readonly number[]>();
  /** A file that is not in Unicode, and the encoding that the host says it is in. */
  const [legacy, setLegacy] = useState<{ readonly bytes: Uint8Array; readonly encoding?: string }>();
  const [refusedFile, refuseFile] = useState<string>();
  const { busy, problem, attempt } = useAttempt(
    (names: string[]) => line.act({ type: 'roster', names }),
    onClose,
  );
  const words = text().names;

  const sheet = useMemo(() => (source.length > MAX_BYTES ? undefined : readSheet(source)), [source]);
  const columns =
    picked?.filter((column) => column < (sheet?.labels.length ?? 0)) ?? sheet?.nameColumns ?? [];
  const found = sheet ? namesIn(sheet, columns) : [];
  const names = found.map(({ name }) => name);
  const fault = refusedFile ?? faultIn(source, sheet, names);

  function take(typed: string): void {
    setSource(typed);
    refuseFile(undefined);
    if (typed === '') setPicked(undefined);
  }

  async function open(file: File): Promise<void> {
    if (file.size > MAX_BYTES) return refuseFile(words.faults.tooLarge);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const read = legacyHookDecode(bytes, 'utf-8');
    if (read.includes('\0')) return refuseFile(words.faults.notText);
    take(read);
    setPicked(undefined);
    setLegacy(read.includes('\uFFFD') ? { bytes } : undefined);
  }

  return (
    <Dialog title={text().roster.add} wide onClose={onClose}>
      <div class="class-columns">
        <div class="class-side">
          <textarea
            class="field"
            aria-label={words.field}
            placeholder={words.placeholder}
            spellcheck={false}
            autofocus
            value={source}
            onInput={(event) => take(event.currentTarget.value)}
          />
          <OpenButton open={open} label={words.open} accept=".csv,.tsv,.txt,text/*" />
          {legacy && (
            <Choice<string | undefined>
              label={words.encoding}
              options={ENCODINGS.map((value) => ({ value, label: words.encodings[value] }))}
              value={legacy.encoding}
              onChange={(encoding) => {
                setLegacy({ ...legacy, encoding });
                take(legacyHookDecode(legacy.bytes, encoding));
              }}
            />
          )}
        </div>
        <div class="class-side">
          {sheet && sheet.labels.length > 1 && (
            <fieldset class="class-picks">
              <legend class="caption">{words.columns}</legend>
              {sheet.labels.map(
                (label, column) =>
                  label && (
                    <label key={column} class="tick">
                      <input
                        type="checkbox"
                        checked={columns.includes(column)}
                        onChange={() =>
                          setPicked(
                            columns.includes(column)
                              ? columns.filter((other) => other !== column)
                              : [...columns, column],
                          )
                        }
                      />
                      <bdi class="clipped">{label}</bdi>
                    </label>
                  ),
              )}
            </fieldset>
          )}
          <h3 class="caption">
            {words.found} <span class="count">{names.length}</span>
          </h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus */}
          <ol class="class-names" aria-label={words.found} tabIndex={0}>
            {found.slice(0, MAX_ROSTER).map(({ name, whole }, index) => (
              <li key={index} title={whole}>
                <bdi>{name}</bdi> {whole && <span class="hint">{words.shortened}</span>}
              </li>
            ))}
          </ol>
          {fault ? (
            <p class="problem" role="alert">
              {fault}
            </p>
          ) : (
            <ProblemLine problem={problem} />
          )}
        </div>
      </div>
      <div class="dialog-actions">
        <button
          type="button"
          class="button primary"
          aria-busy={busy}
          disabled={names.length === 0 || fault !== undefined}
          onClick={() => attempt(names)}
        >
          <IdCard />
          {words.add(names.length)}
        </button>
      </div>
      <DropVeil open={open} label={words.drop} />
    </Dialog>
  );
}
