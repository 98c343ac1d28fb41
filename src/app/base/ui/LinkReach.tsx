import { useState, type FormEvent, type ReactNode } from 'react';
import { pageUrlIn, reachOf } from '../../../formats/hosted-copy.ts';
import { shareMessages } from '../../../messages/page/share.ts';
import { pageAddress } from '../routes/route.ts';
import { Field } from './Field.tsx';
import { useMessages } from './language.ts';
import { verbatim } from './verbatim.ts';

/** Who can open a link to `page`, and a way to name a copy that more people can. */
export function LinkReach({ page, onName }: { page: string; onName(url: string | undefined): void }): ReactNode {
  const m = useMessages(shareMessages).hosted;
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  const reach = reachOf(page);
  const isThisPage = page === pageAddress;
  const save = (event: FormEvent): void => {
    event.preventDefault();
    const url = pageUrlIn(typed!);
    const isBad = !url && typed!.trim() !== '';
    setRefused(isBad);
    if (isBad) return;
    onName(url);
    setTyped(undefined);
  };
  if (typed !== undefined) {
    return (
      <form className="stack note pending" onSubmit={save}>
        <Field label={m.label} hint={m.hint}>
          <input
            autoFocus
            inputMode="url"
            {...verbatim}
            placeholder="https://example.org/rehearsal/"
            aria-invalid={refused}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <div className="row">
          <button>{m.save}</button>
          {refused && <strong role="alert">{m.notAnAddress}</strong>}
        </div>
      </form>
    );
  }
  if (reach === 'anywhere' && isThisPage) return null;
  return (
    <p className={reach === 'anywhere' ? 'note' : 'note pending'} data-reach={reach}>
      <span>{reach === 'anywhere' ? m.opensAt(page) : m.only[reach]}</span>
      <button className="link" onClick={() => setTyped(isThisPage ? '' : page)}>
        {isThisPage ? m.name : m.change}
      </button>
    </p>
  );
}
