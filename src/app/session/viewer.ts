import { toProblem } from '../../core/problem.ts';
import type { Keeper } from './keeper.ts';
import type { SessionParts } from './state.ts';

/** Gives a function that brings `shown` up to date. Calls that pile up, as from a dragged slider, find nothing left to do. */
export function createViewer({ store, engine }: SessionParts, keeper: Keeper): () => Promise<void> {
  const show = async (): Promise<void> => {
    const { open, step, shown } = store.getState();
    if (!open) return;
    const { run } = open;
    const isKnown = shown?.run === run;
    if (isKnown && shown.view.step === Math.min(step ?? Infinity, run.events.length)) return;
    const isCurrent = (): boolean => store.getState().open?.run === run;
    try {
      const viewed = await engine.view(run, step);
      const isLast = viewed.view.step === run.events.length;
      const final = isLast ? viewed.view : isKnown ? shown.final : (await engine.view(viewed.run)).view;
      if (!isCurrent()) return;
      // The engine gives another run back when it has marked a call that timed out.
      const current = { ...store.getState().open!, run: viewed.run };
      store.setState({ shown: { ...viewed, final }, problem: undefined, ...(viewed.run !== run && { open: current }) });
      if (viewed.run !== run && current.listed) await keeper.save();
      if (!isKnown) void keeper.saveOutcome();
    } catch (error) {
      if (isCurrent()) store.setState({ shown: undefined, problem: toProblem(error) });
    }
  };
  let showing = Promise.resolve();
  return () => (showing = showing.then(show));
}
