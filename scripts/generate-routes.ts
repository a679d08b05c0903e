// Writes the route tree, which the type checker and the linter need and git does not hold.
import { Generator, getConfig } from '@tanstack/router-generator'
import { routeOptions } from './route-options.ts'

await new Generator({ config: getConfig(routeOptions), root: process.cwd() }).run()
