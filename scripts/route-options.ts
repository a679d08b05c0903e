import { fileURLToPath } from 'node:url'

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const routeOptions = {
  target: 'react',
  routesDirectory: fromRoot('src/web/routes'),
  generatedRouteTree: fromRoot('src/web/routeTree.gen.ts'),
  tmpDir: fromRoot('.cache/router'),
} as const
