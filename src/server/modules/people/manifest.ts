import { eq } from 'drizzle-orm'
import { personApi as api } from '#contracts/people.ts'
import { handlePreview } from '#modules/access/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { verdictOn } from '#platform/records/references.ts'
import { person } from '#schema/people.ts'
import { exportPeople } from './export-people.ts'
import { EMAIL_IN_USE, people } from './person-store.ts'
import { listPeople, readPerson } from './read-people.ts'
import { personSource } from './search-source.ts'
import { createPerson, deletePerson, updatePerson } from './write-people.ts'

export const peopleManifest: Manifest = {
  name: 'people',
  handlers: [
    handle(api.list, listPeople),
    exportPeople,
    handle(api.get, readPerson),
    handle(api.create, async (context, input) => readPerson(context, await createPerson(context, input))),
    handle(api.update, async (context, input) => readPerson(context, await updatePerson(context, input))),
    handlePreview(api.update, updatePerson),
    handle(api.usage, (context, { personId }) => people.usage(context, personId)),
    handle(api.remove, deletePerson),
    handle(api.validateName, (context, { name, personId }) =>
      verdictOn(
        context,
        person,
        [sameText(person.name, name), people.otherThan(personId)],
        'Someone with this name is already listed',
      ),
    ),
    handle(api.validateEmail, (context, { email, personId }) =>
      verdictOn(context, person, [eq(person.email, email), people.otherThan(personId)], EMAIL_IN_USE),
    ),
  ],
  searchSources: [personSource],
}
