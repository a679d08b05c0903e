import { Radio, Stack, Text } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { type Credits, creditApi } from '#contracts/credits.ts'
import type { Person } from '#contracts/people.ts'
import { type Delivery, type PhoneOffer, phoneApi, type Sending } from '#contracts/phones.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { Cost } from '#features/credits/public/balance.tsx'
import { FobLink, toFob } from '#features/fobs/public/fob-link.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll, useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { FormFrame, useLeave } from '#kit/form/form-frame.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { DeliveryField, useLikeliestDelivery, useSentWords } from '../delivery-field.tsx'
import { DoorsToBe } from '../doors-to-be.tsx'
import { ScanThis } from '../scan-this.tsx'
import { SendForm } from '../send-form.tsx'

const OWN_ONLY = 'own'

interface IssueProps {
  person: Person
  crumbs: readonly Crumb[]
  /** The fob to offer first. */
  likeFobId?: string | undefined
}

export function IssuePhoneForm({ person, crumbs, likeFobId }: IssueProps): ReactNode {
  const { personId, name, firstName } = person
  const offer = useLoaded(phoneApi.offer, { personId })
  const credits = useLoaded(creditApi.get, { clientId: useCurrentUser().workingClientId })
  const [sent, setSent] = useState<Sending>()
  const sentWords = useSentWords(name)
  const navigate = useNavigate()
  const leave = useLeave(crumbs)
  const showIt = ({ fobId }: Sending): Promise<void> => navigate({ ...toFob(fobId), replace: true })

  async function onSent(output: Sending, by: Delivery): Promise<void> {
    setSent(output)
    if (!output.link) {
      notifySuccess(sentWords(by))
      await showIt(output)
    }
    void refreshAll()
  }

  function content(): ReactNode {
    if (sent?.link)
      return (
        <ScanThis
          sent={{ ...sent, link: sent.link }}
          firstName={firstName}
          onDone={() => void showIt(sent)}
        />
      )
    if (offer.waiting) {
      return (
        <Warning title="One is already waiting">
          <Text size="sm">
            {firstName} has <FobLink {...offer.waiting} />, which is on no phone. Resend that, for nothing.
          </Text>
        </Warning>
      )
    }
    if (credits.balance === 0) return <Cost credits={credits} />
    return <Choices {...{ person, offer, credits, likeFobId, onSent }} onCancel={leave} />
  }
  return (
    <FormFrame title={`Issue a phone credential to ${name}`} crumbs={crumbs}>
      {content()}
    </FormFrame>
  )
}

interface ChoicesProps extends Omit<IssueProps, 'crumbs'> {
  offer: PhoneOffer
  credits: Credits
  onSent(this: void, sent: Sending, by: Delivery): unknown
  onCancel(this: void): void
}

const listOf = (places: readonly string[]): string => places.join('; ')

function Choices({ person, offer, credits, likeFobId, onSent, onCancel }: ChoicesProps): ReactNode {
  const { personId, firstName } = person
  const { siteIds, wayIn } = useCurrentUser()
  const { fobs, places } = offer
  const needsSite = siteIds !== null && siteIds.length > 1 && !siteIds.includes(person.siteId ?? '')
  const model = fobs.find((it) => it.fobId === likeFobId) ?? fobs[0]
  const accessOf = (values: { likeFobId: string; siteId: string | null }) => ({
    personId,
    likeFobId: values.likeFobId === OWN_ONLY ? null : values.likeFobId,
    siteId: values.siteId,
  })
  const form = useApiForm(phoneApi.issue, {
    initialValues: {
      by: useLikeliestDelivery(person),
      likeFobId: model?.fobId ?? OWN_ONLY,
      siteId: null as string | null,
    },
    toInput: ({ by, ...values }) => ({ ...accessOf(values), by }),
  })
  const isSettled = !needsSite || form.values.siteId !== null

  return (
    <SendForm
      submission={form.submission}
      submitLabel="Issue for 1 credit"
      onSent={(sent) => onSent(sent, form.values.by)}
      onCancel={onCancel}
    >
      <Radio.Group
        label="Its access"
        description={
          fobs.length > 0 && "A fob's activations, dates, hours and PIN are copied once, as they are today."
        }
        {...form.getInputProps('likeFobId')}
      >
        <Stack gap="xs" my={6}>
          {fobs.map(({ fobId, name, status, places: own }) => (
            <Radio
              key={fobId}
              value={fobId}
              label={`The same as ${name}${isBlocked(status) ? `, which is ${status}` : ''}`}
              description={listOf([...new Set([...own, ...places])]) || 'It is not activated.'}
            />
          ))}
          <Radio
            value={OWN_ONLY}
            label={`Only ${firstName}'s own activations`}
            description={listOf(places) || `${firstName} has none.`}
          />
        </Stack>
      </Radio.Group>
      {needsSite && <OwningSitePicker {...form.getInputProps('siteId')} />}
      {/* A contractor is told of no door. */}
      {isSettled && wayIn !== 'contractor' && <DoorsToBe {...accessOf(form.values)} />}
      <DeliveryField person={person} {...form.getInputProps('by')} />
      <Cost credits={credits} />
    </SendForm>
  )
}
