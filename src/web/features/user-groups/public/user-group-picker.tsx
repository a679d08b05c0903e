import { Checkbox, type CheckboxGroupProps, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { roleApi } from '#contracts/roles.ts'
import { useApi } from '#kit/api/queries.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { describeGroup } from '../describe-group.ts'

export function UserGroupPicker(props: PickerProps): ReactNode {
  return (
    <RecordPicker
      label="User group"
      api={roleApi}
      idKey="roleId"
      describe={({ name }) => ({ label: name })}
      {...props}
    />
  )
}

/** The groups to put a user in. A client has few, and each needs its description, so all are shown. */
export function UserGroupChoice(props: Omit<CheckboxGroupProps, 'children'>): ReactNode {
  const groups = useApi(roleApi.list, { per_page: MAX_PAGE_SIZE })
  return (
    <Checkbox.Group label="User groups" {...props}>
      <QueryState query={groups}>
        {({ datums }) => (
          <Stack gap="sm" my="xs">
            {datums.map((group) => (
              <Checkbox
                key={group.roleId}
                value={group.roleId}
                label={group.name}
                description={
                  group.can.give
                    ? describeGroup(group)
                    : 'It gives rights that you lack, so you cannot give it.'
                }
                disabled={!group.can.give}
              />
            ))}
          </Stack>
        )}
      </QueryState>
    </Checkbox.Group>
  )
}
