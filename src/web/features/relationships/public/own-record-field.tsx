import { Alert, Checkbox, type CheckboxProps } from '@mantine/core'
import type { ReactNode } from 'react'
import { useCurrentUser } from '#kit/api/session.ts'

/** For a new person or fob: whether a visiting firm is making it for itself. It draws nothing for the client's own users. */
export function OwnRecordField({ noun, ...props }: CheckboxProps & { noun: string }): ReactNode {
  const { wayIn, residents, browsingClient } = useCurrentUser()
  if (wayIn === 'home' || wayIn === 'staff') return null
  const ending = `Your own people and fobs open doors only for as long as ${browsingClient.name} gives you access.`
  if (residents !== 'editable')
    return (
      <Alert>
        This {noun} will be marked as your firm's own. {ending}
      </Alert>
    )
  return <Checkbox label={`This ${noun} is our firm's own`} description={ending} {...props} />
}
