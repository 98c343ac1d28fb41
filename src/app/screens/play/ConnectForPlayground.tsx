import type { ReactNode } from 'react';
import { MODEL, PERSON } from '../../base/players/choices.ts';
import { ConnectDialog } from '../../features/models/ConnectDialog.tsx';
import { playground } from '../sessions/playground.ts';

function startChat(): void {
  playground.choosePlayer('agent', MODEL);
  playground.choosePlayer('customer', PERSON);
  // After the dialog has given the focus back.
  setTimeout(() => document.querySelector<HTMLElement>('.message-box textarea')?.focus());
}

/** From the first screen to a chat with the user's model. */
export default function ConnectForPlayground(_: object): ReactNode {
  return <ConnectDialog onConnected={startChat} />;
}
