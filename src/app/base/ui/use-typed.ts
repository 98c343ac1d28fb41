import { create } from 'zustand';
import { recall, remember } from '../storage/local.ts';

const useTexts = create<Record<string, string | undefined>>(() => recall('typed', 'sessionStorage') ?? {});
useTexts.subscribe((texts) => remember('typed', texts, 'sessionStorage'));

/** Empties a box whose text has been used, unless it has been changed since. */
export function forgetTyped(box: string, used: string): void {
  if (useTexts.getState()[box] === used) useTexts.setState({ [box]: undefined });
}

/** What is being typed in a box. It outlives a change of screen, a failure and a reload. */
export function useTyped(box: string, initial = ''): [text: string, setText: (text: string) => void] {
  return [useTexts((texts) => texts[box] ?? initial), (text) => useTexts.setState({ [box]: text })];
}
