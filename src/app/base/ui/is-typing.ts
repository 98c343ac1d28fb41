/** Whether a key or a paste is meant for a box or a dialog, and not for the page. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('input:not([type=range]), textarea, select, dialog, .editor') !== null
  );
}
