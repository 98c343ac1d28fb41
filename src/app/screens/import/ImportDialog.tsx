import type { ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { forgetTyped, useTyped } from '../../base/ui/use-typed.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { FetchRunsButton } from '../../features/tau/FetchRunsButton.tsx';
import { importInput } from './import-input.ts';
import './import.css';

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
      <div className="drop-target">
        <div className="row">
          <FilePicker primary label={m.choose} onPick={importInput} />
          <FilePicker folder label={m.chooseFolder} onPick={importInput} />
        </div>
        <span>{m.orDrop}</span>
        <small>{m.kinds}</small>
      </div>
      <Field label={m.paste} hint={m.pasteHint}>
        <textarea
          className="mono"
          rows={4}
          {...verbatim}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <div className="row right">
        <ActionButton disabled={text.trim() === ''} action={readPasted}>
          {m.readPasted}
        </ActionButton>
      </div>
      <div className="row import-sample">
        <p className="grow">
          <strong>{m.noLog}</strong>
          <small>{m.fetchRunsHint}</small>
        </p>
        <FetchRunsButton onFetched={importInput} />
      </div>
    </Dialog>
  );
}
