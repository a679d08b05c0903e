import {
  AT_SITE,
  goes,
  isHeldAlike,
  isShared,
  NEW_OWNER,
  SITE,
  type TransferPart,
} from '#platform/records/transfer-part.ts'

const IS_HERE = goes('coalesce(digital_notice_board_id, area_id)')

const CONTENT = [
  'text',
  'text_colour',
  'background_colour',
  'picture_id',
  'valid_from',
  'valid_to',
  'periods',
  'sticky',
]
const MATCHED = `carried where fate = 'matched' and table_name = 'notice_message'`

const publishedWhere = (where: string): string =>
  `notice_message_id in (select notice_message_id from notice_publication where ${where})`
const pictureOf = (where: string): string =>
  `picture_id in (select picture_id from notice_message where picture_id is not null and ${where})`

export const transfer: TransferPart = {
  tables: {
    notice_message: {
      label: 'Notice messages',
      key: 'notice_message_id',
      listedBy: 'title',
      after: ['area', 'notice_board'],
      disowns: true,
      rows: `${AT_SITE} or ${publishedWhere(IS_HERE)}`,
      copiedIf: `site_id is distinct from ${SITE} or ${publishedWhere(`not ${IS_HERE}`)}`,
      matches: `carried.fate = 'copied' and ${isHeldAlike('notice_message', 'title', CONTENT)}`,
      renames: { column: 'title' },
      // A picture is one message's, and the new owner may have had this one with another site.
      set: {
        picture_id: `case when picture_id not in (select picture_id from held_picture) then picture_id end`,
      },
    },
    notice_publication: { rows: IS_HERE },
    notice_picture: {
      rows: `${pictureOf(goes('notice_message_id'))} and picture_id not in (select picture_id from held_picture)`,
      copiedIf: pictureOf(isShared('notice_message_id')),
      set: { uploader_user_id: 'null' },
    },
  },
  checks: [
    {
      kind: 'clash',
      title: 'Notice messages whose picture the new owner has',
      outcome: 'It came with another site, so each arrives without it.',
      query: `select title as name from notice_message where ${goes('notice_message_id')}
        and notice_message_id not in (select id from ${MATCHED}) and picture_id in (select picture_id from held_picture)`,
    },
  ],
  // One that two sites share is neither's alone.
  after: [
    `update notice_message set site_id = null where site_id <> ${SITE} and notice_message_id in (select new_id from ${MATCHED})`,
  ],
  prepare: [
    `create temp table held_picture on commit drop as select picture_id from notice_picture where client_id = ${NEW_OWNER}`,
  ],
}
