import * as z from 'zod/mini';
import { fields, localized } from '../shape.ts';
import type { PolicyCheck } from './checks.ts';

const facts = { id: z.string().check(z.minLength(1)), rule: localized, breach: z.optional(localized) };

export const checksSchema: z.ZodMiniType<PolicyCheck[]> = z.array(fields({ ...facts, kind: z.literal('judged') }));
