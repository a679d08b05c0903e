import { Button, SimpleGrid } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Building, Fingerprint } from 'react-bootstrap-icons'
import { signInWithPasskey } from '#features/sign-on/public/web-authn.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'

export function OtherWaysIn({
  onSignedIn,
  onSignOn,
}: {
  onSignedIn(this: void): Promise<void>
  onSignOn(this: void): void
}): ReactNode {
  const passkey = useMutation({ mutationFn: signInWithPasskey, onSuccess: onSignedIn })
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <Button
          variant="default"
          px="xs"
          leftSection={<Fingerprint aria-hidden />}
          loading={passkey.isPending}
          onClick={() => passkey.mutate()}
        >
          Use a passkey
        </Button>
        <Button variant="default" px="xs" leftSection={<Building aria-hidden />} onClick={onSignOn}>
          Use single sign-on
        </Button>
      </SimpleGrid>
      {passkey.error && <ErrorAlert error={passkey.error} />}
    </>
  )
}
