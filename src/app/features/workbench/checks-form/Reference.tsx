import { useState, type ReactNode } from 'react';
import { argumentSchemas, requiredArguments } from '../../../../core/domain/arguments.ts';
import type { ToolInfo } from '../../../../core/domain/domain.ts';
import { hasTwoSides } from '../../../../core/domain/sides.ts';
import { toolIn } from '../../../../core/domain/tool-texts.ts';
import { asText, isObject, own, type Json, type JsonObject } from '../../../../core/json.ts';
import { asTyped, readTyped } from '../../../../formats/typed-values.ts';
import { checksFormMessages } from '../../../../messages/page/checks-form.ts';
import { toolMessages } from '../../../../messages/page/tools.ts';
import { moveUpAt, setAt, spelled } from '../../../base/editor/text-edits.ts';
import { ActionButton } from '../../../base/ui/ActionButton.tsx';
import { Check, Field } from '../../../base/ui/Field.tsx';
import { useLang } from '../../../base/ui/language.ts';
import { SideMark } from '../../../base/ui/SideMark.tsx';
import { ToolOptions } from '../../../base/ui/ToolOptions.tsx';
import { Box, RowButton, Section, type PartProps } from './parts.tsx';

interface ArgumentProps {
  label: string;
  schema: JsonObject;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
}

/** An empty box leaves the argument out. What is not of its type is kept as typed, for the tool to refuse. */
function Argument({ label, schema: { type, enum: listed, description }, value, onChange }: ArgumentProps): ReactNode {
  const options = Array.isArray(listed) ? listed : type === 'boolean' ? [true, false] : undefined;
  const [show, read] = type === 'string' && !options ? [asText, String] : [asTyped, readTyped];
  const shown = value === undefined ? '' : show(value);
  const write = (typed: string): void => onChange(typed === '' ? undefined : read(typed));
  return (
    <Field label={label}>
      {options ? (
        <select value={shown} onChange={({ target }) => write(target.value)}>
          {[...new Set(['', ...options.map(asTyped), shown])].map((option) => (
            <option key={option} value={option}>
              {option}
            </option>
          ))}
        </select>
      ) : (
        <Box
          tall={type !== 'number' && type !== 'integer'}
          value={shown}
          placeholder={type === 'array' ? '[…]' : type === 'object' ? '{…}' : asText(description ?? '')}
          onType={write}
        />
      )}
    </Field>
  );
}

type Action = { tool: string; args?: JsonObject | null };

const isAction = (value: Json): value is Action =>
  isObject(value) && typeof value.tool === 'string' && isObject(value.args ?? {});

/** The reference's calls, each with the arguments of its tool's schema, and any others that the text gives it. */
export function Reference({ text, root, onChange, tools }: PartProps & { tools: ToolInfo[] }): ReactNode {
  const lang = useLang();
  const m = checksFormMessages[lang];
  const [chosen, setChosen] = useState<string>();
  const { field, value } = spelled(root, ['actions']);
  const given = value ?? [];
  const fits = Array.isArray(given) && given.every(isAction);
  const calls: Action[] = fits ? given : [];
  const next = tools.find(({ name }) => name === chosen) ?? tools[0];
  const card = ({ tool: name, args }: Action, index: number): ReactNode => {
    const tool = tools.find((known) => known.name === name);
    const schemas = tool ? argumentSchemas(toolIn(tool, lang)) : {};
    const isOptional = (key: string): boolean => key in schemas && !requiredArguments(tool!).includes(key);
    const label = m.call(index + 1, name);
    return (
      <div key={index} className="form-call" role="group" aria-label={label}>
        <div className="form-row">
          <span className="grow mono">{`${index + 1}. ${name}`}</span>
          {tool && hasTwoSides({ tools }) && <SideMark side={tool.side ?? 'agent'} />}
          <RowButton
            icon="up"
            label={m.moveUp(label)}
            absent={index === 0}
            onClick={() => onChange(moveUpAt(text, field, index))}
          />
          <RowButton
            icon="broken"
            label={m.remove(label)}
            onClick={() => onChange(setAt(text, [...field, index], undefined))}
          />
        </div>
        <div className="fields">
          {Object.keys({ ...schemas, ...args }).map((key) => (
            <Argument
              key={key}
              label={isOptional(key) ? toolMessages[lang].optional(key) : key}
              schema={schemas[key] ?? {}}
              value={own(args ?? {}, key)}
              onChange={(typed) => onChange(setAt(text, [...field, index, 'args', key], typed))}
            />
          ))}
        </div>
      </div>
    );
  };
  return (
    <Section title={m.reference} hint={m.referenceHint} fits={fits}>
      {calls.map(card)}
      {calls.length === 0 && (
        <Check checked={value !== undefined} onChange={(on) => onChange(setAt(text, field, on ? [] : undefined))}>
          {m.nothingChanges}
        </Check>
      )}
      {next && (
        <div className="form-row">
          <select
            className="grow"
            aria-label={m.toolToAdd}
            value={next.name}
            onChange={({ target }) => setChosen(target.value)}
          >
            <ToolOptions tools={tools} />
          </select>
          <ActionButton action={() => onChange(setAt(text, [...field, calls.length], { tool: next.name, args: {} }))}>
            {m.addCall}
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
