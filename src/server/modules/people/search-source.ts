import { startOfPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { describedBy, pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { person } from '#schema/people.ts'
import { ofHome, residentsOf } from './read-people.ts'

export const personSource: SearchSource = {
  type: 'Person',
  table: person,
  name: person.name,
  details: person.searchText,
  indexed: [person.name, person.searchText],
  respell: startOfPhoneNumber,
  through: { type: 'Area', idsFor: residentsOf },
  show: () => ({
    url: pathTo('/administration/person', person.personId),
    description: describedBy(ofHome('full_name'), person.company, person.email),
  }),
}
