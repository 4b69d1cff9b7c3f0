// Goes to the next language. It is named in that language, for someone who cannot read this one.

import { Languages } from 'lucide-preact';
import type { JSX } from 'preact';
import { LANGUAGES, type Language, language } from '#web/text/catalogue.ts';
import { chooseLanguage } from '#web/text/choice.ts';

const OWN_NAMES: Readonly<Record<Language, string>> = { en: 'English', es: 'Español' };

export function LanguageSwitch(): JSX.Element {
  const next = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0];
  return (
    <button
      type="button"
      class="button icon-only"
      lang={next}
      aria-label={OWN_NAMES[next]}
      title={OWN_NAMES[next]}
      onClick={() => chooseLanguage(next)}
    >
      <Languages />
    </button>
  );
}
