import type { ReactNode } from 'react';
import type { ToolInfo } from '../../../core/domain/domain.ts';
import { hasTwoSides, SIDES, toolsOf } from '../../../core/domain/sides.ts';
import { toolMessages } from '../../../messages/page/tools.ts';
import { useMessages } from './language.ts';

export function NameOptions({ tools, group }: { tools: ToolInfo[]; group?: string }): ReactNode {
  const options = tools.map(({ name }) => <option key={name}>{name}</option>);
  return group && tools.length > 0 ? <optgroup label={group}>{options}</optgroup> : options;
}

/** A domain's tools as the options of a list, grouped by side where the customer has some. */
export function ToolOptions({ tools }: { tools: ToolInfo[] }): ReactNode {
  const m = useMessages(toolMessages);
  if (!hasTwoSides({ tools })) return <NameOptions tools={tools} />;
  return SIDES.map((side) => <NameOptions key={side} tools={toolsOf({ tools }, side)} group={m.of[side]} />);
}
