import { sql } from 'drizzle-orm'
import { clientExportApi, dataSubjectApi } from '#contracts/privacy.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import {
  deleteExport,
  downloadExport,
  eraseExports,
  listExports,
  purgeClientExports,
  startExport,
} from './client-exports.ts'
import { describeSubject } from './describe-subject.ts'
import { advanceErasures, beginErasure } from './erase-person.ts'
import { exportPerson } from './export-person.ts'
import { listSubjects } from './list-subjects.ts'
import { makeClientExport } from './make-client-export.ts'
import { platformPart } from './platform-part.ts'
import { listErasures } from './read-erasures.ts'

export const privacyManifest: Manifest = {
  name: 'privacy',
  transfer: staying('erasure', 'client_export'),
  personalData: {
    ...platformPart,
    ...impersonal('PRIVACY_ANSWER', 'erasure'),
    // Last, so that one which was begun during the erasure goes too.
    client_export: {
      readWith: null,
      label: 'Exports of all data',
      traces: () => sql`true`,
      when: 'last',
      erase: eraseExports,
    },
  },
  handlers: [
    handle(dataSubjectApi.list, listSubjects),
    handleWaiting(dataSubjectApi.get, describeSubject),
    handleWaiting(dataSubjectApi.file, exportPerson),
    handleWaiting(dataSubjectApi.erase, beginErasure),
    handle(dataSubjectApi.erasures, listErasures),
    handle(clientExportApi.list, listExports),
    handleWaiting(clientExportApi.start, ({ platform, transaction }) =>
      transaction((context) => startExport(context, platform)),
    ),
    handleWaiting(clientExportApi.file, downloadExport),
    handle(clientExportApi.remove, deleteExport),
  ],
  jobs: [advanceErasures, makeClientExport, purgeClientExports],
}
