import type { Call } from '../../core/domain/call.ts';
import type { Lang } from '../../core/lang.ts';
import { isAgentsFault } from '../../core/report/row.ts';
import { isMessage, withMarker } from '../../core/run/events.ts';
import type { Outcome } from '../../core/run/played-call.ts';
import type { Replayed } from '../../core/run/replayed.ts';
import type { Finding } from '../../core/scorers/score.ts';
import { causeText } from '../../messages/plain.ts';
import { htmlMessages } from '../../messages/html-report.ts';
import { terms } from '../../messages/terms.ts';
import { unseenText } from '../../messages/unseen.ts';
import { markup, sentence, type Content, type Markup } from './markup.ts';

/** A longer result is folded. */
const RESULT_SHOWN = 120;

function callMarkup({ tool, args }: Call, outcome: Outcome | undefined, lang: Lang): Markup {
  const m = htmlMessages[lang];
  const result = outcome && markup`<pre>${outcome.result}</pre>`;
  const isLong = outcome && outcome.result.length > RESULT_SHOWN;
  return markup`<div class="call"><code>${tool}(${args})</code>${[
    !outcome && markup`<small>${m.notRun}</small>`,
    outcome?.error !== undefined && markup`<small>${m.refused}</small>`,
    isLong ? markup`<details><summary>${m.result}</summary>${result}</details>` : result,
  ]}</div>`;
}

/** A run's messages and calls. Each finding stands under what caused it, or else at the end. */
export function conversationMarkup(
  { run, domain, outcomes }: Replayed,
  causes: readonly Finding[],
  lang: Lang,
): Markup {
  const m = htmlMessages[lang];
  const unplaced = new Set(causes.filter(isAgentsFault));
  const place = (lead: string, isHere: (finding: Finding) => boolean): Content => {
    const texts = new Set(
      [...unplaced].filter((each) => isHere(each) && unplaced.delete(each)).map((each) => causeText(each, lang)),
    );
    const lines = [...texts].map((text) => markup`<p>${sentence(text)}</p>`);
    return lines.length > 0 && markup`<div class="broke"><strong>${lead}</strong>${lines}</div>`;
  };
  const steps = run.events.map((event, index) => {
    if (!isMessage(event)) return false;
    const text = event.type === 'customer' ? withMarker(event) : event.text;
    const byline = [index + 1, terms[lang][event.type], unseenText(event, domain, lang)];
    return markup`<li class="${event.type}"><small>${byline.filter(Boolean).join(' · ')}</small>${[
      text !== '' && markup`<p class="said">${text}</p>`,
      event.calls.map((call, position) => [
        callMarkup(call, outcomes[index]?.calls[position], lang),
        place(m.brokeHere, (finding) => finding.event === index && finding.call === position),
      ]),
      place(m.brokeHere, (finding) => finding.event === index),
      event.note && markup`<p class="note"><strong>${m.note}</strong> ${event.note}</p>`,
    ]}</li>`;
  });
  return markup`<ol class="talk">${steps}</ol>${place(m.atTheEnd, () => true)}`;
}
