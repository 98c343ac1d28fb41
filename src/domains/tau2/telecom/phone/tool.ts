import type { Tool, ToolContext } from '../../../../core/domain/domain.ts';
import type { JsonObject } from '../../../../core/json.ts';
import { NO_ARGUMENTS } from '../arguments.ts';
import { routine } from '../routine.ts';
import { changePhone, readPhone, type Phone } from './state.ts';
import { statusBar } from './status-bar.ts';

type Work<Result> = (phone: Phone, args: JsonObject, context: ToolContext) => Result;

/** A customer's tool that puts some of the phone's state into words. */
export function phoneRead(name: string, description: string, read: Work<string>, parameters = NO_ARGUMENTS): Tool {
  const run: Tool['run'] = (args, context) => read(readPhone(context), args, context);
  return { name, description, parameters, side: 'customer', run };
}

/** A customer's tool that may set the phone's fields. */
export function phoneWrite(name: string, description: string, write: Work<string>, parameters = NO_ARGUMENTS): Tool {
  const run: Tool['run'] = (args, context) => changePhone(context, (phone) => write(phone, args, context));
  return { name, description, parameters, side: 'customer', writes: true, run };
}

export function phoneRoutine(name: string, description: string, work: Work<unknown>, parameters?: JsonObject): Tool {
  return routine(
    name,
    description,
    (args, context) => changePhone(context, (phone) => work(phone, args, context)),
    parameters,
  );
}

export const withStatusBar = (text: string, { device }: Phone): string => `${text}\n${statusBar(device)}`;

export const onOff = (isOn: boolean): string => (isOn ? 'ON' : 'OFF');
