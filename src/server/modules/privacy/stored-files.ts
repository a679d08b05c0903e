import { unlessMissing } from '#platform/files/file-store.ts'
import type { ZipEntry } from '#platform/files/write-zip.ts'
import type { Platform } from '#platform/platform.ts'

const EXTENSIONS: Record<string, string> = {
  'image/jpeg': '.jpg',
  'image/png': '.png',
  'image/webp': '.webp',
  'application/pdf': '.pdf',
}

export function fileNameOf({ fileId, contentType }: { fileId: string; contentType: string }): string {
  return `${fileId}${EXTENSIONS[contentType] ?? ''}`
}

/** Nothing, for a file that has been removed since its row was read. These are pictures, and small enough to hold. */
export async function* storedEntry(
  { files }: Platform,
  path: string,
  fileId: string,
): AsyncGenerator<ZipEntry> {
  const bytes = await files.get(fileId).catch(unlessMissing)
  if (bytes) yield { path, isPacked: true, content: [bytes] }
}
