/**
 * Drops the second click of a double click where the first has put something else under the pointer: Pause in place of
 * Play, or the button behind a dialog.
 */
export function dropStrayClicks(): void {
  let first: { control?: Element | null; label?: string | null } = {};
  const judge = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button, a');
    if (event.detail < 2) first = { control, label: control?.textContent };
    else if (control && (control !== first.control || control.textContent !== first.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('click', judge, { capture: true });
}
