import type { ReactNode } from 'react';
import { suitesMessages } from '../../../messages/page/suites.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { NumberField } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';

export type Spending = Pick<Suite, 'playing' | 'prices'>;

export function SpendingFields({
  value: { playing, prices },
  onChange,
}: {
  value: Spending;
  onChange(change: Spending): void;
}): ReactNode {
  const m = useMessages(suitesMessages);
  const price = (side: 'input' | 'output'): ReactNode => (
    <NumberField
      label={m.prices[side]}
      min={0}
      fractional
      value={prices?.[side]}
      onChange={(amount = 0) => onChange({ prices: { input: 0, output: 0, ...prices, [side]: amount } })}
    />
  );
  return (
    <div className="fields">
      {playing && (
        <NumberField
          label={m.concurrency}
          min={1}
          max={64}
          value={playing.concurrency}
          onChange={(concurrency = 1) => onChange({ playing: { ...playing, concurrency } })}
        />
      )}
      {playing && (
        <NumberField
          label={m.budget}
          min={1}
          placeholder={m.noLimit}
          value={playing.tokenBudget}
          onChange={(tokenBudget) => onChange({ playing: { ...playing, tokenBudget } })}
        />
      )}
      {price('input')}
      {price('output')}
    </div>
  );
}
