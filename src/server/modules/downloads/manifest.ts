import { documentApi } from '#contracts/documentation.ts'
import { PLATFORM_LABELS, softwareApi } from '#contracts/software.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { asStaff } from '#modules/identity/index.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { downloadDocument, listDocuments, listTags } from './read-documents.ts'
import { downloadSoftware, listSoftware, removeSoftware, updateSoftware, uploadSoftware } from './software.ts'
import { removeDocument, renameTag, replaceFile, updateDocument, uploadDocument } from './write-documents.ts'

export const downloadsManifest: Manifest = {
  name: 'downloads',
  personalData: impersonal(null, 'document', 'software'),
  handlers: [
    handleWaiting(documentApi.list, listDocuments),
    handleWaiting(documentApi.tags, listTags),
    handleWaiting(documentApi.file, downloadDocument),
    handleWaiting(documentApi.upload, uploadDocument),
    handleWaiting(documentApi.replace, replaceFile),
    handleWaiting(documentApi.update, asStaff(updateDocument)),
    handleWaiting(documentApi.remove, asStaff(removeDocument)),
    handleWaiting(documentApi.renameTag, asStaff(renameTag)),
    handleWaitingExport(documentApi.list, listDocuments, {
      title: 'Documentation',
      entity: 'document',
      columns: {
        Title: (it) => it.title,
        Description: (it) => it.description,
        Tags: (it) => it.tags.join(', '),
        'Installers can see it': (it) => it.isShared,
        File: (it) => it.fileName,
        Bytes: (it) => it.byteCount,
        'SHA-256': (it) => it.sha256,
        Uploaded: (it) => formatInstant(it.uploadedAt),
      },
    }),
    handleWaiting(softwareApi.list, listSoftware),
    handleWaiting(softwareApi.file, downloadSoftware),
    handleWaiting(softwareApi.upload, uploadSoftware),
    handleWaiting(softwareApi.update, asStaff(updateSoftware)),
    handleWaiting(softwareApi.remove, asStaff(removeSoftware)),
    handleWaitingExport(softwareApi.list, listSoftware, {
      title: 'Software downloads',
      entity: 'software',
      columns: {
        Name: (it) => it.name,
        Platform: (it) => PLATFORM_LABELS[it.platform],
        Version: (it) => it.softwareVersion,
        Notes: (it) => it.notes,
        'Installers can see it': (it) => it.isShared,
        Bytes: (it) => it.byteCount,
        'SHA-256': (it) => it.sha256,
        Uploaded: (it) => formatInstant(it.createdAt),
      },
    }),
  ],
}
