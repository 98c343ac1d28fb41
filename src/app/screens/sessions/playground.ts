import { create } from 'zustand';
import { toProblem } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import { DEFAULT_DOMAIN } from '../../../core/scenario/scenario.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import type { LinkAddress } from '../../../formats/link-address.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { runOfLink, scenariosOfLink } from '../../base/background/with-links.ts';
import { localModels } from '../../base/players/models.ts';
import type { Route } from '../../base/routes/address.ts';
import { addressOf, go, goToAddress, useRoute } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { stageOf, type Stage } from '../../base/storage/sources.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import type { SessionState } from '../../session/state.ts';
import { createPageSession } from './page-session.ts';

const FIRST_SCENARIO = 'L2-029';

/** The session of the Play screen. It lives as long as the tab, so a run goes on behind other screens. */
export const playground = createPageSession(localModels);

/** Whether the playground fills the window, for an audience. */
export const usePresenting = create(() => false);

/** The open run's address, once that would survive a reload. */
function addressOfOpenRun({ open }: SessionState): string | undefined {
  if (open?.link) return `#${open.link.kind}=${open.link.version}.${open.link.payload}`;
  return open?.revision && addressOf('play', open.run.id);
}

function namesOpenRun({ path, link }: Route): boolean {
  const { open } = playground.state;
  return !!open && (link ? link.payload === open.link?.payload : path[1] === open.run.id);
}

/** Makes the address name the open run. `#/play` names none, and is replaced. */
function showAddress(replace = false): void {
  const route = useRoute.getState();
  const address = addressOfOpenRun(playground.state);
  if (!address || route.path[0] !== 'play' || namesOpenRun(route)) return;
  goToAddress(address, { replace: replace || !(route.link || route.path[1]) });
}

playground.store.subscribe((state, old) => addressOfOpenRun(state) !== addressOfOpenRun(old) && showAddress());

export async function firstStage(): Promise<Stage> {
  const scenarios = await builtInScenarios(DEFAULT_DOMAIN, currentLang());
  return stageOf(
    storage,
    scenarios.find(({ id }) => id === FIRST_SCENARIO)!,
  );
}

/** Opens a new run in the playground, and goes there. */
export async function startInPlayground(stage: Stage): Promise<void> {
  const starting = playground.start(stage, currentLang());
  if (useRoute.getState().path[0] !== 'play') go(['play']);
  await starting;
}

async function runToShow(link: LinkAddress): Promise<Run> {
  if (link.kind === 'run') return runOfLink(link);
  const { scenarios, domain } = await scenariosOfLink(link);
  return playground.freshRun({ scenario: scenarios[0]!, domain }, currentLang());
}

async function showRoute(route: Route): Promise<void> {
  const { link, path } = route;
  const isCurrent = (): boolean => useRoute.getState() === route;
  if (namesOpenRun(route)) return link?.step === undefined ? undefined : playground.rewind(link.step);
  if (link) {
    return runToShow(link).then(
      (run) => (isCurrent() ? playground.openLink(run, link) : undefined),
      (error: unknown) => (isCurrent() ? playground.refuse(toProblem(error)) : undefined),
    );
  }
  if (path[1] && !(await playground.openStored(path[1])) && isCurrent()) {
    notify({ text: playMessages[currentLang()].notHere });
    return go(['play'], { replace: true });
  }
  if (path[1]) return;
  if (playground.state.open) return showAddress();
  const stage = await firstStage();
  if (isCurrent() && !playground.state.open) await playground.start(stage, currentLang());
}

/** Makes the playground show what the address names, now and whenever it changes. */
export function followAddress(): void {
  const follow = (route: Route): void => void (route.path[0] === 'play' && reporting(() => showRoute(route)));
  useRoute.subscribe(follow);
  follow(useRoute.getState());
}
