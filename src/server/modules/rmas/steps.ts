import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { rmaName } from '#domain/hardware/rma-flow.ts'
import { sendMail } from '#modules/messages/index.ts'
import { type RegisterWork, within } from '#modules/udns/index.ts'
import { type rma, rmaStep } from '#schema/rmas.ts'

export type RmaRecord = typeof rma.$inferSelect

export interface Step {
  /** As the audit log calls it. */
  action: string
  what: string
  note?: string | null | undefined
  /** What the client is told. The note goes with it. */
  letter?: { news: string; text: string }
}

/** Adds to the RMA's history and the provider's audit log, and writes to the client. */
export async function recordStep(
  work: RegisterWork,
  record: RmaRecord,
  { action, what, note, letter }: Step,
): Promise<void> {
  const { rmaId, udn, deviceType, reference, contactEmail } = record
  await work.db.insert(rmaStep).values({ rmaId, at: work.now, by: work.staff.displayName, what, note })
  await within(work, work.provider.clientId, async (inside) => {
    inside.audit({ entity: 'rma', action, recordId: rmaId, label: rmaName(record), after: { what, note } })
    if (!letter || !contactEmail) return
    await sendMail(inside, {
      to: contactEmail,
      subject: `${rmaName(record)} ${letter.news}`,
      paragraphs: [
        `This is about the ${DEVICE_TYPES[deviceType].label} with the UDN ${udn}${reference ? `, your reference ${reference}` : ''}.`,
        letter.text,
        ...(note ? [note] : []),
      ],
    })
  })
}
