import { Fragment, type ReactNode } from 'react';
import { own, type JsonObject } from '../../../core/json.ts';
import { json } from '../../../messages/quote.ts';
import { terms } from '../../../messages/terms.ts';
import { useMessages } from './language.ts';

interface ArgumentsProps {
  args?: JsonObject;
  /** By default, all that there are. */
  names?: string[];
  /** The ones at fault. */
  marked?: (string | undefined)[];
}

export function Arguments({ args = {}, names = Object.keys(args), marked = [] }: ArgumentsProps): ReactNode {
  const { missing } = useMessages(terms);
  return names.map((name, index) => {
    const value = own(args, name);
    const text = value === undefined ? missing : json(value);
    return (
      <Fragment key={name}>
        {index > 0 && ', '}
        <span className="muted argument-name">{name}:</span> {marked.includes(name) ? <mark>{text}</mark> : text}
      </Fragment>
    );
  });
}

/** A call, written as a function's. */
export function CallText({ tool, ...args }: { tool: string } & ArgumentsProps): ReactNode {
  return (
    <code>
      {tool}(<Arguments {...args} />)
    </code>
  );
}
