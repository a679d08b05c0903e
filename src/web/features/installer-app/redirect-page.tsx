import { Button, List, Stack, Title } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { type ReactNode, useEffect, useState } from 'react'
import { Download } from 'react-bootstrap-icons'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { INSTALLER_APP } from './public/addresses.ts'
import { Installable } from './public/installable.tsx'

/** Chromium's `beforeinstallprompt`. It can be used once. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>
}

export function RedirectPage(): ReactNode {
  const [offer, setOffer] = useState<InstallOffer>()
  useWindowEvent('beforeinstallprompt', (event) => {
    event.preventDefault()
    setOffer(event as unknown as InstallOffer)
  })
  useEffect(() => {
    if (matchMedia('(display-mode: standalone)').matches) location.replace(INSTALLER_APP)
  }, [])

  return (
    <PublicPage
      title="The installer's app"
      intro="Your sites and their faults, scanning, testing doors and commissioning, made for one hand."
    >
      <Installable />
      <Title order={2}>Add it to your home screen</Title>
      <List size="sm" spacing={6}>
        <List.Item>
          On Android, open the browser's menu, and choose <b>Add to Home screen</b> or <b>Install app</b>.
        </List.Item>
        <List.Item>
          On an iPhone, choose <b>Share</b>, and then <b>Add to Home Screen</b>.
        </List.Item>
      </List>
      {!window.isSecureContext && (
        <Warning role="note">
          A phone will not install the app, or let it use the camera, until Lintel is served over HTTPS.
        </Warning>
      )}
      <Stack gap="xs">
        {offer && (
          <Button
            size="lg"
            variant="default"
            leftSection={<Download aria-hidden />}
            onClick={() => void offer.prompt().finally(() => setOffer(undefined))}
          >
            Install it now
          </Button>
        )}
        <Button component="a" href={INSTALLER_APP} size="lg">
          Open the app
        </Button>
      </Stack>
    </PublicPage>
  )
}
