import type { DomainInfo, DomainRef } from '../../../core/domain/domain.ts';
import { LANGS, type Lang } from '../../../core/lang.ts';
import { goalProblems } from '../../../core/lesson/goal.ts';
import type { Lesson, LessonStep } from '../../../core/lesson/lesson.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { unknownNames } from '../../../core/scenario/names.ts';
import type { Field } from '../../../core/shape.ts';
import { startOf } from './progress.ts';
import { startRun } from './start-run.ts';

type Describe = (domain: DomainRef) => Promise<DomainInfo>;

const under = (field: Field, problems: Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, field: [...field, ...(problem.field ?? [])] }));

/** Why a step could never be finished in one language. Fields are within the step. */
export async function stepProblems(lesson: Lesson, index: number, lang: Lang, describe: Describe): Promise<Problem[]> {
  const step: LessonStep = lesson.steps[index]!;
  const start = lesson.steps[startOf(lesson, index)]!.start!;
  const { agent = 'person', customer = 'script', lines = [], judge = [] } = start;
  try {
    const { scenario, domain: ref } = await startRun(start, lang);
    const domain = await describe(ref);
    const problems = goalProblems(step, { scenario, domain, agent, customer });
    if (Math.max(judge.length, Number(step.aid === 'judge')) > (scenario.criteria?.length ?? 0))
      problems.push({ code: 'missing_key', name: 'criteria', field: ['start'] });
    if (!step.start) return problems;
    const ofScenario = unknownNames(scenario, domain).flatMap((problem) => {
      const isChanged = Object.hasOwn(start.change ?? {}, problem.field?.[0] ?? '');
      const written = typeof start.scenario === 'object' && start.scenario[lang] ? [lang] : [];
      return under(isChanged ? ['change'] : ['scenario', ...written], [problem]);
    });
    const ofLines = lines.flatMap((line, position) =>
      unknownNames({ id: '', actions: line.calls }, domain).map((problem) => ({
        ...problem,
        field: ['lines', position, 'calls', ...problem.field!.slice(1)],
      })),
    );
    return [...under(['start'], [...ofScenario, ...ofLines]), ...problems];
  } catch (error) {
    return step.start ? under(['start'], [toProblem(error)]) : [];
  }
}

/** What a well-formed lesson names that does not exist: an agent, a scenario, a tool, a fact or a value. */
export async function lessonProblems(lesson: Lesson, describe: Describe): Promise<Problem[]> {
  const found = new Map<string, Problem>();
  for (const index of lesson.steps.keys()) {
    for (const lang of LANGS) {
      for (const problem of under(['steps', index], await stepProblems(lesson, index, lang, describe)))
        found.set(JSON.stringify(problem), problem);
    }
  }
  return [...found.values()];
}
