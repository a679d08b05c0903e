import { Checkbox, Group, Text, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Feature, featureApi } from '#contracts/features.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading } from '#kit/form/form.tsx'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { DEFAULTS } from './defaults.ts'
import { featureCrumbs } from './feature-actions.ts'
import { toFeature } from './public/feature-link.tsx'
import { PermissionEditor } from './public/permission-editor.tsx'
import { PermissionGrid } from './public/permission-grid.tsx'
import { PermissionSummary } from './public/permission-summary.tsx'

function valuesOf(feature?: Feature) {
  return {
    ...textValues(['name', 'description'], feature),
    permissions: feature?.permissions ?? [],
    defaultForAdmin: feature?.defaultForAdmin ?? false,
    defaultForOfficeStaff: feature?.defaultForOfficeStaff ?? false,
    defaultForEngineer: feature?.defaultForEngineer ?? false,
    version: feature?.version,
  }
}

export function CreateFeature(): ReactNode {
  const form = useApiForm(featureApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      wide
      form={form}
      title="Add a feature"
      crumbs={featureCrumbs()}
      submitLabel="Add feature"
      success="Feature added"
      next={(feature) => toFeature(feature.featureId)}
    >
      <FeatureFields form={form} />
    </RouteForm>
  )
}

export function EditFeature({ featureId }: { featureId: string }): ReactNode {
  const feature = useLoaded(featureApi.get, { featureId })
  const form = useApiForm(featureApi.update, {
    initialValues: valuesOf(feature),
    toInput: (values) => ({ ...values, featureId }),
  })
  return (
    <RouteForm
      wide={!feature.isBuiltIn}
      form={form}
      title={`Edit ${feature.name}`}
      crumbs={featureCrumbs(feature)}
      success="Feature saved"
    >
      <FeatureFields form={form} feature={feature} />
    </RouteForm>
  )
}

export function DeleteFeature({ featureId }: { featureId: string }): ReactNode {
  const feature = useLoaded(featureApi.get, { featureId })
  const crumbs = featureCrumbs(feature)
  if (feature.isBuiltIn) {
    return (
      <FormFrame title={`Delete ${feature.name}`} crumbs={crumbs}>
        <Text size="sm">
          A built-in feature cannot be deleted. You can take it from any client, and from the defaults.
        </Text>
      </FormFrame>
    )
  }
  return (
    <DeleteForm api={featureApi} input={{ featureId }} name={feature.name} crumbs={crumbs}>
      No client has it, so nobody will lose a permission.
    </DeleteForm>
  )
}

interface FeatureFieldsProps {
  form: Fields<ReturnType<typeof valuesOf>>
  feature?: Feature
}

function FeatureFields({ form, feature }: FeatureFieldsProps): ReactNode {
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        description={'Clients tick it in their user groups, so say what it lets someone do: "Unlock doors".'}
        withAsterisk
        data-autofocus
        endpoint={featureApi.validateName}
        input={{ name: form.values.name, featureId: feature?.featureId }}
      />
      <Textarea label="Description" autosize minRows={2} {...form.getInputProps('description')} />
      <FieldHeading>In a new client, give it to</FieldHeading>
      <Group gap="xl">
        {DEFAULTS.map(({ key, who }) => (
          <Checkbox key={key} label={who} {...form.getInputProps(key, { type: 'checkbox' })} />
        ))}
      </Group>
      <Text size="xs" c="dimmed">
        With any of these a new client has the feature, and so do its administrators. Existing clients do not
        change.
      </Text>
      <FieldHeading>What it allows</FieldHeading>
      <FeaturePermissions form={form} feature={feature} />
    </>
  )
}

function FeaturePermissions({
  form,
  feature,
}: {
  form: FeatureFieldsProps['form']
  feature: Feature | undefined
}): ReactNode {
  const can = useCan()
  if (feature?.isBuiltIn) {
    return (
      <>
        <PermissionSummary permissions={feature.permissions} none="Nothing." />
        <Text size="xs" c="dimmed">
          It is built in, so Lintel keeps this list. For another mix, add a feature of your own.
        </Text>
      </>
    )
  }
  return (
    <PermissionEditor lead="Those who have it can…" outcome={form.values.permissions}>
      {feature && feature.clientCount > 0 && (
        <Warning role="note">
          A change here takes effect at once in {countOf(feature.clientCount, 'client')}.
        </Warning>
      )}
      <PermissionGrid
        whyNot={(permission) => (can(permission) ? undefined : 'you lack this right')}
        {...form.getInputProps('permissions')}
      />
    </PermissionEditor>
  )
}
