import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Database } from '#platform/database/database.ts'
import { movedMarker } from '#platform/database/embedded/check-folder.ts'
import { readMigrations } from '#platform/database/migrate.ts'
import { withDatabase } from '#platform/database/open-database.ts'
import { copyFiles } from '#platform/files/copy-files.ts'
import { openDiskStore } from '#platform/files/disk-store.ts'
import { openFileStore } from '#platform/files/open-file-store.ts'
import { syncFolder } from '#system/sync-folder.ts'
import { addingFiles } from './added-files.ts'
import { dumpDatabase } from './dump-database.ts'
import { loadDatabase } from './load-database.ts'
import { readProvenance } from './provenance.ts'
import type { Target } from './restore.ts'
import { inSnapshot } from './snapshot.ts'

interface Move {
  rowCount: number
  /** The server and database, without the login. */
  destination: string
  placeOfFiles: string
}

/** Copies a stopped embedded database into the server that the settings name, and its files into their store. */
export async function moveToPostgres(embedded: Database, target: Target): Promise<Move> {
  const { config, clock, log, signal } = target
  const { migrations } = await readProvenance(embedded, config)
  const onDisk = await openDiskStore(join(config.dataFolder, 'files'))
  const store = await openFileStore(config)
  const marker = movedMarker(config.dataFolder)
  const move = { rowCount: 0, destination: '', placeOfFiles: store.location }

  try {
    await addingFiles(store, (files) =>
      withDatabase(config, log, (server) =>
        loadDatabase(server, {
          migrations: readMigrations(),
          appliedCount: migrations.length,
          async fill(add) {
            if (config.s3) await copyFiles(onDisk, files)
            move.rowCount = await inSnapshot(embedded, (connection) =>
              dumpDatabase(connection, clock.now(), (entry) => {
                signal.throwIfAborted()
                return add(entry)
              }),
            )
          },
          // Before the commit, so that no crash leaves two databases that could both be served.
          async finish({ host, port, database }) {
            signal.throwIfAborted()
            move.destination = `${host}:${port}/${database}`
            await writeFile(marker, `${move.destination}\n`, { flush: true })
            syncFolder(config.dataFolder)
          },
        }),
      ),
    )
    return move
  } catch (error) {
    await rm(marker, { force: true })
    throw error
  }
}
