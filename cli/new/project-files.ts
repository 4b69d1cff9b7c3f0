// The files that every game's project has, whatever its template.

import { MANIFEST } from '#room/installation.ts';

/** The page lends a game its own Preact and Phaser, so those are here only for their types. */
const TOOLS = ['@preact/signals', '@types/node', 'esbuild', 'phaser', 'preact', 'tsx', 'typescript'];

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** By name. `tarball` is Sala's, in vendor/. */
export function projectFiles(id: string, title: string, tarball: string): Record<string, string> {
  return {
    'package.json': json({
      name: id,
      version: '0.1.0',
      type: 'module',
      files: ['dist'],
      scripts: {
        dev: 'sala dev',
        test: 'tsc && tsx --test rules.test.ts',
        build: 'sala build',
        start: 'sala build && sala --game .',
        prepack: 'sala build',
      },
      devDependencies: {
        sala: `file:vendor/${tarball}`,
        ...Object.fromEntries(TOOLS.map((name) => [name, MANIFEST.devDependencies[name]])),
      },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'es2023',
        module: 'preserve',
        moduleResolution: 'bundler',
        allowImportingTsExtensions: true,
        noEmit: true,
        strict: true,
        skipLibCheck: true,
        jsx: 'react-jsx',
        jsxImportSource: 'preact',
        types: ['node'],
      },
      exclude: ['dist', 'node_modules'],
    }),
    'assets.d.ts': ['css', 'svg', 'png', 'jpg', 'webp']
      .map((ending) => `declare module '*.${ending}' {\n  const url: string;\n  export default url;\n}\n`)
      .join(''),
    '.gitignore': 'node_modules/\ndist/\n',
    'README.md': `# ${title}

A game for Sala. Its rules are in \`rules.ts\`, its card and words in \`page.ts\`, and its screen in \`screen.tsx\`.
The manual is in \`node_modules/sala/docs/games/\`.

| After \`npm install\` | What it does |
|---|---|
| \`npm run dev\` | Opens several seats side by side, and reloads on each save |
| \`npm test\` | Checks the types and the rules |
| \`npm start\` | Serves it, with a link for your friends |
| \`npm run build\` | Builds it into \`dist/\`, for \`sala --game FOLDER\` |
`,
  };
}
