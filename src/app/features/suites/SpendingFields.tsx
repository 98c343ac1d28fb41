import type { ReactNode } from 'react';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { NumberField } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { MOST_CONCURRENCY } from './playing.ts';
import type { Spending } from './suites.ts';

interface SpendingFieldsProps {
  value: Spending;
  onChange(change: Spending): void;
}

export function SpendingFields({
  value: { concurrency, tokenBudget, prices },
  onChange,
}: SpendingFieldsProps): ReactNode {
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
      {concurrency !== undefined && (
        <>
          <NumberField
            label={m.concurrency}
            min={1}
            max={MOST_CONCURRENCY}
            value={concurrency}
            onChange={(amount = 1) => onChange({ concurrency: amount })}
          />
          <NumberField
            label={m.budget}
            min={1}
            placeholder={m.noLimit}
            value={tokenBudget}
            onChange={(amount) => onChange({ tokenBudget: amount })}
          />
        </>
      )}
      {price('input')}
      {price('output')}
    </div>
  );
}
