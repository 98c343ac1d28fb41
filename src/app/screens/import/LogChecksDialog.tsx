import { useState, type ReactNode } from 'react';
import { toolUses, withChecks, type ToolRule, type ToolUse } from '../../../core/recording/offered.ts';
import { logMessages } from '../../../messages/page/logs.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { stageOf } from '../../base/storage/sources.ts';
import { suiteIdOf } from '../../base/storage/suite-summary.ts';
import { changeSuite, loadSuiteRuns } from '../../base/storage/suites.ts';
import type { StoredScenario } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { Check, Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import { forgetTyped, useTyped } from '../../base/ui/use-typed.ts';
import { suites } from '../../features/suites/actions.ts';
import type { Session } from '../../session/session.ts';
import './import.css';

const RULES = ['called', 'calledSo', 'confirmed', 'forbidden'] as const;

interface ToolRowProps {
  use: ToolUse;
  logCount: number;
  rule: ToolRule | undefined;
  onChoose(rule: ToolRule | undefined): void;
}

function ToolRow({ use: { tool, calls, logs, after }, logCount, rule, onChoose }: ToolRowProps): ReactNode {
  const m = useMessages(logMessages);
  return (
    <li>
      <span>
        <code>{tool}</code>
        <small>{m.used(calls, logs, logCount)}</small>
      </span>
      <select
        aria-label={m.ruleFor(tool)}
        value={rule ?? ''}
        onChange={({ target }) => onChoose((target.value || undefined) as ToolRule | undefined)}
      >
        <option value="">{m.rules.none}</option>
        {RULES.map((name) => (
          <option key={name} value={name}>
            {m.rules[name]}
          </option>
        ))}
        {after.map((earlier) => (
          <option key={earlier} value={`after ${earlier}`}>
            {m.onlyAfter(earlier)}
          </option>
        ))}
      </select>
    </li>
  );
}

/** Offers checks for a session's log, for all the logs of a file's suite, or for either. */
export default function LogChecksDialog({ session, suite }: { session?: Session; suite?: string }): ReactNode {
  const m = useMessages(logMessages);
  const [log] = useState(session?.state.open?.run);
  const suiteId = suite ?? suiteIdOf(log!.id);
  const { value: found } = useAsync(async () => {
    const logs = suiteId ? (await loadSuiteRuns(storage, suiteId)).map(({ run }) => run) : [log!];
    return { scenario: (log ?? logs[0]!).scenario, count: logs.length, uses: toolUses(logs) };
  }, [suiteId, log]);
  const [rules, setRules] = useState<ReadonlyMap<string, ToolRule>>(new Map());
  const [noOthers, setNoOthers] = useState(false);
  const [typed, setTyped] = useTyped('criteria');
  const [listed, more] = useFirst(found?.uses ?? [], 30);
  const criteria = [...new Set(typed.split('\n').map((line) => line.trim()))].filter(Boolean);
  const isEmpty = rules.size + criteria.length === 0 && !noOthers;

  const choose = (tool: string, rule: ToolRule | undefined): void =>
    setRules(new Map([...[...rules].filter(([other]) => other !== tool), ...(rule ? [[tool, rule] as const] : [])]));
  const save = async (): Promise<StoredScenario> => {
    const scenario = withChecks(found!.scenario, found!.uses, { rules, noOthers, criteria });
    const [stored] = await addSet(storage, scenario.id, [scenario]);
    forgetTyped('criteria', typed);
    return stored!;
  };
  const checkOne = async (): Promise<void> => {
    const { scenario, key } = await save();
    await session!.scoreUnder(await stageOf(storage, scenario, key));
    closeDialog();
  };
  const checkAll = async (): Promise<void> => {
    const { set } = await save();
    await changeSuite(storage, suiteId!, () => ({ set }));
    closeDialog();
    await suites.rescore(suiteId!);
  };
  return (
    <Dialog title={m.addChecks}>
      <p className="muted">{m.lead}</p>
      {!found && <Loading />}
      {listed.length > 0 && (
        <ul className="tool-rules">
          {listed.map((use) => (
            <ToolRow
              key={use.tool}
              use={use}
              logCount={found!.count}
              rule={rules.get(use.tool)}
              onChoose={(rule) => choose(use.tool, rule)}
            />
          ))}
        </ul>
      )}
      {more}
      <Check checked={noOthers} onChange={setNoOthers}>
        {m.noOthers}
      </Check>
      <Field label={m.criteria} hint={m.criteriaHint}>
        <textarea
          rows={3}
          placeholder={m.criteriaExample}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <div className="row right">
        {log && (
          <ActionButton className={suiteId ? undefined : 'primary'} disabled={!found || isEmpty} action={checkOne}>
            {m.thisLog}
          </ActionButton>
        )}
        {suiteId && found && (
          <ActionButton className="primary" disabled={isEmpty} action={checkAll}>
            {m.allLogs(found.count)}
          </ActionButton>
        )}
      </div>
    </Dialog>
  );
}
