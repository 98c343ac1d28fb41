import type { JsonObject } from '../../core/json.ts';

export const text = (description: string): JsonObject => ({ type: 'string', description });
export const integer = (description: string): JsonObject => ({ type: 'integer', description });
export const number = (description: string): JsonObject => ({ type: 'number', description });
export const oneOf = (values: string[], description: string): JsonObject => ({ ...text(description), enum: values });
export const listOf = (items: JsonObject, description: string): JsonObject => ({ type: 'array', items, description });

/** No argument of these tools is optional. */
export function objectOf(properties: Record<string, JsonObject>): JsonObject {
  return { type: 'object', properties, required: Object.keys(properties) };
}

export const USER_ID = text("The customer's user id, shaped like 'jane_roe_1234'.");
