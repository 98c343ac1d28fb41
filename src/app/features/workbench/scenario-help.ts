import { getLocation } from 'jsonc-parser';
import { parsePath } from '../../../core/database/path.ts';
import { quoteName } from '../../../core/database/sql-text.ts';
import { isGrouped } from '../../../core/database/table.ts';
import { isObject, own, type JsonObject } from '../../../core/json.ts';
import type { Lang } from '../../../core/lang.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { helpMessages } from '../../../messages/page/help.ts';
import { terms } from '../../../messages/terms.ts';
import type { Assistant } from '../../base/editor/Editor.tsx';
import { engine } from '../../base/engine/engine.ts';
import type { Session } from '../../session/session.ts';
import type { Shown } from '../../session/state.ts';

/** The string under the cursor, if it stands where a database path does. */
function pathAt(
  text: string,
  offset: number,
): { start: number; end: number; typed: string; ignoring: boolean } | undefined {
  const { path, isAtPropertyKey, previousNode: node } = getLocation(text, offset);
  const place = path.slice(0, -1).join('.').toLowerCase().replaceAll('_', '');
  const ignoring = place === 'hashignore';
  const isPath = isAtPropertyKey
    ? /^(setup|expecteddbdelta\.(changes|forbidden))$/.test(place)
    : ignoring || path.at(-1) === 'path';
  if (!isPath || !node || text[node.offset] !== '"' || offset <= node.offset) return undefined;
  const end = node.offset + node.length - Number(node.length > 1 && text[node.offset + node.length - 1] === '"');
  return offset > end ? undefined : { start: node.offset + 1, end, typed: String(node.value), ignoring };
}

const KEYS_OFFERED = 30;

async function nextSegments(
  { run, domain }: Shown,
  above: string[],
  prefix: string,
  ignoring: boolean,
): Promise<{ text: string; more: boolean }[]> {
  const tables = domain.tables.filter(({ state }) => state);
  const table = tables.find(({ name }) => name === above[0]);
  const offer = (names: string[], more: boolean): { text: string; more: boolean }[] =>
    names.map((text) => ({ text, more }));
  if (above.length === 0)
    return offer(
      tables.map(({ name }) => name),
      true,
    );
  if (!table) return [];
  if (ignoring) return above.length === 1 ? offer(table.columns, false) : [];
  if (above.length === 1) {
    const key = quoteName(table.key[0]!);
    const { values } = await engine.query(
      run,
      0,
      `SELECT DISTINCT ${key} FROM ${quoteName(table.name)} WHERE instr(${key}, :prefix) = 1 LIMIT ${KEYS_OFFERED}`,
      { prefix },
    );
    const mentioned = JSON.stringify(run.scenario.actions ?? []);
    const own = await engine.query(
      run,
      0,
      `SELECT DISTINCT ${key} FROM ${quoteName(table.name)} WHERE instr(:mentioned, json_quote(${key})) LIMIT 5`,
      { mentioned },
    );
    return offer([...new Set([...own.values, ...values].map(String))], true);
  }
  if (isGrouped(table) && above.length === 2) return [...offer(['0'], true), ...offer(['length'], false)];
  if (!table.document) return above.length === 2 + Number(isGrouped(table)) ? offer(table.columns, false) : [];
  const [value] = await engine.read(run, 0, [above.join('.')]);
  const children = typeof value === 'object' && value !== null ? (value as JsonObject) : {};
  return Object.keys(children).map((text) => ({
    text,
    more: isObject(own(children, text)) || Array.isArray(own(children, text)),
  }));
}

/** The paths that go one segment further than what is typed. */
export async function pathsFrom(shown: Shown, typed: string): Promise<string[]> {
  const above = typed.split('.');
  const prefix = above.pop()!;
  const options = await nextSegments(shown, above, prefix, false).catch(() => []);
  return options.map(({ text, more }) => [...above, text].join('.') + (more ? '.' : ''));
}

/** Completes a path one segment at a time from the database, and shows on hover what it holds at the start. */
export function pathAssistant(session: Session, lang: Lang): Assistant {
  return {
    async complete(text, offset) {
      const found = pathAt(text, offset);
      const { shown } = session.state;
      if (!found || !shown) return undefined;
      const above = text.slice(found.start, offset).split('.');
      const prefix = above.pop()!;
      const options = await nextSegments(shown, above, prefix, found.ignoring).catch(() => []);
      return {
        start: offset - prefix.length,
        end: offset + text.slice(offset, found.end).split('.')[0]!.length,
        options,
      };
    },
    async explain(text, offset) {
      const found = pathAt(text, offset);
      const { shown } = session.state;
      if (!found || found.ignoring || !shown || (parsePath(found.typed)?.length ?? 0) < 2) return undefined;
      const [value] = await engine.read(shown.run, 0, [found.typed]);
      return helpMessages[lang].atStart(value === undefined ? terms[lang].missing : prettyJson(value).slice(0, 1500));
    },
  };
}
