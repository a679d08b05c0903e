import { RecordStore } from '#platform/records/record-store.ts'
import { client } from '#schema/clients.ts'

export type ClientRow = typeof client.$inferSelect

/** These are unique across clients. */
export const IN_USE = {
  name: 'Client name is already in use',
  domain: 'Domain is already in use by another client',
  cloudTokenPrefix: 'Cloud token prefix already in use by another client',
}

export const clients = new RecordStore(client, {
  label: (row) => row.name,
  clashes: {
    client_name_unique: { property: 'name', message: IN_USE.name },
    client_domain_unique: { property: 'domain', message: IN_USE.domain },
    client_prefix_unique: { property: 'cloudTokenPrefix', message: IN_USE.cloudTokenPrefix },
  },
})
