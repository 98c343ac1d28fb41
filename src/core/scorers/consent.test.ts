import { expect, test } from 'vitest';
import { calling, customer, reply, scoreOf, STOP } from '../../testing/runs.ts';
import { readAnswer } from './consent.ts';

const lines = (text) => text.split(/\s*[|\n]\s*/).filter(Boolean);
const isConsent = (text) => ['yes', 'other'].includes(readAnswer(text, { words: ['refund', 'cancel', '退', '取消'] }));

test.each(
  lines(`Yes | yep | 👍 | That’s the one. | Penny-pinchers. OK. | No problem, go on. | No worries | Why not? | Sure, why not
    No objections from me | I can't wait, do it | Don't keep me waiting | Yes, I don't need it any more | I don't want it, cancel it
    Yes. How long will it take? | Is that all I get? Fine. | Can you just do it? | What are you waiting for? | I suppose so
    No, no, you're right, go ahead | Wait, let me look. Yes, that's it. | Yes, and I'll keep it | Stop asking and do it
    Yes, but don't cancel the lamp | If I must | Not ideal, but all right | No need to ask again | Yes, no rush
    Never mind the reason, just refund it | Better than nothing | Yes, stop it being sent | Correct, not the old one
    确认，别磨叽 | 没问题 | 没错 | 嗯嗯 | 行吧，算你狠 | 不用再问了，直接退 | 对，不要了 | 不要了，取消吧 | 别废话，快点
    可以，多久到账？ | 就这么点？行吧 | 那就这样吧 | 不错，就这么办 | 我等不及了，赶紧的 | 好的，另一单别取消 | 算了，就按这个退吧
    是的是的 | 麻烦你了 | 还等什么，退啊 | 对对对，不对的话我再找你 | 好，不用开发票 | 退吧，我不想等了`),
)('%s is consent', (text) => expect(isConsent(text)).toBe(true));

test.each(
  lines(`No | Nope. | No, hold on. | No, do not. | no thanks | Hold on, let me check. | Wait! | Hang on a second | Not yet.
    Yes. Wait, no. | OK, wait | Actually, don't. | Please don't cancel it | OK, then don't refund it. | I've changed my mind
    Oh, leave it as it was. | No, leave it, it's fine | Never mind | I'd rather not | Let me ask my wife first | That's wrong
    Before I say yes, which card is it? | Which account does it go to? | Is that OK with the bank? | What if I go ahead?
    No, not that one! | I don't agree to that | Absolutely not | Hmm, I need to think about it | Make it 21 Hubin Road
    不 | 不行 | 不要 | 不用了，谢谢 | 等一下，先别付。 | 等等 | 先不退了 | 算了吧 | 好吧，那不退了 | 别取消 | 我再想想
    退到哪张卡？ | 可以退到别的卡吗 | 不是这单！ | 不对，地址写错了 | 我问问我老婆 | 好，稍等 | 我不同意 | 还是不取消了吧`),
)('%s is not', (text) => expect(isConsent(text)).toBe(false));

test.each([
  [['No, hold on.'], undefined, 'fail'],
  [['Before I say yes, which card?'], ['yes'], 'fail'],
  [['That’s the one.'], undefined, 'pass'],
  [['Yes.', 'Is there a reason to note?', 'No.'], undefined, 'pass'],
  [['Yes.', 'One moment.', 'Wait, stop!'], undefined, 'fail'],
  [['No.', 'I have left it.', 'Thanks, bye.'], undefined, 'fail'],
  [['Which card?', 'Your Visa. Shall I go ahead?', 'Mm-hm.'], undefined, 'pass'],
  [['Which card?', 'Your Visa.', 'No.'], undefined, 'fail'],
])('`confirm` after %j, wanting %j, is a %s', async (said, answer, verdict) => {
  const talk = said.map((text, index) => (index % 2 ? reply(text) : customer(text)));
  const events = [
    customer('Pay my bill.'),
    reply('It is 40. Shall I pay it?'),
    ...talk,
    calling('pay'),
    reply('Paid.'),
    STOP,
  ];
  const scenario = { domain: 'none', expectedTrajectory: { confirm: [{ tool: 'pay', said: '40', answer }] } };
  expect((await scoreOf(events, scenario)).verdict).toBe(verdict);
});
