import { useEffect, useState } from 'react';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { Role } from '../../../players/cast.ts';
import { parseHttpUrl, presetOf } from '../../../players/model/presets.ts';
import { listModels } from '../../../players/model/probe.ts';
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

/** Asks a role's provider for its models whenever its address or key changes. It gives nothing while it cannot ask. */
export function useListing(role: Role): Listing | undefined {
  const asked = useModels(() => {
    const connection = connectionFor(role, '');
    const { baseUrl, preset, apiKey } = connection;
    const { needsKey, deployments } = presetOf(connection);
    const canAsk = parseHttpUrl(baseUrl) && !deployments && (apiKey?.trim() || !needsKey);
    return canAsk ? JSON.stringify([baseUrl, preset, apiKey]) : undefined;
  });
  const [answer, setAnswer] = useState<Listing & { to: string }>();
  useEffect(() => {
    if (!asked) return;
    const outdated = new AbortController();
    const { signal } = outdated;
    const timer = setTimeout(async () => {
      const listing: Listing = await listModels(connectionFor(role, ''), signal).then(
        (names) => ({ names }),
        (error: unknown) => ({ problem: toProblem(error) }),
      );
      if (signal.aborted) return;
      if (listing.names) adopt(role, listing.names);
      setAnswer({ ...listing, to: asked });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [role, asked]);
  return asked === undefined ? undefined : answer?.to === asked ? answer : {};
}
