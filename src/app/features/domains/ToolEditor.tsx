import { useMemo, type ReactNode } from 'react';
import { SIDES, type Side } from '../../../core/domain/sides.ts';
import { asList, asText, isObject, type Json, type JsonObject } from '../../../core/json.ts';
import type { Problem } from '../../../core/problem.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { toolEditorMessages } from '../../../messages/page/tool-editor.ts';
import { setAt } from '../../base/editor/text-edits.ts';
import { setQuery, useQuery } from '../../base/routes/route.ts';
import { withValue } from '../../base/storage/with-value.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Check, Choices } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { ProblemNote, Sentence } from '../../base/ui/Sentence.tsx';
import { PartEditor } from './PartEditor.tsx';
import { newTool, partsOf, TOOL_KINDS, toolsInText, type Path, type ToolPart } from './tool-parts.ts';
import { NameField, WordsField } from './ToolFields.tsx';

interface ToolEditorProps {
  /** The text of `domain.json`, which every edit here changes in place. */
  text: string;
  onChange(text: string): void;
  /** Changes the text as it is by then. An Undo may come after the file has been edited by hand. */
  onUpdate(update: (text: string) => string): void;
  /** Those in a tool, each with the line of its own code. */
  problems: Problem[];
  onUnreadable(isUnreadable: boolean): void;
}

const keyOf = ({ path }: Pick<ToolPart, 'path'>): string => path.slice(0, 2).join('-');
const holds = (path: Path, { field = [] }: Problem): boolean => path.every((key, depth) => field[depth] === key);
const sideIn = ({ side }: JsonObject): Side => (side === 'customer' ? side : 'agent');
const show = (index: number, tool: JsonObject | undefined, part?: string): void =>
  setQuery({ edit: String(index), tool: tool && asText(tool.name ?? ''), part });

function OneTool({
  tool,
  index,
  text,
  onChange,
  problems,
  onUnreadable,
}: ToolEditorProps & { tool: JsonObject; index: number }): ReactNode {
  const m = useMessages(toolEditorMessages);
  const [chosen, choose] = useQuery('part');
  const parts = partsOf(tool);
  const part = parts.find((each) => keyOf(each) === chosen) ?? parts[0]!;
  const key = keyOf(part);
  const at = (path: Path): Path => ['tools', index, ...path];
  const setter =
    (...path: Path) =>
    (value: Json | undefined) =>
      onChange(withValue(text, at(path), value));
  const side = sideIn(tool);
  // Only the agent can hand a conversation over.
  const chooseSide = (chosenSide: Side): void =>
    chosenSide === 'agent'
      ? setter('side')(undefined)
      : onChange(withValue(withValue(text, at(['terminal']), undefined), at(['side']), chosenSide));
  const nameOf = ({ kind, index: position }: ToolPart): string =>
    position === undefined ? m.parts[kind] : `${m.parts[kind]} ${position + 1}`;
  const errors = problems
    .filter((problem) => holds(at(part.path), problem))
    .map((problem) => ({ ...problem, file: undefined, field: problem.field!.slice(at(part.path).length) }));
  const elsewhere = problems.find((problem) => !holds(at(part.path), problem));
  const showProblem = ({ field = [] }: Problem): void =>
    show(
      Number(field[1]),
      toolsInText(text)?.[Number(field[1])],
      keyOf({ path: field.slice(2, /^(guards|write)$/.test(String(field[2])) ? 4 : 3) }),
    );

  const additions: [label: string, path: Path, value: Json][] = [
    [m.parts.guards, ['guards', asList(tool.guards).length], { require: 'SELECT 1', error: 'not_allowed' }],
    [m.parts.write, ['write', asList(tool.write).length], '-- UPDATE …'],
  ];
  if (tool.result === undefined && tool.returns === undefined)
    additions.push([m.parts.result, ['result'], 'SELECT 1 AS ok']);
  const guard = part.kind === 'guards' ? asList(tool.guards)[part.index!] : undefined;
  return (
    <>
      <div className="tool-fields">
        <NameField
          label={m.name}
          value={tool.name}
          onChange={(name) => {
            setter('name')(name);
            show(index, { name }, chosen);
          }}
        />
        <WordsField label={m.description} value={tool.description} onChange={setter('description')} />
      </div>
      <div className="row links">
        <Choices
          label={m.code}
          options={parts.map((each) => [keyOf(each), nameOf(each)])}
          isChosen={(each) => each === key}
          onChoose={choose}
        />
        {tool.script === undefined &&
          additions.map(([label, path, value]) => (
            <ActionButton
              key={label}
              className="link"
              aria-label={m.addPart(label)}
              action={() => {
                setter(...path)(value);
                choose(keyOf({ path }));
              }}
            >
              <Icon name="plus" />
              {label}
            </ActionButton>
          ))}
      </div>
      <small>
        <Sentence text={m.hints[part.kind]} />
      </small>
      <PartEditor
        key={key}
        label={`${asText(tool.name ?? '')}: ${nameOf(part)}`}
        part={part}
        errors={errors}
        onChange={setter(...part.path)}
        onUnreadable={onUnreadable}
      />
      {isObject(guard) && (
        <div className="tool-fields">
          <NameField label={m.errorCode} value={guard.error} onChange={setter('guards', part.index!, 'error')} />
          <WordsField
            label={m.errorMessage}
            value={guard.message}
            onChange={(message) => setter('guards', part.index!, 'message')(message || undefined)}
          />
        </div>
      )}
      <div className="row links">
        <Choices
          label={m.side}
          options={SIDES.map((each) => [each, m.sides[each]])}
          isChosen={(each) => each === side}
          onChoose={chooseSide}
        />
        {(side === 'agent' || tool.terminal === true) && (
          <Check checked={tool.terminal === true} onChange={(on) => setter('terminal')(on || undefined)}>
            {m.terminal}
          </Check>
        )}
        {part.kind === 'result' && (
          <Check checked={tool.many === true} onChange={(on) => setter('many')(on || undefined)}>
            {m.many}
          </Check>
        )}
        <span className="grow" />
        {part.language === 'sql' && (
          <ActionButton className="link" action={() => onChange(setAt(text, at(part.path.slice(0, 2)), undefined))}>
            {m.removePart(nameOf(part))}
          </ActionButton>
        )}
      </div>
      <ProblemNote problem={elsewhere}>
        <button onClick={() => showProblem(elsewhere!)}>{m.show}</button>
      </ProblemNote>
    </>
  );
}

