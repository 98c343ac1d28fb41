import { useState, type ReactNode } from 'react';
import { modelsMessages } from '../../../messages/page/models.ts';
import { presetOf } from '../../../players/model/presets.ts';
import { addressOfPlace, forgetKey, keyPlace, setKey, useModels, type Endpoint } from '../../base/players/models.ts';
import { Check, Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';

/** An endpoint's key. A key belongs to the address that it was entered for, and goes to another only when asked to. */
export function KeyFields({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const m = useMessages(modelsMessages);
  const { keys, remembered } = useModels();
  const place = keyPlace(endpoint);
  const key = keys[place] ?? '';
  const [lastWithKey, setLastWithKey] = useState(place);
  if (key && lastWithKey !== place) setLastWithKey(place);
  const leftBehind = !key && endpoint.baseUrl.trim() && keys[lastWithKey] ? lastWithKey : undefined;
  const move = (from: string): void => {
    setKey(place, keys[from]!, remembered.includes(from));
    forgetKey(from);
  };
  return (
    <>
      <Field label={m.key} hint={m.keyHint}>
        <input
          type="password"
          autoComplete="off"
          data-first
          placeholder={presetOf(endpoint).needsKey ? undefined : m.optional}
          value={key}
          onChange={({ target }) => setKey(place, target.value, remembered.includes(place))}
        />
      </Field>
      {leftBehind && (
        <p className="note pending" role="status">
          <span>{m.keyIsFor(addressOfPlace(leftBehind))}</span>
          <button type="button" onClick={() => move(leftBehind)}>
            {m.moveKey}
          </button>
        </p>
      )}
      <Check checked={remembered.includes(place)} onChange={(checked) => setKey(place, key, checked)}>
        {m.remember}
      </Check>
      {remembered
        .filter((other) => other !== place && keys[other])
        .map((other) => (
          <small key={other}>
            {m.alsoRemembered(addressOfPlace(other))}{' '}
            <button type="button" className="link" onClick={() => forgetKey(other)}>
              {m.forget}
            </button>
          </small>
        ))}
    </>
  );
}
