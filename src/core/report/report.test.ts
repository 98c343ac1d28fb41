import { describe, expect, test } from 'vitest';
import { runOf } from '../../testing/runs.ts';
import { erroredResult } from '../scorers/result.ts';
import { mapScores } from '../scorers/score.ts';
import { buildReport, compareConfigs, overlapCell } from './report.ts';
import { reportRow } from './row.ts';
import { clusteredMean, pairedDifference, reliability } from './statistics.ts';

const near = (value) => expect.closeTo(value, 4);
const singles = (passes, runs) => Array.from({ length: runs }, (_, index) => [Number(index < passes)]);

describe('intervals', () => {
  // The bounds were found by bisection in Python, as the roots of (c/n − p)² = z² p (1 − p) / n.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("with one trial a scenario, %i of %i has Wilson's interval", (passes, runs, low, high) => {
    expect(clusteredMean(singles(passes, runs))).toEqual({ mean: passes / runs, low: near(low), high: near(high) });
  });

  test('trials that only repeat their scenario do not narrow it', () => {
    for (const passes of [0, 15]) {
      const { low, high } = clusteredMean(singles(passes, 148));
      expect(clusteredMean(singles(passes, 148).map(([value]) => Array(10).fill(value)))).toMatchObject({
        low: near(low),
        high: near(high),
      });
    }
  });

  test('trials that differ count for more than their scenarios, by the design effect', () => {
    // By hand: the mean is 1/2 and its variance (1 + 0 + 0 + 1) / 8², so the effective size is 8. Then Wilson's, 4 of 8.
    expect(
      clusteredMean([
        [1, 1],
        [1, 0],
        [0, 1],
        [0, 0],
      ]),
    ).toEqual({ mean: 0.5, low: near(0.2152), high: near(0.7848) });
  });

  test("a paired difference has Agresti and Min's", () => {
    // By hand, half added to each cell: b = 6.5, c = 2.5, n = 22; 4/22 ± 1.96 √(9 − 16/22) / 22.
    const differences = [...Array(6).fill(1), ...Array(2).fill(-1), ...Array(12).fill(0)];
    expect(pairedDifference(differences)).toEqual({ mean: 0.2, low: near(-0.0744), high: near(0.4381) });
  });
});

test('pass^k and pass@k are the shares of all draws of k trials', () => {
  const trials = [1, 1, 1, 0, 0, 1];
  const draws = Array.from({ length: 64 }, (_, mask) => trials.filter((_, index) => mask & (1 << index)));
  const shares = (holds) =>
    trials.map((_, index) => {
      const ofSize = draws.filter((draw) => draw.length === index + 1);
      return near(ofSize.filter(holds).length / ofSize.length);
    });
  expect(reliability([{ trials: 6, passes: 4 }])).toMatchObject({
    passHatK: shares((draw) => !draw.includes(0)),
    passAtK: shares((draw) => draw.includes(1)),
  });
});

describe('a report', () => {
  const VERDICTS = { C: 'pass', I: 'fail', skipped: 'unscored' };
  const errored = erroredResult({ code: 'server_error' });
  const row = (id, value) => {
    const scores = {
      ...mapScores(errored.scores, () => ({ value, findings: [] })),
      turn_efficiency: { value: 'P', findings: [] },
    };
    const causes = value === 'I' ? [{ kind: 'call_missing', tool: 'get_order' }] : [];
    const result =
      value === 'error' ? errored : { ...errored, end: 'STOP', turns: 2, verdict: VERDICTS[value], scores, causes };
    return reportRow(runOf([], { id, tags: ['tag'] }), result);
  };
  const rows = [row('a', 'C'), row('a', 'I'), row('a', 'error'), row('b', 'C'), row('c', 'error'), row('d', 'skipped')];

  test('never counts an errored run as a failure, and never loses it', () => {
    const verdicts = { pass: 2, fail: 1, error: 2, unscored: 1 };
    expect(buildReport(rows)).toMatchObject({
      runs: 6,
      verdicts,
      passRate: { mean: 2 / 3 },
      meanTurns: 2,
      passHatK: [0.75, 0],
      passAtK: [0.75, 1],
      scenariosLeftOut: [2, 3],
      scorers: {
        reward: { C: 2, I: 1, skipped: 1, error: 2, estimate: { mean: 2 / 3 } },
        turn_efficiency: { estimate: { mean: 0.5 } },
      },
      byTag: [{ name: 'tag', verdicts }],
      causes: [{ kind: 'call_missing', tool: 'get_order', runs: 1 }],
    });
    expect(rows.map((each) => overlapCell(each, 'reward', 'turn_efficiency'))).toEqual([
      'first',
      'neither',
      'uncounted',
      'first',
      'uncounted',
      'uncounted',
    ]);
  });

  test('compares two configurations on the scenarios that both have a verdict on', () => {
    expect(compareConfigs(rows, [row('a', 'C'), row('b', 'I'), row('c', 'C')])).toMatchObject({
      shared: 2,
      fixed: ['shop/en/a'],
      broke: ['shop/en/b'],
      difference: { mean: -0.25 },
    });
  });
});
