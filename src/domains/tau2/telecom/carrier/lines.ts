import { ToolRefusal, type Tool, type ToolContext } from '../../../../core/domain/domain.ts';
import { asText } from '../../../tau/arguments.ts';
import { objectOf, text } from '../../../tau/schema.ts';
import { TODAY } from './calendar.ts';
import { LINE, lineOf, lines, type Line } from './tables.ts';

export function changeLine(context: ToolContext, line: Line, change: Partial<Line>): Line {
  const changed = { ...line, ...change };
  lines.put(context, line.line_id, changed);
  return changed;
}

function mustBe({ line_id, status }: Line, allowed: string[]): void {
  if (allowed.includes(status)) return;
  throw new ToolRefusal('wrong_line_status', `line ${line_id} must be ${allowed.join(' or ')}, and it is ${status}`);
}

export function suspend(context: ToolContext, line: Line): Line {
  mustBe(line, ['Active']);
  return changeLine(context, line, { status: 'Suspended', suspension_start_date: TODAY });
}

function roamingTool(verb: 'enable' | 'disable', description: string): Tool {
  const roaming_enabled = verb === 'enable';
  return {
    name: `${verb}_roaming`,
    description,
    parameters: objectOf(LINE),
    writes: true,
    run(args, context) {
      const line = lineOf(context, args);
      if (line.roaming_enabled === roaming_enabled) return `Roaming was already ${verb}d`;
      changeLine(context, line, { roaming_enabled });
      return `Roaming ${verb}d successfully`;
    },
  };
}

export const LINE_TOOLS: Tool[] = [
  {
    name: 'suspend_line',
    description: 'Suspends an active line from today. It has no service until it is resumed, and costs $5 a month.',
    parameters: objectOf({ ...LINE, reason: text('Why the line is suspended.') }),
    writes: true,
    run(args, context) {
      asText(args.reason, 'reason');
      const line = suspend(context, lineOf(context, args));
      return { message: 'Line suspended successfully. $5/month holding fee will apply.', line };
    },
  },
  {
    name: 'resume_line',
    description:
      'Makes a line active that is suspended or pending activation. It checks neither the bills nor the contract.',
    parameters: objectOf(LINE),
    writes: true,
    run(args, context) {
      const stopped = lineOf(context, args);
      mustBe(stopped, ['Suspended', 'Pending Activation']);
      const line = changeLine(context, stopped, { status: 'Active', suspension_start_date: null });
      return { message: 'Line resumed successfully', line };
    },
  },
  roamingTool(
    'enable',
    "Allows a line to use data abroad. This is the carrier's setting: the phone has a Data Roaming switch of its own.",
  ),
  roamingTool('disable', "Stops a line from using data abroad, whatever the phone's Data Roaming switch says."),
];
