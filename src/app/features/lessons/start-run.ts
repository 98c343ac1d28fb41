import { localize, type Lang } from '../../../core/lang.ts';
import type { LessonStart, Line } from '../../../core/lesson/lesson.ts';
import { nearest, notOneOf } from '../../../core/nearest.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { splitMarker, withMarker, type Run, type RunEvent } from '../../../core/run/events.ts';
import { newRun } from '../../../core/run/new-run.ts';
import {
  callOf,
  DEFAULT_DOMAIN,
  domainNameOf,
  type Scenario,
  type ScriptLine,
} from '../../../core/scenario/scenario.ts';
import { pinDomain } from '../../../domains/names.ts';
import { ruleAgentNames } from '../../../domains/rule-agents.ts';
import { builtInScenarios, everyBuiltInScenario } from '../../../domains/sets.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { judgement } from './judge-answer.ts';

const by = { kind: 'log' } as const;

function eventOf(line: Line, lang: Lang): RunEvent {
  const calls = (line.calls ?? []).map(callOf);
  if (!('customer' in line)) return { type: 'agent', by, text: localize(line.agent, lang), calls };
  const text = localize(line.customer, lang);
  // Beside a call, a marker ends nothing.
  return { type: 'customer', by, calls, ...(calls.length > 0 ? { text } : splitMarker(text)) };
}

/** A customer who leaves with no last words spares the student an answer that teaches nothing. */
function withoutGoodbye(line: ScriptLine): ScriptLine {
  const marker = typeof line === 'string' && splitMarker(line).marker;
  return marker ? withMarker({ text: '', marker }) : line;
}

async function scenarioOf({ scenario, set: domain = DEFAULT_DOMAIN }: LessonStart, lang: Lang): Promise<Scenario> {
  if (typeof scenario !== 'string') return (scenario[lang] ?? scenario.en ?? scenario.zh)!;
  const [found] = await builtInScenarios(pinDomain(domain) as string, lang, { ids: [scenario] });
  if (found) return found;
  const set = await everyBuiltInScenario(domain, lang);
  throw new RehearsalError({
    code: 'unknown_scenario',
    name: scenario,
    field: ['scenario'],
    nearest: nearest(
      scenario,
      set.map(({ id }) => id),
    ),
  });
}

/** The run that a step begins with. */
export async function startRun(start: LessonStart, lang: Lang): Promise<Run> {
  const { customer = 'script', agent = 'person', lines = [], judge } = start;
  const scenario = { ...(await scenarioOf(start, lang)), ...start.change };
  const domain = pinDomain(domainNameOf(scenario));
  const agents = ['person', ...ruleAgentNames(domain)];
  if (!agents.includes(agent)) throw new RehearsalError(notOneOf(agent, agents, ['agent']));
  if (agent === 'person') scenario.script = scenario.script?.map(withoutGoodbye);
  const settings = {
    customer: { kind: customer },
    agent: agent === 'person' ? { kind: 'person' as const } : { kind: 'rules' as const, name: agent },
  };
  const events = lines.map((line) => eventOf(line, lang));
  if (judge) events.push(judgement(scenario, judge, { ...by, name: lessonsMessages[lang].writtenJudge }, lang));
  return { ...newRun(scenario, settings, domain), events };
}
