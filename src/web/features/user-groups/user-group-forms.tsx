import { Checkbox, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Role, roleApi } from '#contracts/roles.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading } from '#kit/form/form.tsx'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { useLastAdministrator } from './public/last-administrator.tsx'
import { toUserGroup } from './public/user-group-link.tsx'
import { RightsEditor } from './rights-editor.tsx'
import { userGroupCrumbs } from './user-group-actions.ts'

const ONLY_ADMINISTRATORS = 'Only an administrator of this organisation can choose this.'

function valuesOf(group?: Role) {
  return {
    name: group?.name ?? '',
    isAdministrator: group?.isAdministrator ?? false,
    staysSignedIn: group?.staysSignedIn ?? false,
    featureIds: group?.featureIds ?? [],
    permissions: group?.permissions ?? [],
    version: group?.version,
  }
}

export function CreateUserGroup(): ReactNode {
  const form = useApiForm(roleApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      wide
      form={form}
      title="Add a user group"
      crumbs={userGroupCrumbs()}
      submitLabel="Add user group"
      success="User group added"
      next={(group) => toUserGroup(group.roleId)}
    >
      <UserGroupFields form={form} />
    </RouteForm>
  )
}

export function EditUserGroup({ roleId }: { roleId: string }): ReactNode {
  const group = useLoaded(roleApi.get, { roleId })
  const { confirmation, ask, quiet } = useLastAdministrator()
  const form = useApiForm(roleApi.update, {
    initialValues: valuesOf(group),
    toInput: (values) => ({ ...values, ...confirmation, roleId }),
  })
  const frame = { title: `Edit ${group.name}`, crumbs: userGroupCrumbs(group) }
  if (!group.can.give) {
    return (
      <FormFrame {...frame}>
        <Text size="sm">This group gives rights that you lack, so you cannot change it.</Text>
      </FormFrame>
    )
  }
  return (
    <RouteForm
      {...frame}
      wide
      form={quiet(form.submission)}
      description={
        group.memberCount > 0 &&
        `A change takes effect at once for its ${countOf(group.memberCount, 'member')}.`
      }
      success="User group saved"
    >
      <UserGroupFields form={form} group={group} />
      {ask(form.submission.failure)}
    </RouteForm>
  )
}

export function DeleteUserGroup({ roleId }: { roleId: string }): ReactNode {
  const group = useLoaded(roleApi.get, { roleId })
  const { confirmation, ask } = useLastAdministrator()
  return (
    <DeleteForm
      api={roleApi}
      input={{ roleId }}
      answer={confirmation}
      ask={ask}
      name={group.name}
      crumbs={userGroupCrumbs(group)}
    >
      {group.memberCount > 0
        ? `Its ${countOf(group.memberCount, 'member')} will keep only the rights of their other groups.`
        : 'It has no members.'}
    </DeleteForm>
  )
}

function UserGroupFields({
  form,
  group,
}: {
  form: Fields<ReturnType<typeof valuesOf>>
  group?: Role
}): ReactNode {
  const limits = useLoaded(roleApi.limits, {})
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        placeholder="Such as Wardens"
        withAsterisk
        data-autofocus
        endpoint={roleApi.validateName}
        input={{ name: form.values.name, roleId: group?.roleId }}
      />
      <Checkbox
        label="Members are administrators"
        description={
          limits.isAdministrator
            ? 'They can do everything, including whatever your organisation is given later.'
            : ONLY_ADMINISTRATORS
        }
        disabled={!limits.isAdministrator}
        {...form.getInputProps('isAdministrator', { type: 'checkbox' })}
      />
      <Checkbox
        label="Members stay signed in"
        description={
          limits.isAdministrator
            ? 'For a wall display. Their sessions never time out, so give the group no more than the screen needs.'
            : ONLY_ADMINISTRATORS
        }
        disabled={!limits.isAdministrator}
        {...form.getInputProps('staysSignedIn', { type: 'checkbox' })}
      />
      {!form.values.isAdministrator && (
        <>
          <FieldHeading>What members can do</FieldHeading>
          <RightsEditor
            form={form}
            limits={limits}
            dormant={group?.features.filter(({ isAvailable }) => !isAvailable) ?? []}
          />
        </>
      )}
    </>
  )
}
