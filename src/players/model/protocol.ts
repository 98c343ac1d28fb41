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
export type Answer = Pick<Reply, 'text' | 'calls' | 'opaque' | 'usage' | 'cutOff'>;

/** A change to a request, made when a provider's complaint names the thing at fault. */
export interface Adjustment<Body> {
  named: RegExp;
  applies(body: Body): boolean;
  apply(body: Body): Body;
  /** What the run records: the value sent instead, `null` for nothing. */
  record: JsonObject;
}
