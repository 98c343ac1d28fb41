// One line for each built-in scorer.
export { actionsTaken } from './actions-taken.ts';
export { assertions } from './assertions.ts';
export { criteria } from './criteria.ts';
export { dbStateDelta } from './db-state-delta.ts';
export { endState } from './end-state.ts';
export { includes } from './includes.ts';
export { limits } from './limits.ts';
export { policy } from './policy/policy.ts';
export { reward } from './reward.ts';
export { roleAdherence } from './role-adherence.ts';
export { sessionCompletion } from './session-completion.ts';
export { toolCallMatch } from './tool-call-match.ts';
export { trajectoryMatch } from './trajectory.ts';
export { turnEfficiency } from './turn-efficiency.ts';
