import { impersonal, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  custody_entry: { readWith: 'STOCKROOM_READ', mentions: ['place', 'note'] },
  ...impersonal('STOCKROOM_READ', 'stock_item'),
}
