import { addressApi } from '#contracts/client-details.ts'
import { clientLogoApi } from '#contracts/client-logos.ts'
import { clientApi as api, type Client } from '#contracts/clients.ts'
import { handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { inAccount } from './account-rights.ts'
import { addClient } from './add-client.ts'
import { addressHandlers } from './addresses.ts'
import { changeLogo, readLogo, uploadLogo } from './client-logo.ts'
import { readConsequences } from './consequences.ts'
import { contactHandlers } from './contacts.ts'
import { deleteClient, readClientUsage } from './delete-client.ts'
import { directoryHandlers } from './directory.ts'
import { exportClients } from './export-clients.ts'
import { lookUpPostcode } from './look-up-postcode.ts'
import { listClients, readClient } from './read-clients.ts'
import { verdictOnClient } from './uniqueness.ts'
import { updateClient } from './update-client.ts'

function getClient(context: WaitingContext, clientId: string): Promise<Client> {
  return inAccount(context, clientId, (work) => readClient(work, work.actor))
}

export const clientsManifest: Manifest = {
  name: 'clients',
  personalData: impersonal('CLIENT_MANAGEOWN', 'client', 'client_contact', 'address'),
  transfer: staying('client', 'client_contact', 'address'),
  handlers: [
    exportClients,
    handleWaiting(api.list, listClients),
    handleWaiting(api.get, (context, { clientId }) => getClient(context, clientId)),
    handleWaiting(api.own, (context) => getClient(context, context.actor.homeClientId)),
    handleWaiting(api.create, addClient),
    handleWaiting(api.update, updateClient),
    handleWaiting(api.consequences, readConsequences),
    handleWaiting(api.usage, readClientUsage),
    handleWaiting(api.remove, deleteClient),
    handleWaiting(api.validateName, verdictOnClient),
    handleWaiting(api.validateDomain, verdictOnClient),
    handleWaiting(api.validateCloudTokenPrefix, verdictOnClient),
    handleWaiting(clientLogoApi.get, readLogo),
    handleWaiting(clientLogoApi.set, uploadLogo),
    handleWaiting(clientLogoApi.remove, (context, { clientId }) => changeLogo(context, clientId, null)),
    ...contactHandlers,
    ...addressHandlers,
    ...directoryHandlers,
    handleWaiting(addressApi.lookUpStatus, async ({ platform }) => ({
      available: platform.config.postcodesUrl !== undefined,
    })),
    handleWaiting(addressApi.lookUp, lookUpPostcode),
  ],
}
