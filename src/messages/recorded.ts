import { own } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import { count, defineMessages } from './define.ts';

/** A reward's parts, beside those that a result file recorded. */
export const recordedMessages = defineMessages({
  en: {
    title: 'Parts of the reward',
    part: 'Part',
    ours: 'Replay',
    recorded: 'Recorded',
    heldOurs: 'Holds in the replay',
    heldRecorded: 'Holds as recorded',
    disagreements: 'Disagreements',
    names: {
      end_state: 'End state',
      assertions: 'Assertions',
      actions_taken: 'The reference’s steps',
      includes: 'What must be said',
      criteria: 'Criteria',
    } as Record<string, string>,
    holds: 'holds',
    fails: 'fails',
    unknown: 'unknown',
    advice: 'advice',
    disagrees: 'disagrees',
    notCompared: 'not compared',
    doubted: (part: string) => `${part}: the recorded check can fail a perfect run, so it is not compared.`,
    judgement: 'The criteria’s answers are the file’s recorded judgement: a model’s opinion, not replayed.',
    judgements: (runs: number) =>
      `In ${count(runs, 'run')} the criteria’s answers are the file’s recorded judgement: a model’s opinion, not replayed.`,
    beside: (name: string, ours: string, recorded: string, remarks: string[]) =>
      `${name} ${ours} (${[`recorded ${recorded}`, ...remarks].join('; ')})`,
    partsLine: (parts: string[]) => `Parts: ${parts.join(', ')}`,
    partDisagrees: (name: string) => `The file recorded another value for \`${name}\` than ours.`,
    partsDisagree: 'a recorded part differs',
  },
  zh: {
    title: 'reward 的各部分',
    part: '部分',
    ours: '回放',
    recorded: '原记录',
    heldOurs: '回放中成立',
    heldRecorded: '原记录中成立',
    disagreements: '不一致',
    names: {
      end_state: '终态',
      assertions: '断言',
      actions_taken: '参考动作',
      includes: '必须说出的内容',
      criteria: '评判标准',
    },
    holds: '成立',
    fails: '不成立',
    unknown: '未知',
    advice: '仅供参考',
    disagrees: '不一致',
    notCompared: '不作比较',
    doubted: (part) => `${part}：原记录的这项检查会把完全正确的运行判错，因此不作比较。`,
    judgement: '评判标准的结论取自文件记录的评判，是模型的看法，未经回放。',
    judgements: (runs) => `有 ${runs} 次运行的评判标准，结论取自文件记录的评判，是模型的看法，未经回放。`,
    beside: (name, ours, recorded, remarks) => `${name} ${ours}（${[`原记录 ${recorded}`, ...remarks].join('；')}）`,
    partsLine: (parts) => `各部分：${parts.join('，')}`,
    partDisagrees: (name) => `文件记录的 \`${name}\` 与回放结果不一致。`,
    partsDisagree: '有部分与原记录不一致',
  },
});

export const partName = (name: string, lang: Lang): string => own(recordedMessages[lang].names, name) ?? name;
