import { count, defineMessages } from './define.ts';

/** Where a file and its replay differ. The page and the command line both say so. */
export const replayNotes = defineMessages({
  en: {
    mismatches: (calls: number) => `${count(calls, 'recorded result')} differed from the replay.`,
    late: (messages: number) => `${count(messages, 'message')} after the end did not run.`,
    notVerified: (claimed: string) => `The file claims the hash ${claimed}, which these calls do not give.`,
  },
  zh: {
    mismatches: (calls) => `有 ${calls} 个记录的结果与回放不同。`,
    late: (messages) => `结束后的 ${messages} 条消息没有执行。`,
    notVerified: (claimed) => `文件声称的哈希是 ${claimed}，但这些调用得不到它。`,
  },
});
