import { defineConfig } from 'drizzle-kit'

export default defineConfig({
  dialect: 'postgresql',
  casing: 'snake_case',
  // Tables that Drizzle cannot describe are under schema/by-hand, and have migrations written by hand.
  schema: ['./src/server/schema/!(*.test).ts', './src/server/platform/database/tables.ts'],
  out: './migrations',
})
