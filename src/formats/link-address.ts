export const LINK_VERSION = 2;
/** Past this many characters, chat apps may cut a link. */
export const LONG_LINK = 2000;
export const PANELS = ['trajectory', 'database', 'scores'] as const;
export type Panel = (typeof PANELS)[number];
export type LinkKind = 'run' | 'scenario' | 'lesson';

/** What a link points at, besides what it holds. */
export interface LinkFocus {
  step?: number;
  panel?: Panel;
  embed?: boolean;
}

export interface LinkAddress extends LinkFocus {
  kind: LinkKind;
  version: string;
  payload: string;
}

export function formatLink(
  base: string,
  kind: LinkKind,
  payload: string,
  { step, panel, embed }: LinkFocus = {},
): string {
  const focus = [step !== undefined && `&step=${step}`, panel && `&panel=${panel}`, embed && '&embed=1'];
  return `${base.split('#')[0]}#${kind}=${LINK_VERSION}.${payload}${focus.filter(Boolean).join('')}`;
}

/** Finds a link in text, whatever line breaks and punctuation a chat app has added. */
export function findLink(text: string): LinkAddress | undefined {
  const joined = text.replace(/\s|%0[ad9]|%20|\u200b|%e2%80%8b/gi, '').replaceAll('&amp;', '&');
  const [, kind, version = '', payload = '', rest = ''] =
    /#(run|scenario|lesson)(?:=|%3D)(\d*)\.?([\w-]*)(.*)/i.exec(joined) ?? [];
  if (!kind) return undefined;
  const step = /&step=(\d+)/.exec(rest)?.[1];
  return {
    kind: kind.toLowerCase() as LinkKind,
    version,
    payload,
    step: step === undefined ? undefined : Number(step),
    panel: PANELS.find((name) => rest.includes(`&panel=${name}`)),
    embed: rest.includes('&embed=1'),
  };
}
