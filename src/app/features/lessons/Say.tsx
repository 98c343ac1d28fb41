import type { ReactNode } from 'react';
import { localize, type Localized } from '../../../core/lang.ts';
import { useLang } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';

/** A lesson's text in the page's language. */
export function Say({ text }: { text: Localized }): ReactNode {
  return <Sentence text={localize(text, useLang())} />;
}
