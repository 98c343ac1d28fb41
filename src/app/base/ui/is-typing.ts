/** Whether a key or a paste is meant for a box or a dialog, and not for the page. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('input:not([type=range]), textarea, select, dialog, .editor') !== null
  );
}

/** Safari ends a composition before the Enter that confirms it, and marks that key with this code. */
const COMPOSING_KEY = 229;

/** Whether a key is meant for an input method, such as one that types Chinese. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === COMPOSING_KEY;
