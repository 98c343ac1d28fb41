import { useMemo, type ReactNode } from 'react';
import { canonicalJson, jsonEqual, type Json, type JsonObject } from '../../../core/json.ts';
import { hashValue, loadSha256 } from '../../../core/database/hasher.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { Field } from '../../base/ui/Field.tsx';
import { spacedHash } from '../../base/ui/format.ts';
import { HashPattern } from '../../base/ui/HashPattern.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { useReport, type AidProps } from './aid.ts';
import { afterEdit, hashFacts, ORIGINAL, stateIn } from './hash-facts.ts';

function Digest({ hash }: { hash: string | undefined }): ReactNode {
  return (
    <p className="row mono explored-hash">
      {hash && <HashPattern hash={hash} />}
      {hash ? spacedHash(hash) : '–'}
    </p>
  );
}

export function HashExplorer({ work: text = prettyJson(ORIGINAL), onWork: setText, onFacts }: AidProps): ReactNode {
  const m = useMessages(lessonsMessages);
  const sha256 = useAsync(loadSha256, []).value;
  const edited = useMemo(() => stateIn(text), [text]);
  const facts = useMemo(() => ({ hash: hashFacts(text) }), [text]);
  useReport(facts, onFacts);
  const edits: [string, (value: JsonObject) => JsonObject][] = [
    [m.swapKeys, (value) => Object.fromEntries(Object.entries(value).reverse())],
    [m.addFloats, (value) => ({ ...value, amount: 0.1 + 0.2 })],
    [m.reverseArray, (value) => ({ ...value, items: [value.items ?? []].flat().reverse() })],
  ];
  const side = (
    label: string,
    shown: string,
    value: Json | undefined,
    onChange?: (typed: string) => void,
  ): ReactNode => (
    <div className="stack">
      <Field label={label}>
        <textarea
          className="mono"
          rows={6}
          value={shown}
          readOnly={!onChange}
          {...verbatim}
          onChange={({ target }) => onChange?.(target.value)}
        />
      </Field>
      <div>
        <small>{m.canonical}</small>
        <pre>{value === undefined ? m.notJson : canonicalJson(value)}</pre>
      </div>
      <div>
        <small>{m.hash}</small>
        <Digest hash={value !== undefined && sha256 ? hashValue(sha256, value) : undefined} />
      </div>
    </div>
  );
  const equal = edited && jsonEqual(edited, ORIGINAL);
  return (
    <Panel
      title={m.explorer}
      aside={edited && <Mark tone={equal ? 'met' : 'broken'}>{equal ? m.sameHash : m.otherHash}</Mark>}
      className="aid"
    >
      <div className="row">
        {edits.map(([label, edit]) => (
          <button key={label} onClick={() => setText(afterEdit(text, edit))}>
            {label}
          </button>
        ))}
        <button className="quiet" onClick={() => setText(prettyJson(ORIGINAL))}>
          {m.reset}
        </button>
      </div>
      <div className="fields">
        {side(m.original, prettyJson(ORIGINAL), ORIGINAL)}
        {side(m.yours, text, edited, setText)}
      </div>
    </Panel>
  );
}
