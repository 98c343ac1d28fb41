export { modelAgent } from './agent.ts';
export type { Connection } from './connection.ts';
export { contextWindowOf } from './context-windows.ts';
export { simulatedCustomer } from './customer.ts';
export { modelJudge } from './judge.ts';
export { parseModelName, presetOf, PRESETS, type Preset, type PresetId } from './presets.ts';
export { listModels, testConnection, type ConnectionTest } from './probe.ts';
export { createThrottle, type Throttle } from './throttle.ts';
export { DEFAULT_IDLE_MS } from './transport.ts';
