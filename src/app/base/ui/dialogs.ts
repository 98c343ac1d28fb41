import { create } from 'zustand';

/** Each dialog's props, by its kind. `screens/dialogs.tsx`, which draws them, fills this in. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- extended there
export interface DialogProps {}

/** A dialog as data, so that any part of the page can ask for one without knowing its code. */
export type DialogRequest = {
  [Kind in keyof DialogProps]: { kind: Kind; props: DialogProps[Kind] };
}[keyof DialogProps];

export const useDialog = create<{ dialog?: DialogRequest }>(() => ({}));

export const openDialog = (dialog: DialogRequest | undefined): void => useDialog.setState({ dialog });
export const closeDialog = (): void => openDialog(undefined);
