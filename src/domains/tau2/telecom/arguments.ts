// Telecom converts nothing: an argument of a wrong type is refused.
import type { Json, JsonObject } from '../../../core/json.ts';
import { wrongType } from '../../tau/arguments.ts';
import { objectOf } from '../../tau/schema.ts';

export const NO_ARGUMENTS = objectOf({});

export const boolean = (description: string): JsonObject => ({ type: 'boolean', description });

export function withOptional(required: Record<string, JsonObject>, optional: Record<string, JsonObject>): JsonObject {
  return { ...objectOf(required), properties: { ...required, ...optional } };
}

export function asBoolean(value: Json | undefined, name: string): boolean {
  return typeof value === 'boolean' ? value : wrongType(name, 'true or false');
}

export function asOneOf<Value extends string>(values: readonly Value[], value: Json | undefined, name: string): Value {
  return values.find((each) => each === value) ?? wrongType(name, values.join(' or '));
}

/** The same reader, for an argument that may be null or absent. */
export function orNull<Value>(read: (value: Json, name: string) => Value) {
  return (value: Json | undefined, name: string): Value | null =>
    value === null || value === undefined ? null : read(value, name);
}
