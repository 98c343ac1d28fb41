import { isObject, tryParseJson, type Json, type JsonObject } from '../../core/json.ts';
import { RehearsalError, type PROVIDER_CODES } from '../../core/problem.ts';
import type { Endpoint } from './connection.ts';

type ProviderCode = (typeof PROVIDER_CODES)[number];

interface Advice {
  /** How many more tries are worth making, if the retry policy allows them. */
  retries?: number;
  /** From `Retry-After`. */
  waitMs?: number;
  /** Set when the request itself was refused: all that was said about it, to look for a parameter's name in. */
  complaint?: string;
}

const DETAIL_LENGTH = 600;
const RETRIES: Partial<Record<ProviderCode, number>> = {
  rate_limited: Infinity,
  cache_full: Infinity,
  server_error: Infinity,
  stream_cut: Infinity,
  // Each stall has already cost the whole idle time.
  stream_stalled: 1,
};

/** One request that failed. Nothing in it holds the key, and it has no `cause` that could. */
export class Failure extends RehearsalError {
  readonly advice: Advice;

  constructor(endpoint: Endpoint, code: ProviderCode, words = '', advice: Advice = {}) {
    const detail = endpoint.redact.error(words).trim().slice(0, DETAIL_LENGTH);
    super({ code, name: endpoint.model, ...(detail && { detail }) });
    this.advice = { retries: RETRIES[code], ...advice };
  }
}

const WRONG_KEY =
  /invalid.{0,12}(api.?key|token\b)|incorrect api key|api.?key.{0,12}(not valid|invalid|expired)|valid api key|authentication/i;
const NO_CREDIT = /credit balance|insufficient.(balance|credits|funds)|arrearage/i;
const CONTEXT_FULL =
  /context.(length|window|size)|(prompt|input) is too long|input token count|range of input length|reduce the length/i;
const NO_TOOLS =
  /(not|n't) support.{0,20}(tool|function)|(tool|function).{0,40}(not supported|unsupported|requires? --)|no endpoints.{0,30}tool/i;
const UNKNOWN_MODEL =
  /model.{0,100}(not.found|not.exist|decommissioned)|(unknown|invalid|no such|not a valid).model|^model: |supported (api )?model names|DeploymentNotFound/i;
const TOO_LARGE = /request (entity )?too large/i;
// llama-server's slots share one cache. A prompt that could never fit "exceeds the available context size".
const CACHE_FULL = /context size has been exceeded/i;
const UNPARSED = /failed to parse input|error parsing tool call/i;
const NEEDS_RESPONSES = /v1\/responses|responses (api|endpoint)/i;
const RATE_LIMITED = /rate.?limit|too many requests|resource.exhausted/i;
export const MALFORMED_CALL = /tool_use_failed|malformed_function_call/i;

/** Reads an error body of any shape. Under status 200 or inside a stream, the real status is in the body, if anywhere. */
export function readFailure(endpoint: Endpoint, body: Json, status = 200, headers?: Headers): Failure {
  const error = errorObject(body);
  const words = wordsOf(error) || `HTTP ${status}`;
  const said = [words, error.code, error.type, error.status, error.param].filter(isText).join(' ');
  const realStatus = status >= 300 ? status : impliedStatus(error, said);
  if (MALFORMED_CALL.test(said)) return new Failure(endpoint, 'provider_refused', words, { retries: 1 });

  const code = classify(endpoint, realStatus, said);
  const adjustable =
    [400, 422].includes(realStatus) && ['provider_refused', 'no_tool_support', 'wrong_api'].includes(code);
  return new Failure(endpoint, code, words, {
    waitMs: headers && retryAfterMs(headers),
    complaint: adjustable ? endpoint.redact.error(said) : undefined,
  });
}

function classify(endpoint: Endpoint, status: number, said: string): ProviderCode {
  if (/insufficient_quota/.test(said)) return endpoint.preset.quotaPasses ? 'rate_limited' : 'no_credit';
  if (status === 402 || NO_CREDIT.test(said)) return 'no_credit';
  if (status === 413 || TOO_LARGE.test(said)) return 'request_too_large';
  if (status === 429) return 'rate_limited';
  if (status === 401 || (status < 500 && WRONG_KEY.test(said))) return endpoint.apiKey ? 'wrong_key' : 'no_key';
  if (endpoint.api === 'chat' && status < 500 && NEEDS_RESPONSES.test(said)) return 'wrong_api';
  if (CACHE_FULL.test(said)) return 'cache_full';
  // Local servers report these three with status 500, and no retry would help.
  if (UNPARSED.test(said)) return 'unparsed_reply';
  if (CONTEXT_FULL.test(said) && !/deadline/i.test(said)) return 'context_full';
  if (NO_TOOLS.test(said)) return 'no_tool_support';
  if (status === 408 || status >= 500) return 'server_error';
  if (UNKNOWN_MODEL.test(said)) return 'unknown_model';
  const noSuchCall = [404, 405].includes(status) && endpoint.api === 'responses' && !endpoint.preset.api;
  return noSuchCall ? 'wrong_api' : 'provider_refused';
}

function impliedStatus(error: JsonObject, said: string): number {
  const stated = [error.code, error.status].map(Number).find((status) => status >= 400 && status < 600);
  if (stated) return stated;
  if (RATE_LIMITED.test(said)) return 429;
  return [/invalid_(request|prompt)/, WRONG_KEY, UNKNOWN_MODEL].some((pattern) => pattern.test(said)) ? 400 : 500;
}

function errorObject(body: Json | undefined): JsonObject {
  const top = Array.isArray(body) ? body[0] : body;
  if (!isObject(top)) return { message: top ?? '' };
  if (isObject(top.error)) return top.error;
  return { ...top, message: top.message ?? top.error ?? top.detail ?? null };
}

function wordsOf(error: JsonObject): string {
  const message = typeof error.message === 'string' ? error.message : JSON.stringify(error.message ?? error);
  // OpenRouter's own message is only "Provider returned error".
  const upstream = isObject(error.metadata) ? error.metadata.raw : undefined;
  return isText(upstream) ? `${message}: ${wordsOf(errorObject(tryParseJson(upstream) ?? upstream))}` : message;
}

function retryAfterMs(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const readings = [Number(headers.get('retry-after-ms')), Number(after) * 1000];
  if (Number.isNaN(Number(after))) readings.push(Date.parse(after) - Date.now());
  return readings.find((ms) => ms > 0);
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
