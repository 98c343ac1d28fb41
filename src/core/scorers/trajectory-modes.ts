import type { PlayedCall } from '../run/played-call.ts';
import type { ExpectedCall, Mode } from '../scenario/scenario.ts';
import { about, argumentFindings, callMatches, isCallOf, missingCall } from './arguments.ts';
import type { Dialogue } from './context.ts';
import { pairInOrder, pairInStep, pairRequiredFirst, type Pairs } from '../scenario/pairing.ts';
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

function findPairs(mode: Mode, expectations: ExpectedCall[], calls: PlayedCall[]): Pairs {
  if (mode === 'set') {
    // Arguments are ignored here, unless the expectation asks for exact ones.
    const firsts = expectations.map((expected) =>
      calls.findIndex((call) =>
        expected.exact ? callMatches(expected, call) : callMatches({ tool: expected.tool }, call),
      ),
    );
    return firsts.map((index) => (index < 0 ? undefined : index));
  }
  const pair = mode === 'strict' ? pairInStep : mode === 'subset_ordered' ? pairInOrder : pairRequiredFirst;
  const optional = expectations.map((expected) => !!expected.optional);
  return pair(expectations.length, calls.length, (e, c) => callMatches(expectations[e]!, calls[c]!), optional);
}

function strictFindings(expected: ExpectedCall, call: PlayedCall): Finding[] {
  if (isCallOf(expected.tool, call)) return argumentFindings(expected, call, 'broken');
  if (call.tool === expected.tool) return [missingCall(expected, 'broken')];
  return [{ kind: 'wrong_call', status: 'broken', ...about(call), expected: expected.tool }];
}

/** Pairs calls with expectations as the mode has it, and explains each required one that is left without a call. */
export function pairUp(mode: Mode, expectations: ExpectedCall[], { calls, unmet }: Dialogue): Pairing[] {
  const pairs = findPairs(mode, expectations, calls);
  const spare = new Set(calls);
  for (const index of pairs) if (index !== undefined) spare.delete(calls[index]!);
  // While the run is open, a near miss that the mode forbids is broken, and its expectation only pending: two rows.
  const showsNearMisses = allowsExtras(mode) || unmet === 'broken';

  const paired = expectations.map((expected, position): Pairing => {
    const partner = calls[pairs[position] ?? -1];
    if (partner)
      return { expected, call: partner, findings: mode === 'strict' ? strictFindings(expected, partner) : [] };
    if (expected.optional) return { expected, findings: [] };
    const [nearest] = [...spare]
      .filter((call) => showsNearMisses && isCallOf(expected.tool, call))
      .map((call) => ({ call, findings: argumentFindings(expected, call, unmet) }))
      .sort((a, b) => a.findings.length - b.findings.length);
    if (!nearest) return { expected, findings: [missingCall(expected, unmet)] };
    const { call, findings } = nearest;
    spare.delete(call);
    if (findings.length > 0) return { expected, call, findings };
    return { expected, call, findings: [{ kind: 'call_out_of_order', status: unmet, ...about(call) }] };
  });
  return [...paired, ...[...spare].map((call) => extra(call, mode))];
}
