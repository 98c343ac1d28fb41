import { RehearsalError } from '../../core/problem.ts';
import { adjusting } from './adjust.ts';
import { chatCompletions } from './chat-completions.ts';
import { toEndpoint, type Connection } from './connection.ts';
import type { Model } from './model.ts';
import { redacting } from './redact.ts';
import { responses } from './responses.ts';
import { retrying } from './retry.ts';
import { throttled } from './throttle.ts';
import { whole } from './whole.ts';

/** The model at a connection. A fault in the connection fails a request, as one at the provider does. */
export function connectModel(connection: Connection): Model {
  return async (request, watcher) => {
    const endpoint = toEndpoint(connection);
    if (!endpoint.model) throw new RehearsalError({ code: 'unknown_model', field: ['model'] });
    const effort = request.reasoningEffort;
    const speaking =
      endpoint.api === 'responses'
        ? adjusting(responses, endpoint, effort)
        : adjusting(chatCompletions, endpoint, effort);
    const model = redacting(speaking, endpoint.redact);
    return whole(retrying(throttled(model, endpoint.throttle), endpoint), endpoint)(request, watcher);
  };
}
