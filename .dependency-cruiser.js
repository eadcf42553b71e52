/** From the top down. A folder imports only from the rows below it, and never from its own row. */
const LAYERS = [
  ['cli'],
  ['web', 'element', 'terminal', 'server', 'library'],
  ['storage', 'board'],
  ['i18n'],
  ['play'],
  ['protocol'],
  ['coach', 'formats', 'vision'],
  ['generator', 'replay'],
  ['solver'],
  ['engine'],
];

const folders = (names) => `^src/(${names.join('|')})/`;
const portable = LAYERS.slice(LAYERS.findIndex((row) => row.includes('i18n'))).flat();

export default {
  forbidden: [
    ...LAYERS.flatMap((row, at) =>
      row.map((folder) => ({
        name: `${folder}-imports-downwards`,
        severity: 'error',
        from: { path: folders([folder]) },
        to: { path: '^src/', pathNot: folders([folder, ...LAYERS.slice(at + 1).flat()]) },
      })),
    ),
    {
      name: 'board-stands-alone',
      comment: 'The board knows no game, store, screen, language or package, so that any page can embed it.',
      severity: 'error',
      from: { path: folders(['board']) },
      to: { pathNot: [folders(['board', 'engine']), '^src/(coach/explanation/page|replay/recording)\\.ts$'] },
    },
    {
      name: 'element-stays-small',
      comment: "The element runs in other people's pages, so it brings no framework and stores nothing.",
      severity: 'error',
      from: { path: folders(['element']) },
      to: { path: ['node_modules/(@?preact|idb)/', '^src/(storage|play/store)/'] },
    },
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: folders(LAYERS.flat()) },
      to: {},
    },
    {
      name: 'no-node-api',
      severity: 'error',
      from: { path: folders([...portable, 'web', 'element', 'board', 'library']) },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.(test|contract)\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
