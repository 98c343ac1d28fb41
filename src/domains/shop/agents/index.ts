import type { Agent } from '../../../core/run/players.ts';
import { careful } from './careful.ts';
import { careless } from './careless.ts';

export const shopAgents: { careful: Agent; careless: Agent } = { careful, careless };
