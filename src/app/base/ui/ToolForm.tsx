import type { FormEvent, ReactNode } from 'react';
import { argumentSchemas, requiredArguments } from '../../../core/domain/arguments.ts';
import type { Call } from '../../../core/domain/call.ts';
import type { ToolInfo } from '../../../core/domain/domain.ts';
import { toolIn } from '../../../core/domain/tool-texts.ts';
import { tryParseJson, type Json, type JsonObject } from '../../../core/json.ts';
import { toolMessages } from '../../../messages/page/tools.ts';
import { Field } from './Field.tsx';
import { useLang, useMessages } from './language.ts';
import { verbatim } from './verbatim.ts';
import './tool-form.css';

function inputFor(
  name: string,
  { type, enum: listed, description }: JsonObject,
  required: boolean,
): Parameters<typeof Field>[0]['children'] {
  const common = { name, required, title: typeof description === 'string' ? description : undefined };
  const options = Array.isArray(listed) ? listed : type === 'boolean' ? [true, false] : undefined;
  if (options) {
    return (
      <select {...common}>
        {['', ...options].map((option) => (
          <option key={String(option)}>{String(option)}</option>
        ))}
      </select>
    );
  }
  if (type === 'array' || type === 'object')
    return (
      <textarea {...common} className="mono" rows={2} {...verbatim} placeholder={type === 'array' ? '[…]' : '{…}'} />
    );
  if (type === 'number' || type === 'integer')
    return <input {...common} type="number" placeholder={common.title} step={type === 'number' ? 'any' : 1} />;
  return <input {...common} autoComplete="off" {...verbatim} placeholder={common.title} />;
}

/** A form made from a tool's JSON Schema. What it cannot read as the right type goes as text, for the tool to refuse. */
export function ToolForm({
  tool: described,
  disabled,
  onCall,
}: {
  tool: ToolInfo;
  disabled?: boolean;
  onCall(call: Call): void;
}): ReactNode {
  const m = useMessages(toolMessages);
  const tool = toolIn(described, useLang());
  const schemas = Object.entries(argumentSchemas(tool));
  const required = requiredArguments(tool);
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const args = schemas.flatMap(([name, { type }]): [string, Json][] => {
      const typed = String(form.get(name));
      if (typed === '') return [];
      if (type === 'number' || type === 'integer') return [[name, Number(typed)]];
      return [[name, type === 'string' ? typed : (tryParseJson(typed) ?? typed)]];
    });
    onCall({ tool: tool.name, args: JSON.stringify(Object.fromEntries(args)) });
  };
  return (
    <form className="tool-form" aria-label={tool.name} onSubmit={submit}>
      <small>{tool.description}</small>
      <div className="fields">
        {schemas.map(([name, schema]) => (
          <Field key={name} label={required.includes(name) ? name : m.optional(name)}>
            {inputFor(name, schema, required.includes(name))}
          </Field>
        ))}
        <button className="primary" disabled={disabled}>
          {m.call}
        </button>
      </div>
    </form>
  );
}
