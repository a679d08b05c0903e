import { Button, Loader, VisuallyHidden } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useEffect } from 'react'
import { forgetSession } from '#kit/api/session.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { usePageTitle } from '#kit/page/page-title.ts'
import { PublicPage } from '#kit/page/public-page.tsx'

/** Only a path of our own, so that a link to the login page cannot send the user elsewhere afterwards. */
function ownPath(next: string | undefined): string {
  if (!next || !URL.canParse(next, location.origin)) return '/'
  const url = new URL(next, location.origin)
  return url.origin === location.origin ? url.pathname.replace(/^\/+/, '/') + url.search : '/'
}

export function LoginLandPage({ next }: { next: string | undefined }): ReactNode {
  const navigate = useNavigate()
  useEffect(() => {
    forgetSession()
    void navigate({ href: ownPath(next), replace: true })
  }, [navigate, next])
  return <LoadingPage />
}

export function LoadingPage(): ReactNode {
  return (
    <PublicPage title="Loading">
      <Loader mx="auto" role="status" aria-label="Loading" />
    </PublicPage>
  )
}

export function BlankPage(): ReactNode {
  usePageTitle('Blank page')
  return (
    <main>
      <VisuallyHidden component="h1">Blank page</VisuallyHidden>
    </main>
  )
}

export function ClientMismatchPage(): ReactNode {
  return (
    <PublicPage
      title="Error: Client Mismatch"
      intro="That page belongs to a different client from the one you are now browsing, perhaps because of a change in another tab. Nothing was saved."
    >
      <Button component="a" href="/">
        Go on with the current client
      </Button>
    </PublicPage>
  )
}

export function NotFoundPage(): ReactNode {
  return (
    <PublicPage title="Error: Not Found" intro="Error: 404 - Not Found. There is no page at this address.">
      <ButtonLink to="/">Go to the home page</ButtonLink>
    </PublicPage>
  )
}
