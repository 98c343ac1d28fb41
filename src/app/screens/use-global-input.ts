import { useEffect, useState } from 'react';
import { findLink } from '../../formats/link-address.ts';
import { isEmbedded, useRoute } from '../base/routes/route.ts';
import { isTyping } from '../base/ui/is-typing.ts';
import { reporting } from '../base/ui/notices.ts';
import { importInput } from './import/import-input.ts';
import { playground } from './sessions/playground.ts';

/** JSON by itself, or in a code fence as a chat gives it. */
const HOLDS_JSON = /^\s*[[{]|```\w*\s*[[{]/;

/** Files dropped and text pasted anywhere are imported, and Ctrl+S copies the link. It gives whether files hover. */
export function useGlobalInput(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    if (isEmbedded) return;
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void =>
      addEventListener(name, listener, { signal: listening.signal });
    on('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(true);
    });
    on('dragleave', (event) => event.relatedTarget || setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      void importInput(entries.some(({ isDirectory }) => isDirectory) ? entries : [...event.dataTransfer.files]);
    });
    on('paste', (event) => {
      if (isTyping(event) || !event.clipboardData) return;
      const text = event.clipboardData.getData('text');
      if (event.clipboardData.files.length > 0) void importInput([...event.clipboardData.files]);
      else if (HOLDS_JSON.test(text) || findLink(text)) void importInput(text);
    });
    on('keydown', (event) => {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (useRoute.getState().path[0] === 'play')
        void reporting(async () => (await import('../features/share/copy.ts')).copyLinkOf(playground));
    });
    return () => listening.abort();
  }, []);
  return hovering;
}
