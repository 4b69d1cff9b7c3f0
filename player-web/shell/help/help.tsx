// A game's two help screens, how to play and the controls, behind the button that opens them.

import './help.css';
import { CircleQuestionMark } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Control, Lesson, PageGame } from '#web/games/contract.ts';
import { withCaps } from '#web/input/key-caps.ts';
import { IconButton } from '#web/shell/parts/buttons.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { text } from '#web/text/shell.ts';

const TOPICS = ['title', 'controls'] as const;
export type HelpTopic = (typeof TOPICS)[number];

function Lessons({ lessons }: { readonly lessons: readonly Lesson[] }): JSX.Element {
  return (
    <ol class="help-lessons">
      {lessons.map((lesson) => (
        <li key={lesson.title}>
          <img src={lesson.picture} alt="" />
          <h3>{lesson.title}</h3>
          <p>{withCaps(lesson.text)}</p>
        </li>
      ))}
    </ol>
  );
}

function Controls({ controls }: { readonly controls: readonly Control[] }): JSX.Element {
  return (
    <dl class="help-controls">
      {controls.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {keys.map((key, index) => (
              <Fragment key={key}>
                {index > 0 && <span class="hint">{text().help.or}</span>}
                <kbd class="keycap">{withCaps(key)}</kbd>
              </Fragment>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

interface HelpDialogProps {
  readonly game: PageGame;
  readonly first?: HelpTopic;
  onClose(): void;
}

export function HelpDialog({ game, first = 'title', onClose }: HelpDialogProps): JSX.Element {
  const [shown, show] = useState(first);
  const { title, lessons, controls } = game.text();
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div class="help-topics">
        {TOPICS.map((topic) => (
          <button key={topic} type="button" aria-pressed={topic === shown} onClick={() => show(topic)}>
            {text().help[topic]}
          </button>
        ))}
        <LanguageSwitch />
      </div>
      {shown === 'title' ? <Lessons lessons={lessons} /> : <Controls controls={controls} />}
    </Dialog>
  );
}

export function HelpButton({
  game,
  compact,
}: {
  readonly game: PageGame;
  readonly compact?: boolean;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const { title } = text().help;
  return (
    <>
      {compact ? (
        <IconButton icon={CircleQuestionMark} label={title} onClick={() => setOpen(true)} />
      ) : (
        <button type="button" class="button" onClick={() => setOpen(true)}>
          <CircleQuestionMark />
          {title}
        </button>
      )}
      {open && <HelpDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
