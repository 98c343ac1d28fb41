import { customerToolsOf, toolsOf } from '../domain/sides.ts';
import { toolsIn } from '../domain/tool-texts.ts';
import type { Engine } from '../engine/engine.ts';
import { localize } from '../lang.ts';
import { toProblem } from '../problem.ts';
import { currentSettings, splitMarker, type Run, type RunEvent } from '../run/events.ts';
import { fullHistory, spokenHistory } from '../run/history.ts';
import { WastedReply, type Activity, type Agent, type Customer, type Players } from '../run/players.ts';
import type { Replayed } from '../run/replayed.ts';
import { maxTurnsOf, promptOf, signedInOf } from '../run/settings.ts';
import { askJudge, awaitsJudge } from './judging.ts';
import { endAtLimit, reachesRunLimits } from './limits.ts';

export interface StepOptions {
  signal?: AbortSignal;
  watch?: (activity: Activity) => void;
}

async function askCustomer(customer: Customer, replayed: Replayed, options: StepOptions): Promise<RunEvent[]> {
  const { run, domain, flow, outcomes } = replayed;
  const { lang, persona: chosen, customer: by } = currentSettings(run);
  const { instruction = '', knownInfo = '', unknownInfo = '', persona: written = '' } = run.scenario.scenario ?? {};
  const known = domain.personas.find(({ id }) => id === (chosen ?? written));
  const persona = known ? localize(known.description, lang) : (chosen ?? written);
  const messages = spokenHistory(run.events, domain.conventions, outcomes);
  const tools = toolsIn({ tools: customerToolsOf(domain, run.scenario) }, lang);
  const move = await customer({ ...options, lang, persona, instruction, knownInfo, unknownInfo, tools, messages });
  if (!move) return [{ type: 'end', end: 'ENDED' }];
  const whole = { type: 'customer' as const, by, ...move, calls: move.calls ?? [] };
  if (whole.calls.length > 0) return [whole];
  // A limit wins over a marker in the same step.
  if (reachesRunLimits(replayed, 1)) return [whole, { type: 'end', end: 'EXHAUSTED' }];
  const message = { ...whole, ...splitMarker(move.text) };
  if (flow.turns < maxTurnsOf(run, domain)) return [message];
  return message.marker ? [message, { type: 'end', end: message.marker }] : [{ type: 'end', end: 'EXHAUSTED' }];
}

async function askAgent(
  agent: Agent,
  { run, domain, flow, outcomes }: Replayed,
  options: StepOptions,
): Promise<RunEvent[]> {
  const settings = currentSettings(run);
  const closing = flow.next === 'closing';
  const move = await agent({
    ...options,
    lang: settings.lang,
    prompt: promptOf(settings, domain, run.scenario),
    signedIn: signedInOf(settings, run.scenario),
    ...(closing && { closing }),
    tools: closing ? [] : toolsIn({ tools: toolsOf(domain, 'agent') }, settings.lang),
    messages: fullHistory(run.events, outcomes),
    temperature: settings.temperature ?? 0,
    ...(settings.reasoningEffort && { reasoningEffort: settings.reasoningEffort }),
  });
  return [
    { type: 'agent', by: settings.agent, ...move, text: move.text ?? '', calls: closing ? [] : (move.calls ?? []) },
  ];
}

async function nextEvents(
  engine: Engine,
  replayed: Replayed,
  players: Players,
  options: StepOptions,
): Promise<RunEvent[]> {
  const { flow } = replayed;
  if (flow.end)
    return players.judge && awaitsJudge(replayed) ? [await askJudge(engine, players.judge, replayed, options)] : [];
  const limit = endAtLimit(replayed);
  if (limit) return [limit];
  try {
    if (flow.next === 'customer') return players.customer ? await askCustomer(players.customer, replayed, options) : [];
    return players.agent ? await askAgent(players.agent, replayed, options) : [];
  } catch (error) {
    options.signal?.throwIfAborted();
    const usage = error instanceof WastedReply && error.usage;
    return [{ type: 'end', end: 'ERROR', problem: toProblem(error), ...(usage && { usage }) }];
  }
}

/**
 * Makes one move. The same run comes back when there is none to make: it is over, or its next player is absent, as a
 * person is. Stopping through the signal throws, and leaves the run as it was.
 */
export async function stepRun(engine: Engine, run: Run, players: Players, options: StepOptions = {}): Promise<Run> {
  const replayed = await engine.replay(run);
  if (replayed.run !== run) return replayed.run;
  options.signal?.throwIfAborted();
  const events = await nextEvents(engine, replayed, players, options);
  return events.length === 0 ? run : { ...run, events: [...run.events, ...events] };
}

/** Makes moves until there are none, and tells `onStep` of each. */
export async function playRun(
  engine: Engine,
  start: Run,
  players: Players,
  { onStep, ...options }: StepOptions & { onStep?: (run: Run) => unknown } = {},
): Promise<Run> {
  for (let run = start; ;) {
    const next = await stepRun(engine, run, players, options);
    if (next === run) return run;
    run = next;
    await onStep?.(run);
  }
}
