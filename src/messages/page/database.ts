import { defineMessages } from '../define.ts';
import { number } from './number.ts';

export const databaseMessages = defineMessages({
  en: {
    title: (step: number) => (step === 0 ? 'The database at the start' : `The database after step ${step}`),
    view: 'View',
    tables: 'Tables',
    console: 'SQL console',
    rows: 'Rows',
    readOnly: (table: string) => `${table} (read-only)`,
    changed: 'changed',
    noRows: 'No rows.',
    range: (first: number, last: number, total: number) => `Rows ${number(first)}–${number(last)} of ${number(total)}.`,
    cut: (limit: number) => `The result was cut at the limit of ${number(limit)} rows.`,
    previous: 'Previous',
    next: 'Next',
    run: 'Run',
    running: 'Running…',
    consoleHint:
      'Ctrl+Enter runs it, on a copy. Select a row’s key and the fields that you want, to use them in the scenario.',
    asSetup: 'Use as setup',
    asExpected: 'Expect this',
  },
  zh: {
    title: (step) => (step === 0 ? '初始的数据库' : `第 ${step} 步之后的数据库`),
    view: '视图',
    tables: '表',
    console: 'SQL 控制台',
    rows: '数据行',
    readOnly: (table) => `${table}（只读）`,
    changed: '已改动',
    noRows: '没有数据。',
    range: (first, last, total) => `第 ${number(first)}–${number(last)} 行，共 ${number(total)} 行。`,
    cut: (limit) => `结果已在 ${number(limit)} 行的上限处截断。`,
    previous: '上一页',
    next: '下一页',
    run: '执行',
    running: '执行中…',
    consoleHint: '按 Ctrl+Enter 在副本上执行。查出主键和需要的字段，就能把它们写进场景。',
    asSetup: '用作 setup',
    asExpected: '设为期望',
  },
});
