import type { ReactNode } from 'react';
import type { Side } from '../../../core/domain/sides.ts';
import type { Author, Run } from '../../../core/run/events.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { problemText } from '../../../messages/problems.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { useLang } from '../ui/language.ts';
import { obstacleTo, playerKey, playersFor } from './choices.ts';
import { isReady, modelOf, useModels } from './models.ts';

interface PlayerSelectProps {
  side: Side;
  run: Run;
  value: Author;
  /** In a suite no person plays, and the model is named beside the list. */
  unattended?: boolean;
  /** A lesson offers no model. */
  withoutModel?: boolean;
  onChange(player: Author): void;
}

export function PlayerSelect({ side, run, value, unattended, withoutModel, onChange }: PlayerSelectProps): ReactNode {
  const lang = useLang();
  const m = playMessages[lang];
  const model = useModels((state) => (isReady(side) ? modelOf(side, state) : undefined));
  const players = playersFor(side, run).filter(
    ({ kind }) => !(unattended && kind === 'person') && !(withoutModel && kind === 'model'),
  );
  const label = (player: Author): string => {
    if (player.kind === 'model')
      return side === 'customer' ? m.simulator : unattended ? terms[lang].authors.model : m.model(model);
    return player.kind === 'person' ? m.you : authorText(player, lang);
  };
  return (
    <label className="player">
      <span className="muted">{terms[lang][side]}</span>
      <select
        aria-label={terms[lang][side]}
        value={playerKey(value)}
        onChange={({ target }) => onChange(players.find((player) => playerKey(player) === target.value)!)}
      >
        {players.map((player) => {
          const obstacle = obstacleTo(side, player, run);
          return (
            <option
              key={playerKey(player)}
              value={playerKey(player)}
              disabled={!!obstacle}
              title={obstacle && problemText(obstacle, lang)}
            >
              {obstacle ? m.unavailable(label(player)) : label(player)}
            </option>
          );
        })}
      </select>
    </label>
  );
}

export function BothPlayers({
  run,
  settings,
  withoutModel,
  onChange,
}: {
  run: Run;
  settings: Record<Side, Author>;
  withoutModel?: boolean;
  onChange(side: Side, player: Author): void;
}): ReactNode {
  return (['customer', 'agent'] as const).map((side) => (
    <PlayerSelect
      key={side}
      side={side}
      run={run}
      withoutModel={withoutModel}
      value={settings[side]}
      onChange={(player) => onChange(side, player)}
    />
  ));
}
