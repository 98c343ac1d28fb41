import type { JsonObject } from '../../core/json.ts';
import type { Endpoint } from './connection.ts';
import type { ModelRequest, Reply, Watcher } from './model.ts';

/** One way of talking to a provider, such as Chat Completions. `Body` is its request as it is sent. */
export interface Protocol<Body> {
  toBody(endpoint: Endpoint, request: ModelRequest): Body;
  /** Makes one request, through `exchange`. It gives a whole message, or throws a `Failure`. */
  send(endpoint: Endpoint, body: Body, watcher: Watcher): Promise<Answer>;
  /** In the order in which they are tried. */
  adjustments: readonly Adjustment<Body>[];
}

/** The part of a reply that comes from the provider. */
export type Answer = Pick<Reply, 'text' | 'calls' | 'reasoning' | 'opaque' | 'usage' | 'cutOff'>;

/** A change to a request, made when a provider's complaint names the thing at fault. */
export interface Adjustment<Body> {
  named: RegExp;
  applies(body: Body): boolean;
  apply(body: Body): Body;
  /** What the run records: the value sent instead, `null` for nothing. Empty if it cannot change the reply. */
  record: JsonObject;
  /** The fault lay in one conversation, so the change is not remembered for others. */
  once?: boolean;
}

export function without<Body>(
  parameter: keyof Body,
  named: RegExp,
  record: JsonObject = { [parameter]: null },
): Adjustment<Body> {
  return {
    named,
    record,
    applies: (body) => body[parameter] !== undefined,
    apply: (body) => ({ ...body, [parameter]: undefined }),
  };
}

/** A value out of range says nothing about the usual ones, so it is remembered apart. */
export function withoutTemperature<Body extends { temperature?: number }>(): Adjustment<Body>[] {
  const any = without<Body>('temperature', /temperature/i);
  return [{ ...any, applies: (body) => (body.temperature ?? 0) > 1 }, any];
}

/** How a provider says that a model takes no reasoning effort, or not this one. */
export const EFFORT_REFUSED = /reasoning.effort|(support|parameter).{0,12}(thinking|reasoning)\b/i;
