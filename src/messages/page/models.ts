import { defineMessages } from '../define.ts';

export const modelsMessages = defineMessages({
  en: {
    title: 'Models',
    role: 'Role',
    provider: 'Provider',
    custom: 'Custom',
    baseUrl: 'Base URL',
    key: 'API key',
    keyHint: 'It is sent only to this address, and is never in a link, an export or a stored run.',
    optional: 'Optional',
    remember: 'Remember on this device',
    model: 'Model',
    sameProvider: 'Use the agent’s provider and key',
    judging: 'Have a model judge role adherence when a run ends',
    idle: 'Give up on a silent model after (seconds)',
    test: 'Test connection',
    testing: 'Testing…',
    done: 'Done',
    useAsAgent: 'Use as the agent',
    found: (ms: number, calledTool: boolean, usage: boolean, adjusted: string[]) =>
      [
        `Connected in ${ms} ms.`,
        calledTool
          ? 'The model called the test tool.'
          : 'The model did not call the test tool, so it may not suit the agent’s role.',
        usage ? 'It reports tokens.' : 'It reports no tokens.',
        adjusted.length > 0 ? `Adjusted for it: ${adjusted.join(', ')}.` : '',
      ].join(' '),
  },
  zh: {
    title: '模型',
    role: '角色',
    provider: '服务商',
    custom: '自定义',
    baseUrl: '接口地址',
    key: 'API 密钥',
    keyHint: '密钥只发往这个地址，不会出现在链接、导出文件或保存的记录里。',
    optional: '可不填',
    remember: '在这台设备上记住',
    model: '模型',
    sameProvider: '沿用智能体的服务商和密钥',
    judging: '运行结束时，让模型评判是否守住角色',
    idle: '模型无响应多久后放弃（秒）',
    test: '测试连接',
    testing: '测试中…',
    done: '完成',
    useAsAgent: '用作智能体',
    found: (ms, calledTool, usage, adjusted) =>
      [
        `连接成功，耗时 ${ms} 毫秒。`,
        calledTool ? '模型调用了测试工具。' : '模型没有调用测试工具，可能不适合扮演智能体。',
        usage ? '会返回 token 用量。' : '不返回 token 用量。',
        adjusted.length > 0 ? `已为它调整参数：${adjusted.join('、')}。` : '',
      ].join(''),
  },
});
