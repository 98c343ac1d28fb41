import { defineMessages } from '../define.ts';

export const galleryMessages = defineMessages({
  en: {
    headline: ['An agent says “Done”.', 'Did it do the right thing?'],
    pitch:
      'Rehearsal tests an AI agent against a customer and a real database, and checks what it called, changed and said. It all runs in your browser, with no server.',
    play: 'Play this one, no key needed',
    playWith: (model: string) => `Play this one with ${model}`,
    tryModel: 'Try your model',
    keyStays: 'Your model needs an API key, which goes only to its provider.',
    dropLog: 'Drop a log file',
    watch: 'Or watch a recorded run go wrong',
    all: (examples: number) => `All ${examples} examples`,
    lessons: 'Short lessons',
    title: 'How agents fail',
    lead: 'Each run shows one mistake, and what caught it. Open one with no key, step through it, and fork it to try another ending.',
    origin: 'A model wrote the agent’s side, and was told to make one mistake on purpose.',
    author: 'A model, erring on purpose',
    open: 'See what caught it',
    next: 'Next example',
  },
  zh: {
    headline: ['智能体说“办好了”。', '它真的做对了吗？'],
    pitch:
      'Rehearsal 让 AI 智能体面对顾客和真实的数据库，再检查它调用了什么、改了什么、说了什么。一切都在你的浏览器里运行，没有服务器。',
    play: '播放这个场景，无需密钥',
    playWith: (model) => `用 ${model} 播放这个场景`,
    tryModel: '试试你的模型',
    keyStays: '用自己的模型需要 API 密钥，密钥只会发给模型服务商。',
    dropLog: '导入日志',
    watch: '或者看一段出错的运行记录',
    all: (examples) => `全部 ${examples} 个示例`,
    lessons: '简短课程',
    title: '智能体是怎么出错的',
    lead: '每段运行演示一种错误，以及是什么抓住了它。无需密钥即可打开，可以逐步回看，也可以分叉出另一种结局。',
    origin: '智能体一方由模型撰写，并按要求故意犯了一个错误。',
    author: '故意犯错的模型',
    open: '看看是什么抓住了它',
    next: '下一个示例',
  },
});
