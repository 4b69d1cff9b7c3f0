// What the game's checks find, as the map is drawn. A click shows the place.

import './checks.css';
import { CircleCheck, CircleX, Crosshair, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Panel } from '../bench/workbench.tsx';
import type { Finding } from '../contract.ts';
import { text } from '../text.ts';

/** One stroke can shut in thousands of items. */
const MAX_LISTED = 50;

interface ChecksProps {
  readonly findings: readonly Finding[];
  readonly chosen: Finding | undefined;
  onChoose(finding: Finding): void;
}

export function Checks({ findings, chosen, onChoose }: ChecksProps): JSX.Element {
  const words = text().checks;
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const summary = (
    <span class="tag checks-summary" role="status" data-playable={errors === 0}>
      {errors > 0 ? words.errors(errors) : words.playable}
    </span>
  );

  return (
    <Panel title={words.title} aside={summary}>
      {findings.length === 0 && (
        <p class="check">
          <CircleCheck /> {words.clean}
        </p>
      )}
      <ul class="checks">
        {findings.slice(0, MAX_LISTED).map((finding, index) => {
          const { severity, place } = finding;
          const Icon = severity === 'error' ? CircleX : TriangleAlert;
          const content = [<Icon key="icon" role="img" aria-label={words[severity]} />, finding.text];
          return (
            <li key={index} data-severity={severity}>
              {place === null ? (
                <p class="check">{content}</p>
              ) : (
                <button
                  type="button"
                  class="check"
                  aria-current={finding === chosen}
                  onClick={() => onChoose(finding)}
                >
                  {content}
                  <Crosshair class="check-aim" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {findings.length > MAX_LISTED && <p class="hint">{words.more(findings.length - MAX_LISTED)}</p>}
    </Panel>
  );
}
