import { commissioningApi as api, certificateApi, inspectionApi } from '#contracts/commissioning.ts'
import { type Context, handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { findRow } from '#platform/records/references.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { exportCertificates, listCertificates, readPdf, sendCertificate } from './certificates.ts'
import { exportInspections, listInspections, submitInspection } from './inspections.ts'
import { readCommissioning } from './read-commissioning.ts'
import { loadParties, signOff } from './sign-off.ts'
import {
  beginCommissioning,
  finishCommissioning,
  reopenCommissioning,
  setNotFitted,
  type Target,
} from './steps.ts'
import { transfer } from './transfer.ts'

function thenRead<Input extends Target>(write: (context: Context, input: Input) => Promise<void>) {
  return async (context: Context, input: Input) => {
    await write(context, input)
    return readCommissioning(context, input)
  }
}

export const commissioningManifest: Manifest = {
  name: 'commissioning',
  personalData: {
    ...impersonal('COMMDEVICE_READ', 'commissioning', 'door_rewiring', 'inspection'),
    certificate: { readWith: 'COMMDEVICE_READ', documents: ['pdf'] },
  },
  transfer,
  handlers: [
    handle(api.get, readCommissioning),
    handle(api.begin, thenRead(beginCommissioning)),
    handle(api.finish, thenRead(finishCommissioning)),
    handle(api.reopen, thenRead(reopenCommissioning)),
    handle(api.setNotFitted, thenRead(setNotFitted)),
    handleWaiting(api.signOffText, async (context, { commDeviceId }) => {
      await context.transaction((work) => findRow(work, commDevice, commDeviceId))
      return { text: (await loadParties(context)).text }
    }),
    handleWaiting(api.signOff, signOff),

    handle(certificateApi.list, listCertificates),
    exportCertificates,
    handle(certificateApi.download, readPdf),
    handleWaiting(certificateApi.send, async ({ platform, transaction }, input) => {
      await transaction((context) => sendCertificate(context, input))
      return { isHeld: platform.config.mail === undefined }
    }),

    handle(inspectionApi.list, listInspections),
    exportInspections,
    handle(inspectionApi.submit, submitInspection),
  ],
}
