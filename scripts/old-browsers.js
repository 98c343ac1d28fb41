/**
 * Says why the page cannot run, or else adds what Safari lacks before 17.4. The build puts this function's text inline before
 * the page's code, so it can use nothing else in this file, and no syntax newer than ES2019.
 */
export function meetOldBrowsers(messages) {
  const works = (attempt) => {
    try {
      return !!attempt();
    } catch {
      return false;
    }
  };

  const isRecent = works(() => new RegExp('(?<=a)b').test('ab') && [].toSorted());
  const lack = isRecent ? !window.WebAssembly && 'noWebAssembly' : 'tooOld';
  if (lack) {
    const lang = /^zh/i.test(navigator.language) ? 'zh' : 'en';
    document.documentElement.lang = lang;
    document.body.innerHTML = '<main style="padding: 2em"><h1>Rehearsal</h1><p role="alert"></p></main>';
    document.querySelector('p').textContent = messages[lang][lack];
    return;
  }

  if (!URL.canParse) URL.canParse = (...parts) => works(() => new URL(...parts));
  if (!AbortSignal.any)
    AbortSignal.any = (signals) => {
      const any = new AbortController();
      for (const signal of signals) {
        const follow = () => any.abort(signal.reason);
        if (signal.aborted) follow();
        else signal.addEventListener('abort', follow, { signal: any.signal });
      }
      return any.signal;
    };
}
