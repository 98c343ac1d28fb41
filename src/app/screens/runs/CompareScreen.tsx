import { useState, type ReactNode } from 'react';
import { parsePath } from '../../../core/database/path.ts';
import { parseArguments } from '../../../core/domain/arguments.ts';
import { hasTwoSides } from '../../../core/domain/sides.ts';
import { jsonEqual, type Json } from '../../../core/json.ts';
import { messagesOf, partingPoint } from '../../../core/run/compare.ts';
import { currentSettings, totalUsage } from '../../../core/run/events.ts';
import { scorerNames } from '../../../core/scorers/score.ts';
import { endText } from '../../../messages/findings.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { reportMessages } from '../../../messages/report.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { useRoute } from '../../base/routes/route.ts';
import { useChanges } from '../../base/storage/page-storage.ts';
import { CallText } from '../../base/ui/CallText.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import { cellText, spacedHash } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { EventView } from '../../features/chat/EventView.tsx';
import { StandingMark, standingOf } from '../../features/checks/standing.tsx';
import {
  alignCalls,
  compareRuns,
  everyCall,
  ROWS_LISTED,
  sameMadeCall,
  type MadeCall,
  type Side,
} from '../../features/runs/compare-runs.ts';
import '../../features/runs/runs.css';
import { SideCard } from '../../features/runs/SideCard.tsx';

const MESSAGES_AT_FIRST = 4;
const MESSAGES_AT_ONCE = 40;
const LETTERS = ['A', 'B'];

