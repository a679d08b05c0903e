// Runs the database tests against a throwaway PostgreSQL server. Arguments go to vitest.
import { spawnSync } from 'node:child_process'
import { startPostgres } from '#testing/postgres.ts'

const postgres = await startPostgres('-c fsync=off')
if (!postgres) {
  console.error(
    "PostgreSQL's programs were not found. Install it, or run `npm test` with LINTEL_TEST_DATABASE_URL set.",
  )
  process.exit(1)
}
try {
  const env = { ...process.env, LINTEL_TEST_DATABASE_URL: postgres.url }
  const args = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]
  process.exitCode = spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? 1
} finally {
  postgres.stop()
}
