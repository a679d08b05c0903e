import { Loader, VisuallyHidden } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useEffect } from 'react'
import { forgetSession } from '#kit/api/session.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { ownPath } from '#kit/page/own-path.ts'
import { usePageTitle } from '#kit/page/page-title.ts'
import { PublicPage } from '#kit/page/public-page.tsx'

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

export function NotFoundPage(): ReactNode {
  return (
    <PublicPage title="Error: Not Found" intro="Error: 404 - Not Found. There is no page at this address.">
      <ButtonLink to="/home">Go to the home page</ButtonLink>
    </PublicPage>
  )
}
