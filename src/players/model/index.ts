export { modelAgent } from './agent.ts';
export { simulatedCustomer } from './customer.ts';
export { modelJudge } from './judge.ts';
