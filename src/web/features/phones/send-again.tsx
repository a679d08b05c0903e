import { Text } from '@mantine/core'
import { type ReactNode, Suspense, useState } from 'react'
import type { Fob } from '#contracts/fobs.ts'
import { type Person, personApi } from '#contracts/people.ts'
import { phoneApi, type Sending } from '#contracts/phones.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { LoadingState } from '#kit/page/loading-state.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { DeliveryField, useLikeliestDelivery, useSentWords } from './delivery-field.tsx'
import { ScanThis } from './scan-this.tsx'
import { SendForm } from './send-form.tsx'

interface SendAgainProps {
  fob: Fob
  close(this: void): void
}

/** Moves one that is on a phone, and resends any other. */
export function SendAgain({ fob, close }: SendAgainProps): ReactNode {
  const query = useApi(personApi.get, { personId: fob.personId ?? '' })
  return (
    <Suspense fallback={<LoadingState />}>
      <QueryState query={query}>{(person) => <Steps fob={fob} person={person} close={close} />}</QueryState>
    </Suspense>
  )
}

function Steps({
  fob: { fobId, phone, status },
  person,
  close,
}: SendAgainProps & { person: Person }): ReactNode {
  const isMove = phone?.state === 'on-phone'
  const sentWords = useSentWords(person.name)
  const [sent, setSent] = useState<Sending>()
  const form = useApiForm(isMove ? phoneApi.move : phoneApi.resend, {
    initialValues: { by: useLikeliestDelivery(person) },
    toInput: ({ by }) => ({ fobId, by }),
  })
  if (sent?.link)
    return <ScanThis sent={{ ...sent, link: sent.link }} firstName={person.firstName} onDone={close} />

  function onSent(output: Sending): void {
    void refreshAll()
    setSent(output)
    if (output.link) return
    notifySuccess(sentWords(form.values.by))
    close()
  }
  return (
    <SendForm
      submission={form.submission}
      submitLabel={isMove ? 'Move' : 'Resend'}
      onSent={onSent}
      onCancel={close}
    >
      <Text size="sm">
        {isMove
          ? `The phone that has it now (${phone.deviceName}) stops opening doors at once, and so do any guests' invitations that were made on it.`
          : 'Any earlier link stops working.'}{' '}
        The credential keeps its doors, and this costs nothing.
        {isBlocked(status) && ` It is marked ${status}, and will be live again.`}
      </Text>
      <DeliveryField person={person} {...form.getInputProps('by')} />
    </SendForm>
  )
}
