import { useEffect, useState } from 'react';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { Role } from '../../../core/run/players.ts';
import { listModels } from '../../../players/model/catalog.ts';
import { parseHttpUrl, presetOf } from '../../../players/model/presets.ts';
import { listedDefault } from '../../base/players/listed.ts';
import { changeRole, connectionFor, endpointOf, keyPlace, useModels } from '../../base/players/models.ts';

/** An address or a key counts as entered once it has stood for this long. */
const SETTLE_MS = 500;

/** With neither field, the answer is on its way. */
export interface Listing {
  names?: string[];
  problem?: Problem;
}

/** Notes what a role's provider lists, and replaces a default that it lacks. A model that the user chose stays. */
function adopt(role: Role, names: string[]): void {
  if (names.length === 0) return;
  useModels.setState(({ listed }) => ({ listed: { ...listed, [keyPlace(endpointOf(role))]: names } }));
  const { endpoint, model, chosen } = useModels.getState().roles[role];
  if (!endpoint) return;
  const { models } = presetOf(endpoint);
  if (chosen ?? (model !== '' && model !== models[0])) return;
  const replacement = listedDefault([model, ...models], names);
  if (replacement !== model) changeRole(role, { model: replacement, chosen: false });
}

/** The address and key that a listing would be for. Absent while the provider cannot be asked. */
function questionOf(role: Role): string | undefined {
  const connection = connectionFor(role, '');
  const { baseUrl, preset, apiKey } = connection;
  const { needsKey, deployments } = presetOf(connection);
  const canAsk = parseHttpUrl(baseUrl) && !deployments && (apiKey?.trim() || !needsKey);
  return canAsk ? JSON.stringify([baseUrl, preset, apiKey]) : undefined;
}

/** Asks a role's provider for its models whenever its address or key changes. The answer counts even if the dialog has closed. */
export function useListing(role: Role): Listing | undefined {
  const asked = useModels(() => questionOf(role));
  const [answer, setAnswer] = useState<Listing & { to: string }>();
  useEffect(() => {
    if (!asked) return;
    setTimeout(async () => {
      if (questionOf(role) !== asked) return;
      const listing: Listing = await listModels(connectionFor(role, '')).then(
        (names) => ({ names }),
        (error: unknown) => ({ problem: toProblem(error) }),
      );
      if (questionOf(role) !== asked) return;
      if (listing.names) adopt(role, listing.names);
      setAnswer({ ...listing, to: asked });
    }, SETTLE_MS);
  }, [role, asked]);
  return asked === undefined ? undefined : answer?.to === asked ? answer : {};
}
