import { useState, type ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { bringIn } from '../dialogs.tsx';
import { FetchRunsButton } from '../../features/tau/FetchRunsButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { FilePicker } from '../../base/ui/FilePicker.tsx';

export default function ImportDialog(): ReactNode {
  const m = useMessages(importMessages);
  const title = useMessages(shellMessages).import;
  const [text, setText] = useState('');
  return (
    <Dialog title={title}>
      <p>{m.intro}</p>
      <div className="row">
        <FilePicker primary label={m.choose} onPick={bringIn} />
        <small>{m.orDrop}</small>
      </div>
      <Field label={m.paste} hint={m.pasteHint}>
        <textarea className="mono" rows={6} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <div className="row spread">
        <FetchRunsButton />
        <button disabled={text.trim() === ''} onClick={() => bringIn(text)}>
          {m.readPasted}
        </button>
      </div>
    </Dialog>
  );
}
