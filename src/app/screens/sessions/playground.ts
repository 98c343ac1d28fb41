import firstScenario from 'virtual:first-scenario';
import { create } from 'zustand';
import { toProblem } from '../../../core/problem.ts';
import type { Run } from '../../../core/run/events.ts';
import { sameScenario, type Scenario } from '../../../core/scenario/scenario.ts';
import type { LinkAddress } from '../../../formats/link-address.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { runOfLink, scenariosOfLink } from '../../base/background/with-links.ts';
import { CARELESS, SCRIPT } from '../../base/players/choices.ts';
import { localModels } from '../../base/players/models.ts';
import type { Route } from '../../base/routes/address.ts';
import { addressOf, go, goToAddress, useRoute } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { stageOf, type Stage } from '../../base/storage/sources.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { exampleOfRun } from '../../features/gallery/examples.ts';
import type { SessionState } from '../../session/state.ts';
import { createPageSession } from './page-session.ts';

/** The session of the Play screen. It lives as long as the tab, so a run goes on behind other screens. */
export const playground = createPageSession(localModels);

/** Whether the playground fills the window, for an audience. It ends when the address leaves the run. */
export const usePresenting = create(() => false);

/** The open run's address, once that would survive a reload. */
function addressOfOpenRun({ open }: SessionState): string | undefined {
  if (open?.link) return `#${open.link.kind}=${open.link.version}.${open.link.payload}`;
  return open && (open.revision || exampleOfRun(open.run.id)) && addressOf('play', open.run.id);
}

function namesOpenRun({ path, link }: Route): boolean {
  const { open } = playground.state;
  return !!open && (link ? link.payload === open.link?.payload : path[1] === open.run.id);
}

/** Makes the address name the open run. Until that is stored, `#/play` holds its place in the history. */
function showAddress(isNewRun = false): void {
  const route = useRoute.getState();
  const namesNone = !(route.link || route.path[1]);
  if (route.path[0] !== 'play' || namesOpenRun(route) || !(isNewRun || namesNone)) return;
  const address = addressOfOpenRun(playground.state);
  if (address || !namesNone) goToAddress(address ?? addressOf('play'), { replace: namesNone });
}

playground.store.subscribe(
  ({ open }, old) => open && open !== old.open && showAddress(open.run.id !== old.open?.run.id),
);

export const firstStage = (): Promise<Stage> => stageOf(storage, firstScenario[currentLang()]);

export const isFirstScenario = (scenario: Scenario): boolean =>
  Object.values(firstScenario).some((first) => first.id === scenario.id && sameScenario(first, scenario));

/** Opens a new run in the playground, and goes there. */
export async function startInPlayground(stage: Stage): Promise<void> {
  const starting = playground.start(stage, currentLang());
  if (useRoute.getState().path[0] !== 'play') go(['play']);
  await starting;
}

/** Opens the first screen, as a newcomer has it. */
export async function goHome(): Promise<void> {
  const starting = startInPlayground(await firstStage());
  playground.changeSettings({ customer: SCRIPT, agent: CARELESS });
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
  const showOrRefuse = (loading: Promise<Run>, show: (run: Run) => Promise<void>): Promise<void> =>
    loading.then(
      (run) => (isCurrent() ? show(run) : undefined),
      (error: unknown) => (isCurrent() ? playground.refuse(toProblem(error)) : undefined),
    );
  if (link) return showOrRefuse(runToShow(link), (run) => playground.openLink(run, link));
  if (path[1] && !(await playground.openStored(path[1], isCurrent)) && isCurrent()) {
    const recorded = exampleOfRun(path[1]);
    if (recorded) {
      const { recordedRun } = await import('../../features/gallery/recorded-run.ts');
      return showOrRefuse(recordedRun(recorded.example, recorded.lang), (run) => playground.openRecorded(run));
    }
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
  const follow = (route: Route): void => {
    if (!namesOpenRun(route)) usePresenting.setState(false);
    if (route.path[0] === 'play') void reporting(() => showRoute(route));
  };
  useRoute.subscribe(follow);
  follow(useRoute.getState());
}
