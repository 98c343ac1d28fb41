import path from 'node:path';

/**
 * An ESLint rule: the folders under `root` import one way. `order` lists them in layers, the lowest first. A folder may
 * import from the layers before its own, and not from a folder beside it. `.` stands for the files that lie in `root` itself.
 *
 *     { root: 'src/core', order: [['.'], ['run'], ['view', 'report']] }
 */
export const importOrder = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', required: ['root', 'order'] }],
    messages: {
      upward: 'Imports point one way in {{root}}: {{from}} may not use {{to}}.',
      unlisted: 'Give {{root}}/{{from}} its place in the order in eslint.config.js.',
    },
  },
  create(context) {
    const [{ root, order }] = context.options;
    const folderOf = (file) => {
      const [first, ...rest] = path.relative(path.resolve(import.meta.dirname, '..', root), file).split(path.sep);
      return first === '..' ? undefined : rest.length > 0 ? first : '.';
    };
    const layerOf = (folder) => order.findIndex((layer) => layer.includes(folder));
    const from = folderOf(context.filename);
    if (from === undefined) return {};
    if (layerOf(from) < 0)
      return { Program: (node) => context.report({ node, messageId: 'unlisted', data: { root, from } }) };

    const check = ({ source }) => {
      const target = source?.value ?? source?.quasis?.[0].value.cooked;
      if (typeof target !== 'string' || !target.startsWith('.')) return;
      const to = folderOf(path.resolve(path.dirname(context.filename), target));
      if (to === undefined || to === from || layerOf(to) < layerOf(from)) return;
      context.report({ node: source, messageId: 'upward', data: { root, from, to } });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType': check,
    };
  },
};
