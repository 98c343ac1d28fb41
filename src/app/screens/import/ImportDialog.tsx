import type { ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { forgetTyped, useTyped } from '../../base/ui/use-typed.ts';
import { FetchRunsButton } from '../../features/tau/FetchRunsButton.tsx';
import { importInput } from './import-input.ts';

export default function ImportDialog(_: object): ReactNode {
  const m = useMessages(importMessages);
  const title = useMessages(shellMessages).import;
  const [text, setText] = useTyped('import');
  const readPasted = async (): Promise<void> => {
    if (await importInput(text)) forgetTyped('import', text);
  };
  return (
    <Dialog title={title}>
      <p>{m.intro}</p>
      <div className="row">
        <FilePicker primary label={m.choose} onPick={importInput} />
        <small>{m.orDrop}</small>
      </div>
      <Field label={m.paste} hint={m.pasteHint}>
        <textarea className="mono" rows={6} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <div className="row spread">
        <FetchRunsButton onFetched={importInput} />
        <ActionButton disabled={text.trim() === ''} action={readPasted}>
          {m.readPasted}
        </ActionButton>
      </div>
    </Dialog>
  );
}
