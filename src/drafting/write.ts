import type { Engine } from '../core/engine/engine.ts';
import { toProblem } from '../core/problem.ts';
import { totalUsage, type Usage } from '../core/run/events.ts';
import { WastedReply } from '../core/run/players.ts';
import type { Model, Watcher } from '../players/model/model.ts';
import { REPAIRS, type Base, type Draft } from './draft.ts';
import { faultsOf } from './faults.ts';
import { prove, type Proof } from './proof.ts';
import { withReply } from './reply.ts';
import { requestFor } from './request.ts';

interface Writing extends Watcher {
  base?: Base;
  /** Told of each reply as soon as it has come, and again with its proof. */
  onStep(draft: Draft, proof?: Proof): void;
}

function afterRequest(draft: Draft, usage: Usage | undefined): Draft {
  const by = { kind: 'model' } as const;
  return {
    ...draft,
    unread: undefined,
    replies: draft.replies + 1,
    requests: draft.requests + 1,
    repairs: draft.repairs + Number(draft.replies > 0),
    usage: totalUsage([
      { by, usage: draft.usage },
      { by, usage },
    ]),
  };
}

/** A stage ends when nothing is wrong, or its repairs are used up. Scenarios follow only a domain that loads. */
function advanced(draft: Draft, proof: Proof): Draft {
  const isSound = draft.begun && faultsOf(draft, proof).length === 0;
  if (!draft.stage || (!isSound && draft.replies <= REPAIRS)) return draft;
  if (draft.stage !== 'domain' || !proof.loaded) return { ...draft, stage: undefined };
  return { ...draft, stage: 'scenarios', replies: 0, begun: false, unread: undefined };
}

/** Has a model write and repair a draft until it has ended. A provider's failure or Stop throws, and it can go on later. */
export async function writeDraft(
  engine: Engine,
  model: Model,
  start: Draft,
  writing: Writing,
): Promise<{ draft: Draft; proof: Proof }> {
  const { base, onStep, signal, watch } = writing;
  for (let draft = start; ; onStep(draft)) {
    const proof = await prove(engine, draft, base, signal);
    signal?.throwIfAborted();
    draft = advanced(draft, proof);
    onStep(draft, proof);
    if (!draft.stage) return { draft, proof };

    const reply = await model(await requestFor(engine, draft, proof, base), { signal, watch }).catch(
      (error: unknown) => {
        // A reply that is too long is the model's to mend. A cut prompt is not.
        if (error instanceof WastedReply && error.problem.code === 'reply_cut') return error;
        throw error;
      },
    );
    draft = afterRequest(draft, reply.usage);
    try {
      draft = reply instanceof WastedReply ? { ...draft, unread: reply.problem } : withReply(draft, reply.text);
    } catch (error) {
      draft = { ...draft, unread: toProblem(error) };
    }
  }
}
