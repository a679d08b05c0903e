import { OLD_OWNER, SITE, STAYS, type TransferPart } from '#platform/records/transfer-part.ts'

const NAMES_THE_SITE = `client_id = ${OLD_OWNER} and ${SITE} = any(site_ids)`

export const transfer: TransferPart = {
  tables: { api_key: STAYS },
  checks: [
    {
      kind: 'ends',
      title: 'API keys that are limited to the site',
      outcome: 'Each stays with the old owner and loses the site. One that has no other stops working.',
      query: `select name from api_key where ${NAMES_THE_SITE}`,
    },
  ],
  // None left is not the same as null, which means every site.
  after: [
    `update api_key set site_ids = array_remove(site_ids, ${SITE}), version = version + 1 where ${NAMES_THE_SITE}`,
  ],
}
