import { Fragment, type ReactNode } from 'react';
import type { JsonObject } from '../../core/json.ts';
import { json } from '../../messages/quote.ts';

/** A call, written as a function's. The arguments in `marked` are the ones at fault. */
export function CallText({
  tool,
  args = {},
  marked = [],
}: {
  tool: string;
  args?: JsonObject;
  marked?: (string | undefined)[];
}): ReactNode {
  return (
    <code>
      {tool}(
      {Object.entries(args).map(([name, value], index) => (
        <Fragment key={name}>
          {index > 0 && ', '}
          <span className="muted">{name}:</span> {marked.includes(name) ? <mark>{json(value)}</mark> : json(value)}
        </Fragment>
      ))}
      )
    </code>
  );
}
