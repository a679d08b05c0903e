import { announcementApi } from '#contracts/announcements.ts'
import { addressApi, clientContactApi } from '#contracts/client-details.ts'
import type { RegistrationTimes } from '#domain/accounts/registration.ts'
import { saveFeedback } from '#modules/feedback/index.ts'
import { only } from '#platform/errors.ts'
import { publicRegistration } from '#schema/registrations.ts'
import { newKeycode } from '../records.ts'
import { newTenant, type Tenant } from '../tenant.ts'
import type { Estate, SweepPart } from './part.ts'

/** Gives a client a registration with these times and no others, in place of any that it had. */
function setRegistration(
  { inDatabase, clientId, userId, email }: Tenant,
  times: (keyof RegistrationTimes)[],
): Promise<string> {
  return inDatabase(async ({ db, now }) => {
    const set = { applyDatetime: null, ...Object.fromEntries(times.map((time) => [time, now])) }
    const rows = await db
      .insert(publicRegistration)
      .values({ clientId, userId, email, isEngineer: false, ...set })
      .onConflictDoUpdate({ target: publicRegistration.clientId, set })
      .returning()
    return only(rows).publicRegistrationId
  })
}

const ONE = '/publicregistration/{publicRegistrationId}'
const registration =
  (key: string) =>
  ({ values }: Estate) => ({ publicRegistrationId: values[key] })
const AN_ADDRESS = { line1: '1 High Street', town: 'Halifax', postcode: 'HX1 1AA' }

export const clientsPart: SweepPart = {
  async build(owner, name) {
    const { api, server } = owner
    const { clientContactId } = await api.call(clientContactApi.create, { name: name('contact') })
    const { addressId } = await api.call(addressApi.create, { ...AN_ADDRESS, name: name('address') })
    // One that is not hidden is meant for every user of the client.
    const { announcementId } = await api.call(announcementApi.create, {
      announcementMessage: name('announcement'),
      hidden: true,
    })
    const { feedbackId } = await owner.inDatabase((work) =>
      saveFeedback(work, owner.userId, { message: name('feedback'), contactOkay: true }),
    )
    const publicRegistrationId = await setRegistration(owner, ['verifyDatetime'])

    // Staff's steps change a client's standing, so they are taken on clients that nothing else uses.
    const spare = (): Promise<Tenant> => newTenant(server, { name: name('client') })
    const applicant = await spare()
    return {
      ids: { clientContactId, addressId, announcementId, feedbackId, publicRegistrationId },
      values: {
        spareClientId: applicant.clientId,
        pending: await setRegistration(applicant, ['verifyDatetime', 'applyDatetime']),
        approved: await setRegistration(await spare(), ['approveDatetime']),
        cancelled: await setRegistration(await spare(), ['cancelDatetime']),
      },
    }
  },
  extras: {
    'DELETE /client/{clientId}': ({ values }) => ({ clientId: values.spareClientId }),
    'GET /client/validate-domain': () => ({ domain: `${newKeycode()}.example.org` }),
    'GET /client/validate-cloud-token-prefix': () => ({ cloudTokenPrefix: newKeycode() }),
    'POST /address': () => AN_ADDRESS,
    'GET /address/lookup-postcode': () => ({ postcode: AN_ADDRESS.postcode }),
    'POST /announcement': () => ({ announcementMessage: 'The lift is being serviced', hidden: true }),
    'PATCH /feedback/{feedbackId}': () => ({ isRead: true }),
    [`POST ${ONE}/apply`]: () => ({ isEngineer: false }),
    [`POST ${ONE}/approve`]: registration('pending'),
    [`POST ${ONE}/cancel`]: registration('pending'),
    [`POST ${ONE}/complete`]: registration('approved'),
    [`POST ${ONE}/reopen`]: registration('cancelled'),
  },
  open: ['GET /publicregistration/status', 'POST /publicregistration', 'POST /publicregistration/verify'],
  destructive: ['apply', 'approve', 'cancel', 'complete', 'reopen'].map((step) => `POST ${ONE}/${step}`),
  forStaff: ['POST /client'],
}
