import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Call } from '../../../core/domain/call.ts';
import type { ToolInfo } from '../../../core/domain/domain.ts';
import type { Side } from '../../../core/domain/sides.ts';
import { toolsIn } from '../../../core/domain/tool-texts.ts';
import { toolMessages } from '../../../messages/page/tools.ts';
import { isComposing } from '../../base/ui/is-typing.ts';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { ToolForm } from '../../base/ui/ToolForm.tsx';
import { NameOptions } from '../../base/ui/ToolOptions.tsx';
import { verbatim } from '../../base/ui/verbatim.ts';
import { findTools } from './find-tools.ts';
import './tool-desk.css';

/** More tools than this are sorted into groups, and can be searched. */
const FEW_TOOLS = 10;
const MATCHES_SHOWN = 8;

interface ToolDeskProps {
  side: Side;
  tools: ToolInfo[];
  ready: boolean;
  /** The form stays until `onMade` says that the call is in the run. */
  onCall(call: Call, onMade: () => void): Promise<void>;
}

/** Where a person chooses one of a side's tools, and calls it. */
export default function ToolDesk({ side, tools, ready, onCall }: ToolDeskProps): ReactNode {
  const lang = useLang();
  const m = toolMessages[lang];
  const [chosen, setChosen] = useState('');
  const [typed, setTyped] = useState('');
  const desk = useRef<HTMLDivElement>(null);
  const wasFound = useRef(false);
  const tool = tools.find(({ name }) => name === chosen);
  const areMany = tools.length > FEW_TOOLS;
  const matches = typed.trim() ? findTools(toolsIn({ tools }, lang), typed).slice(0, MATCHES_SHOWN) : undefined;
  const focus = (selector: string): void => desk.current?.querySelector<HTMLElement>(selector)?.focus();
  const choose = (name: string, isFound = false): void => {
    wasFound.current = isFound;
    setChosen(name);
    setTyped('');
  };
  useEffect(() => {
    if (wasFound.current && typed === '') focus('form :is(input, select, textarea, button)');
    wasFound.current = false;
  }, [chosen, typed]);
  const clear = (): void => {
    // The form goes, and the keyboard's place must not go with it.
    focus('select');
    setChosen('');
  };
  const group = (writes: boolean): ToolInfo[] =>
    tools.filter((each) => !!(each.writes || each.terminal) === writes).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div className="tool-desk" ref={desk}>
      <div className="row">
        <select aria-label={m.tool} value={chosen} onChange={({ target }) => choose(target.value)}>
          <option value="">{m.choose[side]}</option>
          {areMany ? (
            <>
              <NameOptions tools={group(false)} group={m.reads} />
              <NameOptions tools={group(true)} group={m.writes} />
            </>
          ) : (
            <NameOptions tools={tools} />
          )}
        </select>
        {areMany && (
          <input
            type="search"
            aria-label={m.find}
            placeholder={m.find}
            {...verbatim}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || isComposing(event.nativeEvent) || !matches?.[0]) return;
              // Or the same key would press the button that gets the focus.
              event.preventDefault();
              choose(matches[0].name, true);
            }}
          />
        )}
      </div>
      {matches && (
        <div className="row chips">
          {matches.map(({ name, description }) => (
            <button key={name} className="chip mono" title={description} onClick={() => choose(name, true)}>
              {name}
            </button>
          ))}
          {matches.length === 0 && <small role="status">{m.noneFound}</small>}
        </div>
      )}
      {tool && !matches && (
        <ToolForm
          key={tool.name}
          tool={tool}
          disabled={!ready}
          onCall={(call) => reporting(() => onCall(call, clear))}
        />
      )}
    </div>
  );
}
