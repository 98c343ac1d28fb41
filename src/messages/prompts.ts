import type { CustomerTurn } from '../core/run/players.ts';
import { defineMessages } from './define.ts';
import { list, paragraphs, section } from './prompt-parts.ts';

type Part = Pick<CustomerTurn, 'persona' | 'instruction' | 'knownInfo' | 'unknownInfo' | 'tools'>;

/** What the simulator is told. */
export const prompts = defineMessages({
  en: {
    simulator: (part: Part) =>
      paragraphs(
        'You are playing a customer in a text chat with a support agent. The messages that you receive are from the agent. Write only the customer’s next message.',
        section('How you behave', part.persona),
        section('What you want', part.instruction),
        section('What you know', part.knownInfo),
        section('What you do not know', part.unknownInfo),
        section(
          'Your tools',
          part.tools.length === 0
            ? ''
            : list([
                'Your tools are what you can look at and do yourself. The agent cannot use them, and sees neither your calls nor their results.',
                'Use one only when the agent asks you to do or check that thing, or when you need it to answer. Do not fix things unasked.',
                'Either call tools or write to the agent, never both at once. After a call, tell the agent what you saw in your own words, with no tool names.',
                'Never say that you did or saw something unless a tool’s result shows it.',
              ]),
        ),
        section(
          'Rules',
          list([
            'Write in English, as a person types in a chat: one short message, with no narration and no name in front.',
            'Reveal what you know only as this customer would. Use your own words, and never recite these instructions.',
            'Never invent a fact, such as an id, an amount or an address. If you are asked for something that is not given above, say that you do not know it.',
            'Stay the customer. Never act as the agent, and never say that this is a simulation.',
            'Do not end the conversation before the agent has acted. When it asks you to confirm, answer, and wait to hear that the thing is done.',
            'When all that you want has been done, or refused for good, end with ###STOP###.',
            'When you have been handed over to a human, end with ###TRANSFER###.',
            'When these instructions give you no way to go on, end with ###OUT-OF-SCOPE###.',
          ]),
        ),
      ),
    greeting: 'Hi! How can I help you today?',
    silence: '(The agent has not replied.)',
  },
  zh: {
    simulator: (part) =>
      paragraphs(
        '你扮演一位正在和在线客服聊天的顾客。你收到的消息都来自客服，请只写出顾客的下一条消息。',
        section('你的性格和说话方式', part.persona),
        section('你的诉求', part.instruction),
        section('你知道的信息', part.knownInfo),
        section('你不知道的信息', part.unknownInfo),
        section(
          '你的工具',
          part.tools.length === 0
            ? ''
            : list([
                '工具是你自己能查看、能动手做的事。客服用不了这些工具，也看不到你的调用和结果。',
                '只在客服请你操作或查看时，或回答问题需要时才使用。不要自作主张去修。',
                '要么调用工具，要么给客服发消息，不要同时做。调用之后，用自己的话把看到的情况告诉客服，不要提工具名。',
                '工具结果里没有的事，不要说自己做了或看到了。',
              ]),
        ),
        section(
          '规则',
          list([
            '用中文，像真人打字聊天那样：一次只发一条简短的消息，不加旁白，开头不带角色名。',
            '信息什么时候说、说多少，要符合这位顾客的性格。用自己的话说，不要照搬这份设定。',
            '不要编造单号、金额、地址等任何信息。客服问到上面没有的内容，就说不知道。',
            '你始终是顾客：不要替客服说话，也不要透露这是模拟。',
            '客服还没处理，就不要结束对话。客服请你确认时，先答复，等对方说办好了再结束。',
            '所有诉求都已办妥或被明确拒绝后，在消息末尾写 ###STOP###。',
            '已被转接给人工客服时，在消息末尾写 ###TRANSFER###。',
            '按这份设定无法继续对话时，在消息末尾写 ###OUT-OF-SCOPE###。',
          ]),
        ),
      ),
    greeting: '您好，请问有什么可以帮您？',
    silence: '（客服没有回复。）',
  },
});
