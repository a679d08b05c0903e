import { Button } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { registrationApi, VERIFY_PREFIX } from '#contracts/registrations.ts'
import { AcceptInvitationPage } from '#features/users/public/accept-invitation-page.tsx'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { ButtonLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'

/** Verifications and invitations share an address. */
export function ReferencePage({ reference }: { reference: string }): ReactNode {
  const Page = reference.startsWith(VERIFY_PREFIX) ? VerifyPage : AcceptInvitationPage
  return <Page key={reference} reference={reference} />
}

/** It waits to be asked, as mail scanners open links and some run their scripts. */
function VerifyPage({ reference }: { reference: string }): ReactNode {
  const verification = useMutation({ mutationFn: () => call(registrationApi.verify, { reference }) })
  const { error } = verification

  if (verification.isSuccess) {
    return (
      <PublicPage
        title="E-mail address verified"
        intro="Once you have given a postal address you can apply for a full account. The notice above each page leads you through it."
      >
        <ButtonLink to="/">Go on to Lintel</ButtonLink>
      </PublicPage>
    )
  }
  if (error instanceof ApiError && error.status === 404) {
    return (
      <PublicPage title="This link no longer works" intro={`${error.message}.`}>
        <ButtonLink to="/">Go on to Lintel</ButtonLink>
      </PublicPage>
    )
  }
  return (
    <PublicPage
      title="Verify your e-mail address"
      intro="Go on only if it was you who registered for Lintel."
    >
      {error && <ErrorAlert error={error} />}
      <Button size="md" loading={verification.isPending} onClick={() => verification.mutate()}>
        Verify my e-mail address
      </Button>
    </PublicPage>
  )
}
