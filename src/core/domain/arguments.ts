import { asText, isObject, nestsDeeperThan, tryParseJson, type JsonObject } from '../json.ts';
import { LIMITS } from '../limits.ts';
import type { ToolInfo } from './domain.ts';

export type Signature = Pick<ToolInfo, 'name' | 'parameters'>;

/** A call's arguments, or `undefined` when the text is not a JSON object. Empty text means none. */
export function parseArguments(text: string): JsonObject | undefined {
  const value = text.trim() === '' ? {} : tryParseJson(text);
  return isObject(value) && !nestsDeeperThan(value, LIMITS.jsonDepth) ? value : undefined;
}

/** Each argument's own JSON Schema, by name. */
export function argumentSchemas({ parameters }: Signature): Record<string, JsonObject> {
  const properties = isObject(parameters.properties) ? Object.entries(parameters.properties) : [];
  return Object.fromEntries(properties.map(([name, schema]) => [name, isObject(schema) ? schema : {}]));
}

export function argumentNames(tool: Signature): string[] {
  return Object.keys(argumentSchemas(tool));
}

function takesFractions({ type, anyOf, oneOf }: JsonObject): boolean {
  return [type].flat().includes('number') || [anyOf, oneOf].flat().filter(isObject).some(takesFractions);
}

/** The arguments of type `number`, as against `integer`. */
export function numberArguments(tool: Signature): string[] {
  return Object.entries(argumentSchemas(tool)).flatMap(([name, schema]) => (takesFractions(schema) ? [name] : []));
}

export function requiredArguments({ parameters }: Signature): string[] {
  return Array.isArray(parameters.required) ? parameters.required.map(asText) : [];
}
