import { currentSettings, type Run, type RunEvent } from '../../../core/run/events.ts';
import type { Role } from '../../../core/run/players.ts';
import { reopen } from '../../../core/run/reopen.ts';
import { withSettings } from '../../../core/run/settings.ts';
import { ROLES } from '../../../players/cast.ts';
import { freeName } from '../../base/storage/free-name.ts';
import type { SuiteRun } from '../../base/storage/suites.ts';
import type { SuiteWork } from './work.ts';

/** The role and the name of the model that gave this event, if it is a usable answer of one. */
function answererOf(event: RunEvent): string[] {
  if (!('by' in event) || event.by.kind !== 'model' || (event.type === 'score' && event.problem)) return [];
  return [`${event.type === 'score' ? 'judge' : event.type}/${event.by.name}`];
}

/**
 * Gives the unfinished runs the models that the user now means: the one typed for their agent, or else the one under
 * Models. That replaces only a model that has never answered in this suite, as after a typo, so no report mixes two.
 */
export async function correctModels(work: SuiteWork): Promise<void> {
  const { plan, typedModels } = work.suite;
  const records = [...work.runs.values()];
  const answered = new Set(records.flatMap(({ run }) => run.events.flatMap(answererOf)));
  const correctionFor = (role: Role, run: Run): string | undefined => {
    const player = currentSettings(run)[role];
    if (player?.kind !== 'model') return undefined;
    const typed = role === 'agent' ? typedModels[plan.configs.indexOf(run.config!)] : undefined;
    const name = typed || (!answered.has(`${role}/${player.name}`) && work.parts.models.nameFor(role));
    return name && name !== player.name ? name : undefined;
  };

  // An agent's label has its model's name, so its errors start again under the new one too.
  const labels = new Map<string, string>();
  const relabelled = (label: string, old: string, name: string): string => {
    const isTaken = (other: string): boolean =>
      other !== label && [...plan.configs, ...labels.values()].includes(other);
    if (!labels.has(label))
      labels.set(
        label,
        freeName(
          label.replace(old, () => name),
          isTaken,
        ),
      );
    return labels.get(label)!;
  };
  const corrected = records.flatMap((record): SuiteRun[] => {
    let { run } = record;
    const row = work.rows.get(run.id);
    const agent = correctionFor('agent', run);
    if (row && !(agent && row.end === 'ERROR')) return [];
    if (row) run = reopen(run);
    if (agent && run.config)
      run = { ...run, config: relabelled(run.config, currentSettings(run).agent.name ?? '', agent) };
    const settings = { ...currentSettings(run) };
    for (const role of ROLES) {
      const name = correctionFor(role, run);
      if (name) settings[role] = { kind: 'model', name };
    }
    run = withSettings(run, settings);
    return run === record.run ? [] : [{ ...record, run }];
  });
  if (corrected.length === 0) return;

  await work.revise(corrected, ({ plan: stored }) => {
    const configs = stored.configs.map((label) => labels.get(label) ?? label);
    const name = stored.name.replace(stored.configs.join(', '), () => configs.join(', '));
    // A run that ended before its agent spoke keeps its row, and so its old label.
    const kept = [...work.rows.values()].map(({ config }) => config);
    return { plan: { ...stored, name, configs: [...new Set([...configs, ...kept])] } };
  });
}
