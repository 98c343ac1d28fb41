import { toProblem } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import type { SharedScenarios } from '../../../formats/link.ts';
import { type LinkAddress, LONG_LINK } from '../../../formats/link-address.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { withLinks } from '../../base/background/with-links.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { useRoute, type Route, go } from '../../base/routes/route.ts';
import { currentLang } from '../../base/ui/language.ts';
import { stop } from './drive.ts';
import { freshRun, load, findRun, firstRun } from './open.ts';
import { usePlay } from './store.ts';

const { getState: get, setState: set } = usePlay;

const isBulky = ({ payload }: LinkAddress): boolean => payload.length > LONG_LINK;

export function scenariosOfLink(link: LinkAddress): Promise<SharedScenarios> {
  return withLinks(isBulky(link), (links) => links.openScenarioLink(link));
}

async function runOfLink(link: LinkAddress): Promise<Run> {
  if (link.kind === 'run') return withLinks(isBulky(link), (links) => links.openRunLink(link));
  const { scenarios, domain } = await scenariosOfLink(link);
  return freshRun(scenarios[0]!, domain);
}

async function followLink(link: LinkAddress): Promise<void> {
  const isCurrent = (): boolean => useRoute.getState().link === link;
  try {
    const run = await runOfLink(link);
    if (isCurrent()) await load(run, { ...(link.kind === 'run' && link), borrowed: true });
  } catch (error) {
    if (!isCurrent()) return;
    stop();
    set({ run: undefined, shown: undefined, problem: toProblem(error) });
  }
}

async function showRoute(route: Route): Promise<void> {
  const id = route.path[1];
  if (route.link) return followLink(route.link);
  if (get().run && (id ?? get().run!.id) === get().run!.id)
    return id ? undefined : go(['play', get().run!.id], { replace: true });
  const { run, ...standing } = (await findRun(id)) ?? { run: await firstRun() };
  if (useRoute.getState() !== route) return;
  if (id && run.id !== id) notify({ text: playMessages[currentLang()].notHere });
  const loading = load(run, standing);
  if (run.id !== id) go(['play', run.id], { replace: true });
  await loading;
}

let followed: Route | undefined;

/** Makes the playground show what the address names, once for each time that it changes. */
export function followRoute(route: Route): void {
  if (route !== followed) void reporting(() => showRoute((followed = route)));
}
