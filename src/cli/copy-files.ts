import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { OperatorError } from '#platform/errors.ts'
import { copyFiles } from '#platform/files/copy-files.ts'
import { openFileStore } from '#platform/files/open-file-store.ts'
import { configFrom, type InstallationFlags } from './open-installation.ts'
import { fail } from './shutdown.ts'

export interface CopyFilesFlags extends Pick<InstallationFlags, 'data' | 'demo'> {
  to: 's3' | 'disk'
}

export async function copyStoredFiles(flags: CopyFilesFlags): Promise<void> {
  try {
    const { s3, dataFolder } = configFrom(flags)
    if (!s3) throw new OperatorError('Set LINTEL_S3_BUCKET and its companion settings first.')
    if (flags.to === 's3' && !existsSync(join(dataFolder, 'files')))
      throw new OperatorError(`There are no files in ${dataFolder}. Use --data.`)

    const bucket = await openFileStore({ s3, dataFolder })
    const disk = await openFileStore({ s3: undefined, dataFolder })
    const [from, to] = flags.to === 's3' ? [disk, bucket] : [bucket, disk]
    const { copied, byteCount, alreadyThere } = await copyFiles(from, to)
    console.log(
      [
        `From ${from.location} to ${to.location}`,
        `  Copied and checked: ${copied} (${(byteCount / 1e6).toFixed(1)} MB)`,
        `  Already there: ${alreadyThere}`,
        'Nothing was deleted.',
      ].join('\n'),
    )
  } catch (error) {
    if (error instanceof OperatorError) fail(error.message)
    throw error
  }
}
