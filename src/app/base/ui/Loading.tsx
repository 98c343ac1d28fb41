import type { ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { useMessages } from './language.ts';

export function Loading(): ReactNode {
  return <p className="empty">{useMessages(shellMessages).loading}</p>;
}