/** A domain's tools one at a time, each piece of code in an editor for its language. */
export function ToolEditor(props: ToolEditorProps): ReactNode {
  const { text, onChange, onUpdate } = props;
  const m = useMessages(toolEditorMessages);
  const shell = useMessages(shellMessages);
  const tools = useMemo(() => toolsInText(text), [text]);
  const [chosen] = useQuery('edit');
  if (!tools) return <p className="empty grow">{m.unreadable}</p>;
  const index = tools[Number(chosen)] ? Number(chosen) : 0;
  const tool = tools[index];
  const add = (added: JsonObject): void =>
    onUpdate((now) => {
      const position = toolsInText(now)?.length;
      if (position === undefined) return now;
      show(position, added);
      return withValue(now, ['tools', position], added);
    });
  const remove = (): void => {
    onChange(setAt(text, ['tools', index], undefined));
    show(Math.max(0, index - 1), tools[index - 1]);
    notify({
      text: shell.deleted(asText(tool!.name ?? '')),
      action: { label: shell.undo, run: async () => add(tool!) },
    });
  };
  return (
    <div className="stack tool-editor">
      <div className="row links">
        {tool && (
          <select
            aria-label={m.tool}
            className="mono"
            value={index}
            onChange={({ target }) => show(Number(target.value), tools[Number(target.value)])}
          >
            {tools.map((each, position) => (
              <option key={position} value={position}>
                {asText(each.name ?? '')}
                {sideIn(each) === 'customer' && ` · ${m.sides.customer}`}
              </option>
            ))}
          </select>
        )}
        {tool && (
          <ActionButton className="link" aria-label={m.removeTool} action={remove}>
            {m.remove}
          </ActionButton>
        )}
        <span className="grow" />
        {TOOL_KINDS.map((kind) => (
          <ActionButton key={kind} className="link" action={() => add(newTool(kind, tools))}>
            <Icon name="plus" />
            {m.kinds[kind]}
          </ActionButton>
        ))}
      </div>
      {tool ? <OneTool key={index} {...props} tool={tool} index={index} /> : <p className="empty grow">{m.noTools}</p>}
    </div>
  );
}
