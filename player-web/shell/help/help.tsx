// A game's two help screens, how to play and the controls, behind the button that opens them.

import './help.css';
import { CircleQuestionMark } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PageGame } from '#web/games/contract.ts';
import { withControls } from '#web/input/names.ts';
import { ControlsPanel } from '#web/shell/controls/controls-panel.tsx';
import { IconButton } from '#web/shell/parts/buttons.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { text } from '#web/text/shell.ts';

const TOPICS = ['title', 'controls'] as const;
export type HelpTopic = (typeof TOPICS)[number];

function Lessons({ game }: { readonly game: PageGame }): JSX.Element {
  return (
    <ol class="help-lessons">
      {game.text().lessons.map((lesson) => (
        <li key={lesson.title}>
          <img src={lesson.picture} alt="" />
          <h3>{lesson.title}</h3>
          <p>{withControls(game.scheme, lesson.text)}</p>
        </li>
      ))}
    </ol>
  );
}

interface HelpDialogProps {
  readonly game: PageGame;
  readonly first?: HelpTopic;
  onClose(): void;
}

export function HelpDialog({ game, first = 'title', onClose }: HelpDialogProps): JSX.Element {
  const [shown, show] = useState(first);
  return (
    <Dialog title={game.text().title} wide onClose={onClose}>
      <div class="help-topics">
        {TOPICS.map((topic) => (
          <button key={topic} type="button" aria-pressed={topic === shown} onClick={() => show(topic)}>
            {text().help[topic]}
          </button>
        ))}
        <LanguageSwitch />
      </div>
      {shown === 'title' ? <Lessons game={game} /> : <ControlsPanel scheme={game.scheme} />}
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
