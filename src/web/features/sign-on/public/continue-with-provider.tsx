import { Button } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { signOnApi } from '#contracts/sign-on.ts'
import { call } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { leaveForProvider, returnPath } from './leave-for-provider.ts'

/** A provider's name may be long. */
const WRAPS = { root: { height: 'auto', minHeight: 42 }, label: { whiteSpace: 'normal', paddingBlock: 8 } }

export function ContinueWithProvider({
  name,
  domain,
  next,
}: {
  name: string
  domain: string
  next?: string | undefined
}): ReactNode {
  const leave = useMutation({
    mutationFn: async () => leaveForProvider(await call(signOnApi.begin, { domain, next: returnPath(next) })),
  })
  return (
    <>
      {leave.error && <ErrorAlert error={leave.error} />}
      <Button size="md" styles={WRAPS} loading={leave.isPending} onClick={() => leave.mutate()}>
        Continue with {name}
      </Button>
    </>
  )
}
