import { defineMessages } from '../define.ts';

/** By preset id, for those that need setting up. */
export const presetHints = defineMessages<Partial<Record<string, string>>>({
  en: {
    azure: 'Give your resource’s endpoint as the base URL, and your deployment’s name as the model.',
    qwen: 'The base URL differs by region and workspace, so copy yours from the console.',
    ollama: 'If this page is not on localhost, start Ollama with OLLAMA_ORIGINS set to the page’s origin.',
    lmstudio: 'Start the server in LM Studio and switch on “Enable CORS”.',
    llamacpp: 'Start llama-server with --jinja, so that it can call tools.',
    vllm: 'Start vLLM with --enable-auto-tool-choice and a --tool-call-parser, so that it can call tools.',
    custom: 'Any OpenAI-compatible API that allows this page’s origin (CORS).',
  },
  zh: {
    azure: '接口地址填资源的终结点，模型填部署的名称。',
    qwen: '接口地址因地域和业务空间而异，请从控制台复制。',
    ollama: '如果本页面不在 localhost 上，启动 Ollama 时需把 OLLAMA_ORIGINS 设为本页面的源（origin）。',
    lmstudio: '请在 LM Studio 中启动服务，并打开“Enable CORS”。',
    llamacpp: '启动 llama-server 时加上 --jinja 才能调用工具。',
    vllm: '启动 vLLM 时加上 --enable-auto-tool-choice 和 --tool-call-parser 才能调用工具。',
    custom: '任何兼容 OpenAI、且允许本页面跨域访问（CORS）的接口。',
  },
});
