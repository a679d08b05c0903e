import { Input, NumberInput, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Invitation, type IssuedInvitation, invitationApi } from '#contracts/invitations.ts'
import { isAlive } from '#domain/invitations/states.ts'
import { LONGEST_DAYS, shownEnd } from '#domain/invitations/window.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { type Chosen, idsOf, RecordsPicker } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import { invitationCrumbs } from './invitation-actions.tsx'
import { NewLink } from './new-link.tsx'
import { toInvitation } from './public/invitation-link.tsx'
import { RecipientFields } from './recipient-fields.tsx'

interface Key {
  doorUnlockInvitationId: string
}

function asChosen({ doorId, name, areaName }: Invitation['doors'][number]): Chosen {
  return { value: doorId, label: `${name} (${areaName})` }
}

function valuesOf(invitation?: Invitation) {
  const numbers: Record<'maxUses', NumberValue> = { maxUses: invitation?.maxUses ?? '' }
  return {
    ...textValues(['name', 'validFrom', 'email', 'mobile'], invitation),
    ...numbers,
    validTo: invitation ? shownEnd(invitation.validTo) : '',
    doorIds: invitation?.doors.map(asChosen) ?? [],
    version: invitation?.version,
  }
}
type Values = ReturnType<typeof valuesOf>

function fieldsOf({ name, validFrom, validTo, doorIds, maxUses }: Values) {
  return { name, validFrom, validTo, doorIds: idsOf(doorIds), maxUses: toNumber(maxUses) }
}

async function showLink(issued: IssuedInvitation): Promise<void> {
  openDialog(`The link for ${issued.name}`, (close) => <NewLink issued={issued} close={close} />)
}

export function CreateInvitation(): ReactNode {
  const form = useApiForm(invitationApi.create, {
    initialValues: valuesOf(),
    toInput: (values) => ({ ...fieldsOf(values), email: values.email, mobile: values.mobile }),
  })
  return (
    <RouteForm
      form={form}
      title="Invite a guest"
      description="The guest gets a link that unlocks these doors from their phone, for as long as you may unlock them yourself."
      crumbs={invitationCrumbs()}
      submitLabel="Invite"
      success="Invitation made"
      andThen={showLink}
      next={({ doorUnlockInvitationId }) => toInvitation(doorUnlockInvitationId)}
    >
      <InvitationFields form={form} />
      <FieldHeading>Send it</FieldHeading>
      <Text size="sm" c="dimmed">
        You will also be shown its QR code, and a link to copy.
      </Text>
      <FieldRow>
        <RecipientFields form={form} />
      </FieldRow>
    </RouteForm>
  )
}

export function EditInvitation({ doorUnlockInvitationId }: Key): ReactNode {
  const invitation = useLoaded(invitationApi.get, { doorUnlockInvitationId })
  const form = useApiForm(invitationApi.update, {
    initialValues: valuesOf(invitation),
    toInput: (values) => ({ ...fieldsOf(values), doorUnlockInvitationId, version: values.version }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${invitation.name}`}
      description="The guest's link stays the same, and they are not told of the change."
      crumbs={invitationCrumbs(invitation)}
      success="Invitation saved"
    >
      <InvitationFields form={form} invitation={invitation} />
    </RouteForm>
  )
}

export function DeleteInvitation(key: Key): ReactNode {
  const invitation = useLoaded(invitationApi.get, key)
  return (
    <DeleteForm api={invitationApi} input={key} name={invitation.name} crumbs={invitationCrumbs(invitation)}>
      {isAlive(invitation.state) && 'Its link will stop working at once. '}
      Its events stay in the log, under its name.
    </DeleteForm>
  )
}

function InvitationFields({
  form,
  invitation,
}: {
  form: Fields<Values>
  invitation?: Invitation
}): ReactNode {
  const { name, doorIds } = form.values
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        description="Who it is for, as events will name it. The guest does not see it."
        placeholder="Plumber for Flat 4"
        withAsterisk
        data-autofocus
        endpoint={invitationApi.validateName}
        input={{ name, doorUnlockInvitationId: invitation?.doorUnlockInvitationId }}
      />
      <RecordsPicker
        label="Doors"
        description="All at one site. A door that refuses remote unlocks is not offered."
        withAsterisk
        endpoint={invitationApi.doorChoices}
        only={{ doorId: invitation?.doors[0]?.doorId ?? doorIds[0]?.value }}
        describe={asChosen}
        {...form.getInputProps('doorIds')}
      />
      <FieldRow>
        {invitation?.hasBegun ? (
          <Input.Wrapper
            label="From"
            labelElement="div"
            description="It has begun, so this cannot be changed."
          >
            <Text size="sm" py="xs">
              {formatLocalDate(invitation.validFrom)}
            </Text>
          </Input.Wrapper>
        ) : (
          <LocalDateInput
            label="From"
            description="On the site's clock. Blank for straight away."
            {...form.getInputProps('validFrom')}
          />
        )}
        <LocalDateInput
          label="Until"
          description={`At most ${LONGEST_DAYS} days later. With no time, all that day.`}
          withAsterisk
          {...form.getInputProps('validTo')}
        />
      </FieldRow>
      <FieldRow>
        <NumberInput
          label="Limit on uses"
          description="Each unlock of a door is one use."
          placeholder="No limit"
          allowNegative={false}
          {...form.getInputProps('maxUses')}
        />
      </FieldRow>
    </>
  )
}
