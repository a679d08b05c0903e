import { open, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'

/** A new name survives a power cut only once its folder is synced. Windows has no such call. */
export async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === 'win32') return
  const folder = await open(dirname(path))
  await folder.sync().finally(() => folder.close())
}

/** After a crash the file is whole: either the old one or the new. */
export async function replaceFile(path: string, content: string | Iterable<string>): Promise<void> {
  const draft = `${path}.draft`
  const file = await open(draft, 'w', 0o600)
  try {
    await writeFile(file, content)
    await file.sync()
  } finally {
    await file.close()
  }
  await rename(draft, path)
  await syncFolderOf(path)
}

/** Empty, if there is no such file. */
export async function readIfPresent(path: string): Promise<Buffer> {
  try {
    return await readFile(path)
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return Buffer.alloc(0)
    throw error
  }
}
