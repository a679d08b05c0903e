import { Text } from '@mantine/core'
import type { ComponentType, ReactNode } from 'react'
import {
  BoxArrowInDown,
  ChatLeftText,
  CheckLg,
  DoorClosed,
  type Icon,
  Tools,
  Truck,
  XLg,
} from 'react-bootstrap-icons'
import { type Rma, rmaApi } from '#contracts/rmas.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { RMA_FAULT_LABELS, RMA_OUTCOME_LABELS, rmaName } from '#domain/hardware/rma-flow.ts'
import { ClientLink } from '#features/clients/public/client-link.tsx'
import { History } from '#features/udns/public/history.tsx'
import { UdnLink } from '#features/udns/public/udn-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import {
  CancelForm,
  CloseForm,
  DiagnoseForm,
  NoteForm,
  ReceiveForm,
  ReplaceForm,
  type RmaFormProps,
} from './rma-forms.tsx'
import { RMA_CRUMBS, RmaStatusBadge } from './rma-table.tsx'

function actionsOn(rma: Rma): Action[] {
  const { can } = rma
  const opening = (label: string, icon: Icon, Form: ComponentType<RmaFormProps>): Action => ({
    label,
    icon,
    run: () => openDialog(label, (close) => <Form rma={rma} close={close} />),
  })
  return [
    { ...opening('Add a note', ChatLeftText, NoteForm), prominence: 'button' },
    { ...opening('Send a replacement', Truck, ReplaceForm), prominence: 'button', allowed: can.replace },
    {
      ...opening('Receive the unit', BoxArrowInDown, ReceiveForm),
      prominence: 'primary',
      allowed: can.receive,
    },
    {
      ...opening(rma.fault ? 'Change the fault' : 'Record the fault', Tools, DiagnoseForm),
      prominence: rma.fault ? undefined : 'primary',
      allowed: can.diagnose,
    },
    { ...opening('Close', CheckLg, CloseForm), prominence: 'primary', allowed: can.close },
    { ...opening('Cancel the RMA', XLg, CancelForm), danger: true, allowed: can.cancel },
  ]
}

export function RmaPage({ rmaId }: { rmaId: string }): ReactNode {
  const rma = useLoaded(rmaApi.get, { rmaId })
  return (
    <Page
      title={rmaName(rma)}
      crumbs={RMA_CRUMBS}
      status={<RmaStatusBadge status={rma.status} />}
      actions={actionsOn(rma)}
    >
      {rma.isStillFitted && (
        <Warning icon={<DoorClosed aria-hidden />} title="The unit is still fitted">
          You can receive it once its installer has taken it out or swapped it in Lintel. A replacement can go
          first.
        </Warning>
      )}
      <Section title="Details">
        <Facts>
          <Fact label={DEVICE_TYPE_LABELS[rma.deviceType]}>
            <UdnLink udn={rma.udn} />
          </Fact>
          <Fact label="Client" otherwise="Not known">
            {rma.clientName && <ClientLink clientId={rma.clientId} name={rma.clientName} />}
          </Fact>
          <Fact label="Client's reference">{rma.reference}</Fact>
          <Fact label="Fault" otherwise="Not diagnosed">
            {rma.fault && RMA_FAULT_LABELS[rma.fault]}
          </Fact>
          <Fact label="Replacement" otherwise="None sent">
            {rma.replacementUdn && <UdnLink udn={rma.replacementUdn} />}
          </Fact>
          <Fact label="Outcome">{rma.outcome && RMA_OUTCOME_LABELS[rma.outcome]}</Fact>
          <Fact label="Contact" otherwise="Nobody is e-mailed" wide>
            {rma.contactEmail}
          </Fact>
          <Fact label="Fitted as" wide>
            {rma.place}
          </Fact>
          <Fact label="Symptom" wide>
            <Text inherit style={{ whiteSpace: 'pre-line' }}>
              {rma.symptom}
            </Text>
          </Fact>
        </Facts>
      </Section>
      <History steps={rma.steps} />
    </Page>
  )
}
