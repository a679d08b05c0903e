import { only } from '#platform/errors.ts'
import { keepFile, stageFile } from '#platform/files/files.ts'
import { clientExport } from '#schema/privacy.ts'
import type { SweepPart } from './part.ts'

export const privacyPart: SweepPart = {
  async build({ clientId, inDatabase, server }) {
    const staged = await stageFile(server.platform.files, {
      contentType: 'application/zip',
      body: Buffer.from('PK'),
    })
    const { clientExportId } = await inDatabase(async (work) => {
      await keepFile(work, staged, { siteId: null })
      const made = {
        permissions: [],
        leftOut: [],
        parts: [staged],
        requestedBy: 'Staff',
        requestedAt: work.now,
      }
      return only(
        await work.db
          .insert(clientExport)
          .values({ clientId, state: 'ready', ...made })
          .returning(),
      )
    })
    return { ids: { clientExportId } }
  },
  destructive: ['POST /datasubject/{personId}/erase'],
}
