import { hostingContractApi as api, hostingSiteApi } from '#contracts/hosting.ts'
import { contractLabel } from '#domain/shop/hosting.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { listContracts, readContract } from './read-contracts.ts'
import { listSites, readSite } from './read-sites.ts'
import { remindOfHosting } from './remind.ts'
import { cancelContract, correctContract } from './staff-actions.ts'
import { writeStatement } from './statement.ts'

const exportContracts = handleWaitingExport(api.list, listContracts, {
  title: 'Hosting contracts',
  entity: 'hosting_contract',
  columns: {
    Site: (it) => it.siteName,
    Owner: (it) => it.ownerName,
    State: contractLabel,
    'First day': (it) => formatLocalDate(it.startDate),
    'Last day': (it) => formatLocalDate(it.endDate),
    Purchaser: (it) => it.purchaserName,
    Installer: (it) => it.installerName,
    'PO number': (it) => it.poNumber,
    Dispatched: (it) => formatInstant(it.dispatchDate),
    Order: (it) => it.order?.orderNumber,
    'Pounds before VAT': (it) => it.order && it.order.price / 100,
  },
})

export const hostingManifest: Manifest = {
  name: 'hosting',
  personalData: impersonal('HOSTINGCONTRACT_READ', 'hosting_contract'),
  transfer: staying('hosting_contract'),
  handlers: [
    handleWaiting(api.list, listContracts),
    exportContracts,
    handleWaiting(api.statement, writeStatement),
    handleWaiting(api.get, readContract),
    handleWaiting(api.update, correctContract),
    handleWaiting(api.cancel, cancelContract),
    handleWaiting(hostingSiteApi.list, listSites),
    handleWaiting(hostingSiteApi.get, readSite),
  ],
  jobs: [remindOfHosting],
}
