import { markup } from './markup.ts';

/** The colours and sizes are the page's, and a test holds them to that. */
export const STYLES = markup`<style>
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f5f1, #14151a);
  --card: light-dark(#ffffff, #1c1f25);
  --sunken: light-dark(#f3f2ed, #272a32);
  --line: light-dark(#e6e4dd, #323641);
  --text: light-dark(#1b1b24, #e9eaee);
  --muted: light-dark(#5e5f6e, #a6acba);
  --accent: light-dark(#3a3fc2, #a5b0ff);
  --accent-tint: light-dark(#ecedfc, #282c4c);
  --met: light-dark(#146c43, #62d394);
  --met-tint: light-dark(#e9f5ee, #183226);
  --pending-tint: light-dark(#fdf4dd, #352c16);
  --broken: light-dark(#b8231f, #ff9a92);
  --broken-tint: light-dark(#fdeeec, #3c2122);
  --text-s: 0.89rem;
  --text-l: 1.15rem;
  --text-xl: 1.4rem;
  --radius-s: 0.5rem;
  --radius: 0.85rem;
  font: 93.75%/1.45 -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
  color: var(--text);
  background: var(--page);
}
* { box-sizing: border-box; margin: 0; }
main { max-width: 62rem; margin: auto; padding: 1.5rem 0.75rem; overflow-wrap: anywhere; }
main > *, section > *, details > * { margin-bottom: 0.75rem; }
section { padding: 1rem 1rem 0.25rem; background: var(--card); border: 1px solid var(--line); border-radius: var(--radius); }
h1, h2 { font-size: var(--text-l); }
h3 { font-size: 1rem; margin-top: 1.25rem; }
.answer { font-size: var(--text-xl); font-weight: 600; line-height: 1.3; }
small { display: block; color: var(--muted); font-size: var(--text-s); font-weight: normal; }
code, pre { font: var(--text-s)/1.4 ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace; }
pre, .said, .note, .diff { white-space: pre-wrap; }
a { color: var(--accent); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.75rem 0.3rem 0; text-align: start; font-weight: normal; overflow-wrap: normal; }
tbody th { min-width: 9rem; overflow-wrap: anywhere; }
thead th { color: var(--muted); font-size: var(--text-s); }
tbody tr, section > details { border-top: 1px solid var(--line); }
td { white-space: nowrap; }
.scrolls { overflow-x: auto; }
.diff { padding: 0.75rem; background: var(--sunken); border-radius: var(--radius-s); }
ins { color: var(--met); background: var(--met-tint); }
del { color: var(--broken); background: var(--broken-tint); }
.interval { width: 7rem; height: 0.9rem; margin: 0 0.6rem 0 0.3rem; overflow: visible; vertical-align: middle; fill: var(--accent); }
.axis { stroke: var(--line); stroke-width: 1.5; }
.zero { stroke: var(--muted); }
.range { stroke: var(--accent); stroke-width: 3; stroke-linecap: round; opacity: 0.5; }
.curves { display: block; width: min(100%, 30rem); font-size: 11px; fill: var(--muted); }
.level { text-anchor: end; }
.tick { text-anchor: middle; }
.curves .all { color: var(--accent); fill: currentColor; }
.curves .any { color: var(--text); fill: currentColor; stroke-dasharray: 5 4; }
.curves polyline:is(.all, .any) { fill: none; stroke: currentColor; stroke-width: 2; }
section > details { margin: 0; }
summary { padding: 0.4rem 0; cursor: pointer; }
details > summary { margin: 0; }
summary > small { margin-left: 1.1rem; }
.talk { display: flex; flex-direction: column; gap: 0.4rem; padding: 0; list-style: none; }
.talk > li { max-width: 88%; }
.talk > .customer { align-self: end; }
.talk > li > * + * { margin-top: 0.25rem; }
.said, .call, .broke, .note { padding: 0.4rem 0.75rem; border-radius: var(--radius-s); break-inside: avoid; }
.said { width: fit-content; background: var(--sunken); }
.customer > .said { margin-left: auto; background: var(--accent-tint); }
.customer > small { text-align: end; }
.call { border: 1px solid var(--line); }
.call pre, .call summary { margin: 0; color: var(--muted); }
.broke { background: var(--broken-tint); border-left: 3px solid var(--broken); }
.note { background: var(--pending-tint); }
.failing { color: var(--broken); font-weight: 600; }
@media screen and (max-width: 600px) {
  .answer { font-size: var(--text-l); }
  thead { display: none; }
  table, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; column-gap: 0.5rem; padding-block: 0.3rem; }
  tbody th { flex-basis: 100%; min-width: 0; padding-block: 0; }
  td { padding-block: 0.1rem; white-space: normal; overflow-wrap: anywhere; }
  td::before { content: attr(data-heading); display: block; color: var(--muted); font-size: var(--text-s); }
  .interval { width: 5rem; }
  .talk > li { max-width: 96%; }
}
@media print {
  :root { color-scheme: light; font-size: 10pt; background: none; print-color-adjust: exact; }
  main, section { max-width: none; padding: 0; border: 0; }
  h2, h3, summary { break-after: avoid; }
  tr, svg { break-inside: avoid; }
  .scrolls { overflow: visible; }
  ::details-content { content-visibility: visible; }
}
</style>`;
