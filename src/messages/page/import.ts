import { count, defineMessages } from '../define.ts';

type Counts = Record<'runs' | 'scenarios' | 'domains' | 'lessons', number>;

function present(counts: Counts, say: Record<keyof Counts, (amount: number) => string>): string[] {
  return (Object.keys(say) as (keyof Counts)[]).flatMap((kind) => (counts[kind] > 0 ? [say[kind](counts[kind])] : []));
}

export const importMessages = defineMessages({
  en: {
    intro: 'Bring your agent’s log to see it replayed and checked. It is read in this browser, and is not uploaded.',
    noLog: 'No log at hand?',
    kinds:
      'Logs of OpenAI, Anthropic, Gemini, Bedrock, the AI SDK, LangChain, Pydantic AI, OpenTelemetry, Inspect and more. Also tau-bench’s and tau2’s results and tasks, exported runs, scenarios (JSON or CSV), domains, SQLite files and lessons. Nothing stored is overwritten.',
    choose: 'Choose files',
    chooseFolder: 'Choose a folder',
    orDrop: 'or drop them anywhere on the page',
    paste: 'Or paste JSON or a link',
    pasteHint: 'A log needs no scenario. One that uses the open scenario’s tools is scored against it.',
    readPasted: 'Import the text',
    pasted: 'Pasted',
    reading: 'Reading…',
    imported: (counts: Counts) => {
      const parts = present(counts, {
        runs: (n) => count(n, 'run'),
        scenarios: (n) => count(n, 'scenario'),
        domains: (n) => count(n, 'domain'),
        lessons: (n) => count(n, 'lesson'),
      });
      return parts.length > 0
        ? `Imported ${parts.join(', ')}.`
        : 'Nothing was imported, and nothing stored was touched.';
    },
    problemsTitle: (problems: number) => `${count(problems, 'problem')} in the import`,
    fetching: 'Fetching…',
    fetchRuns: 'Fetch tau-bench’s GPT-4o runs',
    fetchRunsHint: '200 recorded airline conversations and their data: 9 MB from GitHub. No key is needed.',
  },
  zh: {
    intro: '导入智能体的日志，就能回放并检查它。文件只在本浏览器中读取，不会上传。',
    noLog: '手头没有日志？',
    kinds:
      '支持 OpenAI、Anthropic、Gemini、Bedrock、AI SDK、LangChain、Pydantic AI、OpenTelemetry、Inspect 等日志，以及 tau-bench 和 tau2 的结果与任务、导出的运行记录、场景（JSON 或 CSV）、领域、SQLite 文件和课程。不会覆盖已保存的内容。',
    choose: '选择文件',
    chooseFolder: '选择文件夹',
    orDrop: '或拖到页面任意位置',
    paste: '或粘贴 JSON、链接',
    pasteHint: '日志不需要场景。如果它用的是当前场景的工具，就按该场景评分。',
    readPasted: '导入文本',
    pasted: '粘贴的内容',
    reading: '读取中…',
    imported: (counts) => {
      const parts = present(counts, {
        runs: (n) => `${n} 次运行`,
        scenarios: (n) => `${n} 个场景`,
        domains: (n) => `${n} 个领域`,
        lessons: (n) => `${n} 节课程`,
      });
      return parts.length > 0 ? `已导入 ${parts.join('、')}。` : '没有导入任何内容，已保存的内容未受影响。';
    },
    problemsTitle: (problems) => `导入时发现 ${problems} 个问题`,
    fetching: '获取中…',
    fetchRuns: '获取 tau-bench 的 GPT-4o 记录',
    fetchRunsHint: '200 段航空客服对话及其数据，从 GitHub 下载 9 MB，不需要密钥。',
  },
});
