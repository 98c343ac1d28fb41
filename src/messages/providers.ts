import type { Problem, PROVIDER_CODES } from '../core/problem.ts';
import { defineMessages } from './define.ts';

type Sentences = Record<(typeof PROVIDER_CODES)[number], (problem: Problem) => string>;
type Sentence = (model: string, problem: Problem) => string;

/** Fills in the model's name, and adds the provider's own words where there are any. */
function phrasing(
  unnamed: string,
  quote: (detail: string) => string,
): (sentence: Sentence) => (problem: Problem) => string {
  return (sentence) => (problem) =>
    sentence(problem.name || unnamed, problem) + (problem.detail ? quote(problem.detail) : '');
}

const en = phrasing('the model', (detail) => ` Details: ${detail}`);
const zh = phrasing('所选模型', (detail) => `详情：${detail}`);

// A problem with a `field` was found in the connection's settings, before any request.
export const providerMessages = defineMessages<Sentences>({
  en: {
    no_key: en(
      (model) =>
        `An API key is needed for ${model}. Set a key for this provider, or use a rule agent and a script, which need none.`,
    ),
    wrong_key: en((model, { field }) =>
      field
        ? 'The API key holds a character that cannot be sent, such as a line break, an ellipsis or a full-width letter. Copy it again from the provider.'
        : `The provider refused the API key for ${model}. Check that the key is whole, still valid and from this provider.`,
    ),
    no_credit: en(
      (model) =>
        `The account has no credit or quota left for ${model}. Top it up with the provider, or use another key.`,
    ),
    unknown_model: en((model, { field }) =>
      field
        ? 'No model is named. Give the name of one that the provider offers.'
        : `The provider does not offer ${model} to this account. Check the name against its list of models; on a local server, download the model first.`,
    ),
    no_tool_support: en(
      (model) =>
        `The provider cannot call tools with ${model}. Choose a model that supports tool calling; a local server may need it switched on.`,
    ),
    context_full: en(
      (model) =>
        `The conversation no longer fits the context window of ${model}. Choose a model with a larger window, give a local server more (llama-server: --ctx-size), or shorten the prompt.`,
    ),
    wrong_api: en(
      (model) =>
        `${model} is not offered through the chosen API at this address. Choose the other one, Responses or Chat Completions, in the model’s settings or with --api.`,
    ),
    prompt_cut: en(
      (model) =>
        `The conversation outgrew the window that the server gives ${model}, and the server cut it, so the reply was not used. Start Ollama with a larger one, such as OLLAMA_CONTEXT_LENGTH=32768.`,
    ),
    cache_full: en(
      (model) =>
        `The server’s cache, which all requests to ${model} share, stayed full. Start llama-server with a larger --ctx-size, or run fewer conversations at once.`,
    ),
    request_too_large: en(
      (model) =>
        `One request for ${model} is larger than this account or server allows. Raise the account’s tokens per minute, or choose another provider.`,
    ),
    reply_cut: en(
      (model) =>
        `The server stopped ${model} before it had finished, so the reply was not used. Lower the reasoning effort, or raise the server’s limits (llama-server: --predict and --ctx-size; Ollama: num_predict).`,
    ),
    reply_endless: en(
      (model) =>
        `A reply from ${model} was stopped at the limit of 500,000 characters. A model that repeats itself may need a temperature above 0.`,
    ),
    unparsed_reply: en(
      (model) =>
        `The server could not read what ${model} wrote as a message or a call. Update the server, or give it the model’s own chat template (llama-server: --chat-template-file).`,
    ),
    local_denied: en(
      (model) =>
        `The browser does not let this page reach ${model} on your own device or network. Allow that in this site’s settings, under the icon beside the address, and try again.`,
    ),
    unreachable: en((model, { field }) =>
      field
        ? 'The base URL is not usable. Give an http:// or https:// address with no user name or password in it, such as https://api.openai.com/v1.'
        : `Could not reach the provider of ${model}. Check the base URL, the network and that the server is running. In a browser, the server must also allow this page’s origin (CORS).`,
    ),
    rate_limited: en(
      (model) => `The provider is limiting requests to ${model}. Wait a while, or run fewer conversations at once.`,
    ),
    server_error: en(
      (model) => `The provider of ${model} had an error of its own. Try again shortly, or choose another model.`,
    ),
    stream_stalled: en(
      (model) =>
        `Nothing came from ${model} within the idle limit. Try again, or raise the limit (in the model’s settings, or --idle-timeout) if the model is slow.`,
    ),
    stream_cut: en(
      (model) =>
        `The connection broke before ${model} had finished, so the partial reply was not used. Try again, and check the network or proxy if it keeps happening.`,
    ),
    provider_refused: en(
      (model) =>
        `The provider did not accept the request for ${model}. Check that the base URL is that of an OpenAI-compatible API (most end in /v1), or try another model.`,
    ),
    empty_message: en(
      (model) =>
        `The simulated customer (${model}) sent an empty message twice. Try again, or choose another model for the customer.`,
    ),
    judge_misquoted: en(
      (model) =>
        `The judge (${model}) found a breach, but its quotation is not in the message that it named. Judge again, or choose a stronger model.`,
    ),
    judge_unsure: en(
      (model) => `The judge (${model}) cannot tell whether a criterion is met. Reword the criterion, or judge again.`,
    ),
    judge_unreadable: en(
      (model) =>
        `The judge (${model}) twice gave an answer with no readable verdict. Judge again, or choose a model that is better at writing JSON.`,
    ),
  },
  zh: {
    no_key: zh((model) => `调用 ${model} 需要 API 密钥。请为该服务商设置密钥，或改用不需要密钥的规则智能体和脚本。`),
    wrong_key: zh((model, { field }) =>
      field
        ? 'API 密钥里有无法发送的字符，比如换行、省略号或全角字符。请从服务商处重新复制。'
        : `调用 ${model} 时 API 密钥被拒绝。请确认密钥完整、未失效，并且属于该服务商。`,
    ),
    no_credit: zh((model) => `账户余额或额度不足，无法调用 ${model}。请充值，或换一个密钥。`),
    unknown_model: zh((model, { field }) =>
      field
        ? '还没有指定模型。请填写该服务商提供的模型名。'
        : `找不到 ${model}，或当前账户无权使用。请对照服务商的模型列表检查名称；本地服务需要先下载模型。`,
    ),
    no_tool_support: zh((model) => `${model} 不支持工具调用。请换一个支持的模型；本地服务可能需要先开启该功能。`),
    context_full: zh(
      (model) =>
        `对话已超出 ${model} 的上下文窗口。请换用窗口更大的模型、调大本地服务的窗口（llama-server：--ctx-size），或缩短提示词。`,
    ),
    wrong_api: zh(
      (model) =>
        `这个地址不通过所选的 API 提供 ${model}。请在模型设置里或用 --api 改选另一种（Responses 或 Chat Completions）。`,
    ),
    prompt_cut: zh(
      (model) =>
        `对话超出了服务端给 ${model} 的窗口，提示词被截断，所以这条回复没有采用。请用更大的窗口启动 Ollama，例如 OLLAMA_CONTEXT_LENGTH=32768。`,
    ),
    cache_full: zh(
      (model) => `对 ${model} 的所有请求共用的缓存一直是满的。请用更大的 --ctx-size 启动 llama-server，或降低并发数。`,
    ),
    request_too_large: zh(
      (model) => `对 ${model} 的单个请求超出了账户或服务端的上限。请提高账户的每分钟 token 限额，或换一个服务商。`,
    ),
    reply_cut: zh(
      (model) =>
        `${model} 还没写完就被服务端截断，所以这条回复没有采用。请降低推理强度，或调大服务端的上限（llama-server：--predict 和 --ctx-size；Ollama：num_predict）。`,
    ),
    reply_endless: zh(
      (model) => `${model} 的回复达到 500,000 字符的上限，已被中止。如果模型在不停重复，可以把温度调到 0 以上。`,
    ),
    unparsed_reply: zh(
      (model) =>
        `服务端无法把 ${model} 的输出解析成消息或调用。请升级服务端，或给它指定该模型自己的对话模板（llama-server：--chat-template-file）。`,
    ),
    local_denied: zh(
      (model) =>
        `浏览器不允许本页面访问你本机或局域网上的 ${model}。请点地址栏旁的图标，在网站设置里允许访问，然后重试。`,
    ),
    unreachable: zh((model, { field }) =>
      field
        ? '接口地址无效。请填写以 http:// 或 https:// 开头、不含用户名和密码的地址，例如 https://api.openai.com/v1。'
        : `连不上 ${model} 的服务。请检查接口地址和网络，并确认服务已启动。在浏览器中使用时，服务端还需允许本页面跨域访问（CORS）。`,
    ),
    rate_limited: zh((model) => `对 ${model} 的请求被限流。请稍后再试，或降低并发数。`),
    server_error: zh((model) => `${model} 的服务端出错了。请稍后重试，或换一个模型。`),
    stream_stalled: zh(
      (model) =>
        `${model} 长时间没有响应，已超时。请重试；如果模型本身较慢，可以在模型设置里或用 --idle-timeout 调大空闲超时。`,
    ),
    stream_cut: zh(
      (model) => `${model} 还没回复完连接就断了，不完整的回复已丢弃。请重试；如果反复出现，请检查网络或代理。`,
    ),
    provider_refused: zh(
      (model) => `服务商拒绝了对 ${model} 的请求。请确认接口地址是 OpenAI 兼容接口（通常以 /v1 结尾），或换一个模型。`,
    ),
    empty_message: zh((model) => `模拟顾客（${model}）连续两次返回空消息。请重试，或给顾客换一个模型。`),
    judge_misquoted: zh(
      (model) => `裁判模型（${model}）认为有违规，但引文不在它指出的消息里。请重新评判，或换一个更强的模型。`,
    ),
    judge_unsure: zh((model) => `裁判模型（${model}）无法判断某条标准是否满足。请改写这条标准，或重新评判。`),
    judge_unreadable: zh(
      (model) => `裁判模型（${model}）连续两次的回答都解析不出结论。请重新评判，或换一个更擅长输出 JSON 的模型。`,
    ),
  },
});
