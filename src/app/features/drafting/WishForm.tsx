import type { ReactNode } from 'react';
import { WISH_LENGTH } from '../../../drafting/draft.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { isReady, useModels } from '../../base/players/models.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { Field } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useTyped } from '../../base/ui/use-typed.ts';
import { wishBox } from './jobs.ts';

/** Says that a model is needed, until there is one. Then it shows its children. */
export function WithModel({ children }: { children: ReactNode }): ReactNode {
  const m = useMessages(draftingMessages);
  if (useModels(() => isReady('agent'))) return children;
  return (
    <>
      <button
        type="button"
        className="primary"
        onClick={() => openDialog({ kind: 'models', props: { role: 'agent' } })}
      >
        <Icon name="key" />
        {m.connect}
      </button>
      <span className="muted">{m.needsModel}</span>
    </>
  );
}

export function WishForm({
  place,
  isNew,
  onStart,
}: {
  place: string;
  isNew: boolean;
  onStart(wish: string): void;
}): ReactNode {
  const m = useMessages(draftingMessages);
  const [wish, setWish] = useTyped(wishBox(place));
  const isTooLong = wish.length > WISH_LENGTH;
  return (
    <div className="card stack wish">
      <Field label={isNew ? m.wish : m.moreWish} hint={isNew ? m.wishHint : m.moreHint}>
        <textarea
          autoFocus
          rows={isNew ? 6 : 2}
          value={wish}
          placeholder={isNew ? m.wishExample : m.moreExample}
          onChange={({ target }) => setWish(target.value)}
        />
      </Field>
      {isTooLong && (
        <p className="note broken" role="alert">
          {m.tooLong(WISH_LENGTH)}
        </p>
      )}
      <div className="row">
        <WithModel>
          <button className="primary" disabled={!wish.trim() || isTooLong} onClick={() => onStart(wish)}>
            {m.start}
          </button>
        </WithModel>
      </div>
    </div>
  );
}
