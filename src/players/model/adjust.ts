import type { JsonObject } from '../../core/json.ts';
import type { Endpoint } from './connection.ts';
import { Failure } from './failure.ts';
import type { Model } from './model.ts';
import type { Adjustment, Protocol } from './protocol.ts';

/** The adjustments that have worked, by endpoint, model and reasoning effort. */
const learned = new Map<string, Set<Adjustment<unknown>>>();

/** A model that speaks a protocol. When the provider refuses a part of a request, it changes that and asks again. */
export function adjusting<Body>(protocol: Protocol<Body>, endpoint: Endpoint, effort = ''): Model {
  const memoryKey = `${endpoint.baseUrl} ${endpoint.model} ${effort}`;
  const remembered = [...(learned.get(memoryKey) ?? [])];
  // Kept across retries, so that each does not meet the same refusal again.
  const wanted = new Set(remembered.flatMap((known) => protocol.adjustments.filter((own) => own === known)));

  return async function ask(request, watcher) {
    const { body, adjusted } = adjust(protocol.toBody(endpoint, request), wanted);
    const started = performance.now();
    try {
      const { text, calls, ...extras } = await protocol.send(endpoint, body, watcher);
      const lasting = [...wanted].filter(({ once }) => !once);
      learned.set(memoryKey, new Set([...(learned.get(memoryKey) ?? []), ...lasting]));
      return {
        by: { kind: 'model', name: endpoint.model },
        text,
        calls,
        ...Object.fromEntries(Object.entries(extras).filter(([, value]) => value)),
        ms: Math.round(performance.now() - started),
        ...(Object.keys(adjusted).length > 0 && { adjusted }),
      };
    } catch (error) {
      const complaint = error instanceof Failure && error.advice.complaint;
      const next =
        complaint &&
        protocol.adjustments.find(
          (option) => !wanted.has(option) && option.named.test(complaint) && option.applies(body),
        );
      if (!next) throw error;
      wanted.add(next);
      return ask(request, watcher);
    }
  };
}

function adjust<Body>(original: Body, wanted: Iterable<Adjustment<Body>>): { body: Body; adjusted: JsonObject } {
  let body = original;
  const adjusted: JsonObject = {};
  for (const adjustment of wanted) {
    if (!adjustment.applies(body)) continue;
    body = adjustment.apply(body);
    Object.assign(adjusted, adjustment.record);
  }
  return { body, adjusted };
}