function Pairs({ rows }: { rows: [label: ReactNode, cells: ReactNode[], same: boolean][] }): ReactNode {
  const m = runsMessages[useLang()];
  if (rows.length === 0) return null;
  return (
    <table className="pairs">
      <Headings names={['', ...LETTERS, '']} />
      <tbody>
        {rows.map(([label, cells, same], index) => (
          <tr key={index} className={same ? undefined : 'differs'}>
            <th scope="row">{label}</th>
            {cells.map((cell, side) => (
              <td key={side}>{cell}</td>
            ))}
            <td>
              {!same && (
                <span role="img" aria-label={m.differs}>
                  ≠
                </span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Conversations({ sides }: { sides: Side[] }): ReactNode {
  const lang = useLang();
  const m = runsMessages[lang];
  const [a, b] = sides.map(({ run }) => messagesOf(run));
  const parting = partingPoint(a!, b!);
  const [shown, setShown] = useState(MESSAGES_AT_FIRST);
  const from = Math.max(0, (parting ?? 0) - 1);
  const rest = Math.max(a!.length, b!.length) - from - shown;
  return (
    <Panel
      title={chatMessages[lang].conversation}
      aside={
        parting === undefined
          ? m.neverPart
          : m.partAt(Math.min(...[a!, b!].map((messages) => messages[parting]?.index ?? Infinity)) + 1)
      }
      className="wide-panel"
    >
      <div className="side-by-side">
        {[a!, b!].map((messages, side) => (
          <div key={side}>
            <h3>
              <span className="call-number">{LETTERS[side]}</span> {sides[side]!.run.config}
            </h3>
            <ol className="events">
              {messages.slice(from, from + shown).map(({ event, index }, offset) => (
                <EventView
                  key={index}
                  event={event}
                  domain={sides[side]!.domain}
                  index={index}
                  outcome={sides[side]!.outcomes[index]}
                  selected={from + offset !== parting ? undefined : event.text || event.calls.length === 0 ? true : 0}
                />
              ))}
            </ol>
          </div>
        ))}
      </div>
      {rest > 0 && (
        <button className="link" onClick={() => setShown(shown + MESSAGES_AT_ONCE)}>
          {chatMessages[lang].later(rest)}
        </button>
      )}
    </Panel>
  );
}

export default function CompareScreen(): ReactNode {
  const lang = useLang();
  const [m, panels, t] = [runsMessages[lang], panelMessages[lang], terms[lang]];
  const path = useRoute((route) => route.path);
  const changes = useChanges('summaries');
  const { value, problem, loading } = useAsync(() => compareRuns(path.slice(1)), [path, changes]);
  if (!value)
    return problem ? (
      <ProblemNote problem={problem} />
    ) : (
      !loading && <NotFound text={playMessages[lang].notHere} screen="runs" />
    );
  const { sides, paths } = value;
  const mostCalls = Math.max(...sides.map(({ run }) => everyCall(run).length));
  const row = <Value,>(
    label: ReactNode,
    read: (side: Side) => Value,
    show: (read: Value) => ReactNode = String,
  ): [ReactNode, ReactNode[], boolean] => [
    label,
    sides.map((side) => show(read(side))),
    jsonEqual(read(sides[0]!) as Json, read(sides[1]!) as Json),
  ];
  const withSides = sides.some(({ domain }) => hasTwoSides(domain));
  const callCell = (call: MadeCall | undefined, other: MadeCall | undefined): ReactNode => {
    const [args = {}, others = {}] = [call, other].map((each) => parseArguments(each?.args ?? ''));
    return (
      call && (
        <>
          {withSides && <SideMark side={call.by} />}{' '}
          <CallText
            tool={call.tool}
            args={args}
            marked={
              call.tool === other?.tool ? Object.keys(args).filter((name) => !jsonEqual(args[name], others[name])) : []
            }
          />
        </>
      )
    );
  };
  return (
    <div className="screen centred">
      <ScreenHead title={m.compare} lead={m.compareLead}>
        {history.length > 1 && (
          <button onClick={() => history.back()}>
            <Icon name="back" />
            {m.back}
          </button>
        )}
      </ScreenHead>
      <div className="side-cards">
        {sides.map((side, index) => (
          <SideCard key={index} letter={LETTERS[index]!} side={side} />
        ))}
      </div>
      <div className="cards">
        <Conversations sides={sides} />
        <Panel title={m.outcome}>
          <Pairs
            rows={[
              row(
                m.verdict,
                ({ view }) => view.end && view.verdict,
                (verdict) => (verdict ? <VerdictMark verdict={verdict} /> : <Mark tone="pending">{m.unfinished}</Mark>),
              ),
              row(t.agent, ({ run }) => authorText(currentSettings(run).agent, lang)),
              row(t.customer, ({ run }) => authorText(currentSettings(run).customer, lang)),
              row(m.end, ({ view, domain }) =>
                view.end ? endText(view.end, view.problem, lang, domain.conventions) : '–',
              ),
              row(m.turns, ({ view }) => view.turns),
              row(reportMessages[lang].tokens, ({ run }) => Object.values(totalUsage(run.events)).join(' / ')),
              row(
                m.hash,
                ({ view }) => view.hash,
                (hash) => <code>{spacedHash(hash)}</code>,
              ),
            ]}
          />
        </Panel>
        <Panel title={panels.scores}>
          <Pairs
            rows={scorerNames(sides.map(({ view }) => view.scores)).map((name) =>
              row(
                name,
                ({ view }) => standingOf(view, name),
                (standing) => <StandingMark standing={standing} />,
              ),
            )}
          />
        </Panel>
        <Panel
          title={m.calls}
          aside={mostCalls === 0 ? m.noCalls : mostCalls > ROWS_LISTED && m.firstCalls(ROWS_LISTED)}
          className="wide-panel calls"
        >
          <Pairs
            rows={alignCalls(sides).map(([a, b], index) => [
              index + 1,
              [callCell(a, b), callCell(b, a)],
              sameMadeCall(a, b),
            ])}
          />
        </Panel>
        <Panel
          title={m.endStates}
          aside={
            paths.length === 0
              ? panels.noChange
              : paths.length > ROWS_LISTED && panels.morePaths(paths.length - ROWS_LISTED)
          }
          className="wide-panel"
        >
          <Pairs
            rows={paths.slice(0, ROWS_LISTED).map((name, index) =>
              row(
                <code>{parsePath(name)?.join(' · ') ?? name}</code>,
                ({ values }) => values[index],
                (cell) => <code>{cellText(cell, lang).slice(0, 300)}</code>,
              ),
            )}
          />
        </Panel>
      </div>
    </div>
  );
}
