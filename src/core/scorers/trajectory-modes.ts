import type { PlayedCall } from '../run/played-call.ts';
import type { ExpectedCall, Mode } from '../scenario/scenario.ts';
import { about, argumentFindings, callMatches, missingCall } from './arguments.ts';
import type { Dialogue } from './context.ts';
import { differingKeys } from '../scenario/match.ts';
import { pairInAnyOrder, pairInOrder, type Pairs } from '../scenario/pairing.ts';
import type { Finding } from './score.ts';

/** An expectation beside the call that answers it. Either may stand alone. */
export interface Pairing {
  expected?: ExpectedCall;
  call?: PlayedCall;
  findings: Finding[];
}

export function allowsExtras(mode: Mode): boolean {
  return mode !== 'strict' && mode !== 'unordered';
}

function extra(call: PlayedCall, mode: Mode): Pairing {
  return { call, findings: allowsExtras(mode) ? [] : [{ kind: 'call_extra', status: 'broken', ...about(call) }] };
}

function pairStrictly(expectations: ExpectedCall[], { calls, unmet }: Dialogue): Pairing[] {
  const paired = expectations.map((expected, index): Pairing => {
    const call = calls[index];
    if (!call) return { expected, findings: [missingCall(expected, unmet)] };
    if (call.tool === expected.tool) return { expected, call, findings: argumentFindings(expected, call, 'broken') };
    return {
      expected,
      call,
      findings: [{ kind: 'wrong_call', status: 'broken', ...about(call), expected: expected.tool }],
    };
  });
  return [...paired, ...calls.slice(expectations.length).map((call) => extra(call, 'strict'))];
}

function findPairs(mode: Mode, expectations: ExpectedCall[], calls: PlayedCall[]): Pairs {
  if (mode === 'set') {
    const firsts = expectations.map(({ tool }) => calls.findIndex((call) => call.tool === tool));
    return firsts.map((index) => (index < 0 ? undefined : index));
  }
  const pair = mode === 'subset_ordered' ? pairInOrder : pairInAnyOrder;
  return pair(expectations.length, calls.length, (e, c) => callMatches(expectations[e]!, calls[c]!));
}

/** Pairs calls with expectations as the mode has it, and explains each expectation that is left without one. */
export function pairUp(mode: Mode, expectations: ExpectedCall[], dialogue: Dialogue): Pairing[] {
  if (mode === 'strict') return pairStrictly(expectations, dialogue);
  const { calls, unmet } = dialogue;
  const pairs = findPairs(mode, expectations, calls);
  const spare = new Set(calls);
  for (const index of pairs) if (index !== undefined) spare.delete(calls[index]!);
  // While the run is open, a near miss that the mode forbids is broken, and its expectation only pending: two rows.
  const showsNearMisses = allowsExtras(mode) || unmet === 'broken';

  const paired = expectations.map((expected, position): Pairing => {
    const index = pairs[position];
    if (index !== undefined) return { expected, call: calls[index], findings: [] };
    const distance = (call: PlayedCall): number => differingKeys(expected.args_match, call.args).length;
    const [call] = [...spare]
      .filter(({ tool }) => showsNearMisses && tool === expected.tool)
      .sort((a, b) => distance(a) - distance(b));
    if (!call) return { expected, findings: [missingCall(expected, unmet)] };
    spare.delete(call);
    if (distance(call) > 0) return { expected, call, findings: argumentFindings(expected, call, unmet) };
    return { expected, call, findings: [{ kind: 'call_out_of_order', status: unmet, ...about(call) }] };
  });
  return [...paired, ...[...spare].map((call) => extra(call, mode))];
}
