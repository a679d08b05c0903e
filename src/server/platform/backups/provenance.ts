import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Config } from '#platform/config.ts'
import type { Database } from '#platform/database/database.ts'
import { checkApplied, readMigrations } from '#platform/database/migrate.ts'
import { OperatorError } from '#platform/errors.ts'
import { fingerprintOf } from '#platform/installation.ts'
import { loadSecrets } from '#platform/secrets.ts'
import type { Header } from './archive-format.ts'

/** Which release and which key some data belongs to. */
type Provenance = Pick<Header, 'migrations' | 'keyFingerprint' | 'isDemo'>

export function placeOfKey({ secretKey, dataFolder }: Config): string {
  return secretKey ? 'LINTEL_SECRET_KEY' : join(dataFolder, 'secret.key')
}

export function requireKey(config: Config, { keyFingerprint }: Provenance, subject: string): void {
  const place = placeOfKey(config)
  if (!config.secretKey && !existsSync(place)) {
    throw new OperatorError(
      `${subject} needs the encryption key that it was made with. Put that at ${place}, or set LINTEL_SECRET_KEY.`,
    )
  }
  if (fingerprintOf(loadSecrets(config)) !== keyFingerprint) {
    throw new OperatorError(`${subject} was made with another encryption key than the one in ${place}.`)
  }
}

/** An older release's database is accepted as it stands, so that it can be backed up before an upgrade. */
export async function readProvenance(database: Database, config: Config): Promise<Provenance> {
  const neverRun = new OperatorError('Lintel has never run on this database.')
  if ((await database.query(`select where to_regclass('installation') is null`)).rowCount) throw neverRun
  const { rows: migrations } = await database.query<Provenance['migrations'][number]>(
    'select name, hash from migration order by name',
  )
  checkApplied(migrations, readMigrations(), 'This database')

  const { rows } = await database.query<Omit<Provenance, 'migrations'>>(
    'select key_fingerprint as "keyFingerprint", is_demo as "isDemo" from installation',
  )
  if (!rows[0]) throw neverRun
  const provenance = { migrations, ...rows[0] }
  requireKey(config, provenance, 'This database')
  return provenance
}
