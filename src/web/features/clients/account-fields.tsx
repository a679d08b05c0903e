import { Checkbox, Group, Radio, Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { clientApi, type FullClient } from '#contracts/clients.ts'
import { FeatureChoice } from '#features/features/public/feature-choice.tsx'
import { useCan } from '#kit/api/session.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'
import { countOf, formatNumber } from '#kit/page/format.ts'
import type { ClientValues } from './client-values.ts'
import { Consequence } from './consequence.tsx'
import { STRENGTH_LABELS } from './labels.ts'

interface FieldsProps {
  form: Fields<ClientValues>
  client: FullClient
}

const AS_CHECKBOX = { type: 'checkbox' } as const

const someOf = (some: number, all: number): string => `${formatNumber(some)} of its ${countOf(all, 'user')}`

export function SecurityFields({ form, client }: FieldsProps): ReactNode {
  const { clientId } = client
  return (
    <>
      <FieldHeading>Sign-in and sharing</FieldHeading>
      <Checkbox
        label="Require two-factor sign-in"
        description="Of its own users, and of installers, managers and contractors while they work here."
        {...form.getInputProps('twoFactorRequired', AS_CHECKBOX)}
      />
      {form.values.twoFactorRequired && !client.twoFactorRequired && (
        <Consequence clientId={clientId}>
          {({ users, withoutTwoFactor, youLackTwoFactor }) =>
            `As soon as you save, ${someOf(withoutTwoFactor, users)} will have to set up two-factor sign-in before they can do anything else.${youLackTwoFactor ? ' You have not set it up, so this applies to you.' : ''}`
          }
        </Consequence>
      )}
      <FieldRow>
        <Select
          label="Password strength"
          description="Anyone whose password is weaker must change it when they next sign in."
          data={optionsOf(STRENGTH_LABELS)}
          allowDeselect={false}
          {...form.getInputProps('requiredPasswordStrength')}
        />
        <UniqueInput
          form={form}
          name="domain"
          label="Domain"
          placeholder="example.org"
          description="It leads to your single sign-on. Inviting a user from any other brings a warning."
          autoCapitalize="none"
          endpoint={clientApi.validateDomain}
          input={{ domain: form.values.domain, clientId }}
        />
      </FieldRow>
      <Checkbox
        label="Shared resources"
        description="The clients that it installs for or manages can copy its time profiles, types and colours, notice board themes and badge designs."
        {...form.getInputProps('sharedResources', AS_CHECKBOX)}
      />
      <Checkbox
        label="Residents may invite guests"
        description="Anyone with a phone credential can send a link to their own doors. Unticking it stops those already sent."
        {...form.getInputProps('holdersMayInvite', AS_CHECKBOX)}
      />
    </>
  )
}

export function KindField({ form }: Pick<FieldsProps, 'form'>): ReactNode {
  return (
    <Radio.Group
      label="Kind"
      description="Only an installer can add customers and be appointed to sites."
      {...form.getInputProps('isEngineer')}
      value={String(form.values.isEngineer)}
      onChange={(value) => form.setFieldValue('isEngineer', value === 'true')}
    >
      <Group my={6}>
        <Radio value="false" label="Site owner" />
        <Radio value="true" label="Installer" />
      </Group>
    </Radio.Group>
  )
}

export function TermFields({ form, client }: FieldsProps): ReactNode {
  const { clientId } = client
  const { featureIds, lockedOutForNonPayment } = form.values
  const losesFeatures = client.featureIds.some((featureId) => !featureIds.includes(featureId))
  return (
    <>
      <FieldHeading>Account</FieldHeading>
      <KindField form={form} />
      <Checkbox
        label="Managed service"
        description="Makes the provider one of its managers."
        {...form.getInputProps('managedService', AS_CHECKBOX)}
      />
      <Checkbox
        label="Monthly billing"
        description="It pays on account without approval, and gets a statement of its orders each month."
        {...form.getInputProps('monthlyBilling', AS_CHECKBOX)}
      />
      <Checkbox
        label="Lock out for non-payment"
        description="Doors are never affected."
        {...form.getInputProps('lockedOutForNonPayment', AS_CHECKBOX)}
      />
      {lockedOutForNonPayment && !client.lockedOutForNonPayment && (
        <Consequence clientId={clientId}>
          {({ users, administrators }) =>
            `As soon as you save, ${someOf(users - administrators, users)} will be shut out. Its ${countOf(administrators, 'administrator')}, and any installer, manager or contractor, will be able to do no more than find a fob and block it.`
          }
        </Consequence>
      )}
      {useCan()('FEATURE_READ') && <FeatureChoice {...form.getInputProps('featureIds')} />}
      {losesFeatures && (
        <Consequence clientId={clientId} featureIds={featureIds}>
          {({ users, losingPermissions }) =>
            losingPermissions === 0
              ? 'None of its users will lose a permission.'
              : `As soon as you save, ${someOf(losingPermissions, users)} will lose permissions that their groups give them. Its installers, managers and contractors are held to the same features.`
          }
        </Consequence>
      )}
    </>
  )
}
