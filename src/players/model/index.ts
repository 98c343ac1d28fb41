export { modelAgent } from './agent.ts';
export { connectModel } from './connect.ts';
export { simulatedCustomer } from './customer.ts';
export { modelJudge } from './judge.ts';
