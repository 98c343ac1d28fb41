import { defineMessages } from '../define.ts';

export const tauDataMessages = defineMessages({
  en: {
    title: (domain: string) => `The data of ${domain} is needed`,
    intro: (domain: string, benchmark: string) =>
      `To replay runs of ${domain}, the page needs ${benchmark}’s data (by Sierra, MIT licence). It is kept in this browser, so you are asked only once.`,
    source: (host: string, repository: string) =>
      `The files come from ${repository} on ${host}, at these commits. Each is checked by SHA-256.`,
    files: 'Files',
    kept: 'Kept',
    fetch: 'Fetch it from GitHub',
    fetching: 'Fetching',
    progress: (here: string, total: string) => `${here} of ${total}`,
    cancel: 'Cancel',
    tryAgain: 'Try again',
    orDrop: 'or drop them, or a checkout’s folder, on the page',
    otherDomainsData: (given: string, wanted: string) =>
      `Those files are ${given}’s, and have been kept for it. The ones needed now are ${wanted}’s.`,
    keptFromFolder: (domains: string) => `Kept the data of ${domains}. The folder’s other files were not imported.`,
    remove: 'Remove its data',
    removed: (domain: string) => `Removed the data of ${domain}. Its runs and scenarios are still here.`,
    loadTasks: 'Load its tasks',
    tasksTitle: (domain: string) => `Load the tasks of ${domain}`,
    tasksIntro:
      'The benchmark’s tasks, its “base” split, become a scenario set of your own. They are by Sierra, under the MIT licence.',
    realTitle: 'GPT-4.1 on tau2-bench',
    realIntro:
      '40 recorded conversations in which GPT-4.1 talks a customer through a phone fault. They are replayed and scored in this browser, with no key. The runs and the data are by Sierra, under the MIT licence.',
    realName: 'GPT-4.1 on tau2-bench telecom',
  },
  zh: {
    title: (domain) => `需要 ${domain} 的数据`,
    intro: (domain, benchmark) =>
      `回放 ${domain} 的运行需要 ${benchmark} 的数据（Sierra 出品，MIT 许可）。数据保存在本浏览器中，只需提供一次。`,
    source: (host, repository) => `文件来自 ${host} 上 ${repository} 的以下提交，每个都经 SHA-256 校验。`,
    files: '文件',
    kept: '已保存',
    fetch: '从 GitHub 获取',
    fetching: '获取中',
    progress: (here, total) => `已获取 ${here}，共 ${total}`,
    cancel: '取消',
    tryAgain: '重试',
    orDrop: '或把文件、仓库文件夹拖到页面上',
    otherDomainsData: (given, wanted) => `这些是 ${given} 的文件，已为它保存。现在需要的是 ${wanted} 的文件。`,
    keptFromFolder: (domains) => `已保存 ${domains} 的数据。文件夹里的其他文件没有导入。`,
    remove: '移除数据',
    removed: (domain) => `已移除 ${domain} 的数据。它的运行记录和场景仍然保留。`,
    loadTasks: '载入任务',
    tasksTitle: (domain) => `载入 ${domain} 的任务`,
    tasksIntro: '基准测试的任务（base 划分）会成为你自己的一个场景集。任务由 Sierra 出品，MIT 许可。',
    realTitle: 'GPT-4.1 在 tau2-bench 上的表现',
    realIntro:
      '40 段对话记录：GPT-4.1 指导顾客排除手机故障。它们在本浏览器中回放和评分，不需要密钥。记录和数据由 Sierra 出品，MIT 许可。',
    realName: 'GPT-4.1 · tau2-bench 电信',
  },
});
