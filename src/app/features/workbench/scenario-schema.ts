import { argumentSchemas, type Signature } from '../../../core/domain/arguments.ts';
import type { DomainInfo, ToolSpec } from '../../../core/domain/domain.ts';
import { toolsOf } from '../../../core/domain/sides.ts';
import { toolsIn } from '../../../core/domain/tool-texts.ts';
import type { JsonObject } from '../../../core/json.ts';
import { localize, type Lang } from '../../../core/lang.ts';
import { MODES } from '../../../core/scenario/scenario.ts';
import { scenarioSchema } from '../../../core/scenario/schema.ts';
import { helpMessages } from '../../../messages/page/help.ts';
import { terms } from '../../../messages/terms.ts';
import { explainedSchema } from '../../base/editor/explained-schema.ts';

const PATTERN = { $ref: '#/definitions/pattern' };
/** Where a pattern holds further ones. */
const INNER_PATTERNS = { additionalProperties: PATTERN, items: PATTERN };

/** The help for an object's keys. A few keys mean one thing in one place and another in another. */
function helpFor(keys: string[], lang: Lang): Record<string, string> {
  const help = helpMessages[lang];
  if (keys.includes('error')) return help.fault;
  if (keys.includes('tokens')) return help.limits;
  return keys.includes('changes') ? { ...help.keys, forbidden: help.keys.forbiddenState } : help.keys;
}

const choiceOf = (tools: ToolSpec[]): object => ({
  enum: tools.map(({ name }) => name),
  enumDescriptions: tools.map(({ description }) => description),
});

/** For a list of calls: the tools that they can name. */
const naming = (tool: object): object => ({ allOf: [{ items: { properties: { tool } } }] });

/** The schema of the arguments under `key`, by what stands under `named`. */
const argumentsBy = (named: string, signatures: Signature[], key: string): JsonObject[] =>
  signatures.map((signature) => ({
    if: { properties: { [named]: { const: signature.name } }, required: [named] },
    then: { properties: { [key]: { properties: argumentSchemas(signature) } } },
  }));

/** The scenario format as a JSON Schema, with help in the page's language and this domain's tools, arguments and checks. */
export function schemaFor(domain: DomainInfo, lang: Lang): object {
  const known = toolsIn(domain, lang);
  const tools = choiceOf(known);
  const customers = choiceOf(toolsOf({ tools: known }, 'customer'));
  const routines = toolsIn({ tools: domain.routines ?? [] }, lang);
  const { assertions = [] } = domain;
  const { checks = [] } = domain;
  const waivable = {
    enum: checks.map(({ id }) => id),
    enumDescriptions: checks.map(({ rule }) => localize(rule, lang)),
  };
  const schema = explainedSchema(scenarioSchema, lang, tools, ({ keys, extend, add }) => {
    const help = helpFor(keys, lang);
    for (const key of keys) extend(key, { description: help[key] });
    // Where a call stands decides which tools it may name, so its list says that.
    if (!keys.includes('compare')) extend('tool', tools);
    extend('actions', naming(tools));
    extend('alternatives', { allOf: [{ items: naming(tools) }] });
    extend('do', naming(customers));
    extend('prepare', naming(choiceOf([...known, ...routines])));
    extend('customerTools', { items: customers });
    extend('name', { enum: assertions.map(({ name }) => name) });
    for (const key of ['before', 'allowed']) extend(key, { items: tools });
    extend('waive', { items: waivable });
    extend('mode', { enumDescriptions: MODES.map((mode) => terms[lang].modes[mode]) });
    extend('persona', { examples: domain.personas.map(({ id }) => id) });
    for (const key of keys.includes('changes') ? ['changes', 'forbidden'] : ['args_match'])
      extend(key, { additionalProperties: PATTERN });
    const args = keys.find((key) => key === 'args' || key === 'args_match');
    if (keys.includes('expect')) add({ allOf: argumentsBy('name', assertions, 'args') });
    else if (args) add({ allOf: argumentsBy('tool', [...known, ...routines], args) });
  });
  const tests = Object.entries(helpMessages[lang].tests).map(([name, description]) => [
    name,
    { description, allOf: [PATTERN] },
  ]);
  return { ...schema, definitions: { pattern: { properties: Object.fromEntries(tests), ...INNER_PATTERNS } } };
}
