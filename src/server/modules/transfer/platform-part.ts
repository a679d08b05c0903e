import { goes, isShared, NEW_OWNER, SITE, STAYS, type TransferPart } from '#platform/records/transfer-part.ts'

const PICTURED = ['area', 'site_plan', 'person', 'notice_message']

const pictureOf = (test: typeof goes): string =>
  `file_id in (${PICTURED.map((table) => `select picture_id from ${table} where picture_id is not null and ${test(`${table}_id`)}`).join(' union all ')})`

/** The platform's tables, which it cannot speak for without naming the domain's. */
export const platformPart: TransferPart = {
  tables: {
    audit_entry: STAYS,
    audit_chain: STAYS,
    // A copy shares its bytes, which go with the last row that claims them.
    file: {
      rows: `${pictureOf(goes)} and file_id not in (select file_id from file where client_id = ${NEW_OWNER})`,
      copiedIf: pictureOf(isShared),
      set: { site_id: `case when site_id is not null then ${SITE} end` },
    },
  },
}
