/** Scrolls an element into view within this page. `scrollIntoView` would also scroll a page that embeds this one. */
export function reveal(element: Element | null | undefined): void {
  for (let box = element?.parentElement; box; box = box.parentElement) {
    const { top, bottom } = element!.getBoundingClientRect();
    const frame = box === document.documentElement ? { top: 0, bottom: innerHeight } : box.getBoundingClientRect();
    box.scrollTop += Math.min(top - frame.top, Math.max(0, bottom - frame.bottom));
  }
}
