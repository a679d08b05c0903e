import { eq } from 'drizzle-orm'
import { personApi as api } from '#contracts/people.ts'
import { CONSENT_LABELS, consentApi, personPictureApi } from '#contracts/person-privacy.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { handlePreview } from '#modules/access/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { verdictOn } from '#platform/records/references.ts'
import { person } from '#schema/people.ts'
import { listConsents, recordConsent, withdrawConsent } from './consents.ts'
import { exportPeople } from './export-people.ts'
import { warnOfNamesake } from './namesakes.ts'
import { readPersonPicture, removePersonPicture, uploadPersonPicture } from './person-picture.ts'
import { EMAIL_IN_USE, people } from './person-store.ts'
import { personalData } from './personal-data.ts'
import { listPeople, readPerson } from './read-people.ts'
import { personSource } from './search-source.ts'
import { transfer } from './transfer.ts'
import { createPerson, deletePerson, updatePerson } from './write-people.ts'

export const peopleManifest: Manifest = {
  name: 'people',
  personalData,
  transfer,
  handlers: [
    handle(api.list, listPeople),
    exportPeople,
    handle(api.get, readPerson),
    handle(api.create, async (context, input) =>
      readPerson(context, await createPerson(context, { customValues: {}, ...input })),
    ),
    handle(api.update, async (context, input) => readPerson(context, await updatePerson(context, input))),
    handlePreview(api.update, updatePerson),
    handle(api.usage, (context, { personId }) => people.usage(context, personId)),
    handle(api.remove, deletePerson),
    handleWaiting(personPictureApi.get, readPersonPicture),
    handleWaiting(personPictureApi.set, uploadPersonPicture),
    handle(personPictureApi.remove, removePersonPicture),
    handle(consentApi.list, listConsents),
    handleExport(consentApi.list, listConsents, {
      title: 'Consents',
      entity: 'person',
      columns: {
        'Agreed to': (it) => CONSENT_LABELS[it.purpose],
        Details: (it) => it.details,
        'Agreed on': (it) => formatLocalDate(it.agreedOn),
        'Recorded by': (it) => it.recordedBy,
        Withdrawn: (it) => it.withdrawnAt && formatInstant(it.withdrawnAt),
        'Withdrawal recorded by': (it) => it.withdrawnBy,
      },
    }),
    handle(consentApi.record, recordConsent),
    handle(consentApi.withdraw, withdrawConsent),
    handle(api.validateName, warnOfNamesake),
    handle(api.validateEmail, (context, { email, personId }) =>
      verdictOn(context, person, [eq(person.email, email), people.otherThan(personId)], EMAIL_IN_USE),
    ),
  ],
  searchSources: [personSource],
}
