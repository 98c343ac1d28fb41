import { useCallback, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonLink } from '../../../formats/link.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { addressOf, pageAddress } from '../../base/routes/route.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { download } from '../../base/ui/download.ts';
import { useLang } from '../../base/ui/language.ts';
import { LinkBox } from '../../base/ui/LinkBox.tsx';

/** The user's `own` lesson travels in its link. A built-in one needs only its address. */
export default function ShareLessonDialog({ lesson, own }: { lesson: Lesson; own: boolean }): ReactNode {
  const lang = useLang();
  const m = shellMessages[lang];
  const make = useCallback(
    () => (own ? lessonLink(pageAddress, lesson) : pageAddress + addressOf('learn', lesson.id)),
    [lesson, own],
  );
  return (
    <Dialog title={`${m.share}: ${localize(lesson.title, lang)}`}>
      <LinkBox make={make} />
      <div className="row">
        <button onClick={() => download(`${lesson.id}.lesson.json`, [prettyJson(lesson)])}>{m.export} JSON</button>
      </div>
    </Dialog>
  );
}
