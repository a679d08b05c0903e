import { Button, List, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type * as z from 'zod'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { usage } from '#contracts/core/fields.ts'
import { notifySuccess } from '../actions/notify.ts'
import { call } from '../api/call.ts'
import { queryClient, useLoaded } from '../api/queries.ts'
import { useRequiredAccess } from '../api/session.ts'
import { toAddress } from '../page/addresses.ts'
import type { Crumb } from '../page/breadcrumb.tsx'
import { ErrorAlert } from '../page/error-alert.tsx'
import { formatNumber } from '../page/format.ts'
import { TextLink } from '../page/links.tsx'
import { Warning } from '../page/warning.tsx'
import { ButtonRow } from './buttons.tsx'
import { FormFrame, useLeave } from './form-frame.tsx'

interface DeleteFormProps<Key extends z.ZodObject> {
  api: { usage: Endpoint<Key, typeof usage>; remove: Endpoint }
  input: z.input<Key>
  name: string
  /** From the record's list, which is shown afterwards, down to the record. */
  crumbs: readonly Crumb[]
  /** For a refusal that is really a question: what to show in its place, and what to send with the next try. */
  ask?(this: void, error: Error): ReactNode
  answer?: object
  /** Leads into the list of uses, where those can never end. */
  instead?: string
  /** What deleting it will do. */
  children: ReactNode
}

/** Deletes a record, or says what still uses it. */
export function DeleteForm<Key extends z.ZodObject>({
  api,
  input,
  name,
  crumbs,
  ask,
  answer,
  instead = 'It can be deleted once it is no longer used by:',
  children,
}: DeleteFormProps<Key>): ReactNode {
  useRequiredAccess(api.remove.access)
  const navigate = useNavigate()
  const leave = useLeave(crumbs)
  const { uses } = useLoaded(api.usage, input)
  const removal = useMutation({
    mutationFn: () => call(api.remove, { ...input, ...answer }),
    async onSuccess() {
      notifySuccess(`${name} deleted`)
      // What is on screen is not fetched again, as it is the record that has gone.
      await queryClient.invalidateQueries({ refetchType: 'none' })
      await navigate({ ...(crumbs[0]?.link ?? { to: '/' }), replace: true })
    },
  })

  return (
    <FormFrame title={`Delete ${name}`} crumbs={crumbs}>
      <Stack>
        {uses.length > 0 ? (
          <StillInUse name={name} uses={uses} lead={instead} />
        ) : (
          <Text size="sm">{children} This cannot be undone.</Text>
        )}
        {removal.error && (ask?.(removal.error) ?? <ErrorAlert error={removal.error} />)}
        <ButtonRow>
          <Button variant="default" onClick={leave}>
            Cancel
          </Button>
          <Button
            color="red"
            disabled={uses.length > 0}
            loading={removal.isPending || removal.isSuccess}
            onClick={() => removal.mutate()}
          >
            Delete
          </Button>
        </ButtonRow>
      </Stack>
    </FormFrame>
  )
}

interface StillInUseProps {
  name: string
  lead: string
  uses: z.output<typeof usage>['uses']
}

export function StillInUse({ name, lead, uses }: StillInUseProps): ReactNode {
  return (
    <Warning title={`${name} is still in use`}>
      {lead}
      <List size="sm" mt={4}>
        {uses.map(({ what, count, examples = [] }) => (
          <List.Item key={what}>
            {formatNumber(count)} {what}
            {examples.length > 0 && (examples.length < count ? ', such as:' : ':')}
            {examples.map((example) => (
              <TextLink
                key={example.url}
                {...toAddress(example.url)}
                display="block"
                w="fit-content"
                py={2}
                c="inherit"
                underline="always"
              >
                {example.name}
              </TextLink>
            ))}
          </List.Item>
        ))}
      </List>
    </Warning>
  )
}
