import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Session } from './session.ts';
import type { SessionState } from './state.ts';

/** The session that the features under it show. Each screen gives its own. */
export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => use(SessionContext)!;

export function useSessionState<Value>(select: (state: SessionState) => Value): Value {
  return useStore(useSession().store, select);
}
