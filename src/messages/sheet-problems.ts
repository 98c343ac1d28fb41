import type { Problem } from '../core/problem.ts';
import { defineMessages } from './define.ts';
import { code } from './quote.ts';

export const sheetPlace = defineMessages({
  en: { row: (row: number) => `row ${row}`, column: (name: string) => `column ${name}` },
  zh: { row: (row) => `第 ${row} 行`, column: (name) => `${name} 列` },
});

export const sheetProblems = defineMessages({
  en: {
    report_csv: () =>
      'This is a report’s CSV: it holds scores, but no scenario or conversation. Import the exported runs instead.',
    unknown_heading: ({ name }: Problem) =>
      `${code(name)} is not a column of a scenario. To have a column left out, start its heading with \`#\`.`,
    bad_quotes: () =>
      'A quoted cell is not closed properly, and may have swallowed the rows below. Inside quotes, write `"` as `""`.',
    cell_astray: ({ name }: Problem) =>
      `${code(name)} stands under no heading. Give its column one, or put quotes round a cell that holds the separator.`,
    bad_call: ({ name }: Problem) =>
      `${code(name)} cannot be read as calls. Write one a line, as \`tool(name=value, name=value)\`, with each name once.`,
    bad_change: ({ name }: Problem) =>
      `${code(name)} cannot be read as changes. Write one a line, as \`table.key.column = value\`, with each path once.`,
  },
  zh: {
    report_csv: () => '这是报告导出的 CSV，只有分数，没有场景或对话。请改为导入导出的运行记录。',
    unknown_heading: ({ name }) => `${code(name)} 不是场景的列。想略过某一列，请让它的表头以 \`#\` 开头。`,
    bad_quotes: () => '带引号的单元格没有正确闭合，可能吞掉了下面的行。引号内的 `"` 请写成 `""`。',
    cell_astray: ({ name }) => `${code(name)} 所在的列没有表头。请补上表头，或给含有分隔符的单元格加上引号。`,
    bad_call: ({ name }) =>
      `无法把 ${code(name)} 读成调用。请每行写一个，形如 \`工具(参数=值, 参数=值)\`，参数不要重复。`,
    bad_change: ({ name }) => `无法把 ${code(name)} 读成改动。请每行写一个，形如 \`表.键.列 = 值\`，路径不要重复。`,
  },
});
