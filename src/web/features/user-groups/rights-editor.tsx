import { Button, Checkbox, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { ChevronDown, ChevronRight } from 'react-bootstrap-icons'
import { type FeatureSummary, featureApi } from '#contracts/features.ts'
import { withReading } from '#contracts/permission-labels.ts'
import type { Permission } from '#contracts/permissions.ts'
import type { Role, RoleLimits } from '#contracts/roles.ts'
import { PermissionEditor } from '#features/features/public/permission-editor.tsx'
import { PermissionGrid } from '#features/features/public/permission-grid.tsx'
import { permissionSentence } from '#features/features/public/permission-summary.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import type { Fields } from '#kit/form/use-api-form.ts'

interface RightsEditorProps<Values extends Pick<Role, 'featureIds' | 'permissions'>> {
  form: Fields<Values>
  limits: RoleLimits
  /** Those that the group names and the client does not have. They can be kept, but not newly chosen. */
  dormant: readonly FeatureSummary[]
}

/** Each permission of these features that counts today, with the first feature that gives it. */
function givenBy(features: readonly FeatureSummary[], open: readonly Permission[]): Map<Permission, string> {
  const pairs = features.flatMap(({ name, permissions }) => permissions.map((it) => [it, name] as const))
  return new Map(pairs.filter(([permission]) => open.includes(permission)).toReversed())
}

/** Features first, as most groups need nothing else. Single permissions are folded away until they are wanted. */
export function RightsEditor<Values extends Pick<Role, 'featureIds' | 'permissions'>>({
  form,
  limits: { open, lacking, isProvider },
  dormant,
}: RightsEditorProps<Values>): ReactNode {
  const available = useLoaded(featureApi.listAvailable, {})
  const { featureIds, permissions } = form.values
  const [isTuning, tuning] = useDisclosure(permissions.length > 0)
  const given = givenBy(
    [...available, ...dormant].filter(({ featureId }) => featureIds.includes(featureId)),
    open,
  )
  const outcome = [...given.keys(), ...withReading(permissions)].filter((it) => open.includes(it))

  function whyNot(permission: Permission): string | undefined {
    if (open.includes(permission)) return lacking.includes(permission) ? 'you lack this right' : undefined
    const isInFeature = available.some((feature) => feature.permissions.includes(permission))
    return isInFeature ? 'only for approved installers' : "not in your organisation's features"
  }

  return (
    <PermissionEditor lead="Members can…" outcome={outcome}>
      <Checkbox.Group label="Tick the features that they need" {...form.getInputProps('featureIds')}>
        <Stack gap="sm" my="xs">
          {available.map((feature) => (
            <FeatureOption
              key={feature.featureId}
              feature={feature}
              isLacked={feature.permissions.some((it) => lacking.includes(it))}
            />
          ))}
          {dormant.map(({ featureId, name }) => (
            <Checkbox
              key={featureId}
              value={featureId}
              label={name}
              description="Your organisation does not have this feature today."
            />
          ))}
        </Stack>
      </Checkbox.Group>
      <div>
        <Button
          variant="default"
          aria-expanded={isTuning}
          leftSection={isTuning ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
          onClick={tuning.toggle}
        >
          Fine-tune
        </Button>
        <Text size="xs" c="dimmed" mt={6}>
          Optional. Add single permissions besides the features.
        </Text>
      </div>
      {isTuning && (
        <PermissionGrid
          given={given}
          whyNot={whyNot}
          showsStaff={isProvider}
          {...form.getInputProps('permissions')}
        />
      )}
    </PermissionEditor>
  )
}

function FeatureOption({ feature, isLacked }: { feature: FeatureSummary; isLacked: boolean }): ReactNode {
  const allows = feature.description ?? permissionSentence(feature.permissions)
  return (
    <Checkbox
      value={feature.featureId}
      label={feature.name}
      description={isLacked ? 'It has rights that you lack, so you cannot give it.' : allows}
      disabled={isLacked}
    />
  )
}
