import { useMemo, useState, type ReactNode } from 'react';
import {
  canonicalJson,
  isObject,
  jsonEqual,
  nestsDeeperThan,
  tryParseJson,
  type Json,
  type JsonObject,
} from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import { hashValue, loadSha256 } from '../../../core/database/hasher.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { Field } from '../../base/ui/Field.tsx';
import { spacedHash } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useReport, type AidProps } from './aid.ts';

const ORIGINAL = { status: 'refunded', amount: 0.3, items: ['cable', 'plug'] };

/** What the student has changed, whether by a button or by typing. */
function factsOf(edited: JsonObject): JsonObject {
  return {
    equal: jsonEqual(edited, ORIGINAL),
    keysMoved: Object.keys(edited).join() !== Object.keys(ORIGINAL).join(),
    numberChanged: edited.amount !== ORIGINAL.amount,
    arrayReversed: jsonEqual(edited.items, ORIGINAL.items.toReversed()),
  };
}

export function HashExplorer({ onFacts }: AidProps): ReactNode {
  const m = useMessages(lessonsMessages);
  const sha256 = useAsync(loadSha256, []).value;
  const [text, setText] = useState(prettyJson(ORIGINAL));
  const edited = useMemo(() => {
    const parsed = tryParseJson(text);
    return isObject(parsed) && !nestsDeeperThan(parsed, LIMITS.jsonDepth) ? parsed : undefined;
  }, [text]);
  const facts = useMemo(() => ({ hash: edited ? factsOf(edited) : {} }), [edited]);
  useReport(facts, onFacts);
  const edits: [string, (value: JsonObject) => Json][] = [
    [m.swapKeys, (value) => Object.fromEntries(Object.entries(value).reverse())],
    [m.addFloats, (value) => ({ ...value, amount: 0.1 + 0.2 })],
    [m.reverseArray, (value) => ({ ...value, items: [value.items ?? []].flat().reverse() })],
    [m.reset, () => ORIGINAL],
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
          spellCheck={false}
          onChange={({ target }) => onChange?.(target.value)}
        />
      </Field>
      <div>
        <small>{m.canonical}</small>
        <pre>{value === undefined ? m.notJson : canonicalJson(value)}</pre>
      </div>
      <div>
        <small>{m.hash}</small>
        <pre>{value !== undefined && sha256 ? spacedHash(hashValue(sha256, value)) : '–'}</pre>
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
          <button key={label} onClick={() => setText(prettyJson(edit(edited ?? ORIGINAL)))}>
            {label}
          </button>
        ))}
      </div>
      <div className="fields">
        {side(m.original, prettyJson(ORIGINAL), ORIGINAL)}
        {side(m.yours, text, edited, setText)}
      </div>
    </Panel>
  );
}
