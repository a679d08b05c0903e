import { Anchor, Box, Button, FileButton, Group, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useRef } from 'react'
import { clientLogoApi } from '#contracts/client-logos.ts'
import type { Client } from '#contracts/clients.ts'
import { call } from '#kit/api/call.ts'
import { queryClient } from '#kit/api/queries.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Fact, Facts, Muted } from '#kit/page/facts.tsx'
import { Section } from '#kit/page/section.tsx'
import { TYPE_LABELS } from './labels.ts'
import { ClientLogo } from './public/client-logo.tsx'
import { MailLink, PhoneLink } from './public/contact-links.tsx'

export function ProfileSection({ client }: { client: Client }): ReactNode {
  const { bio, email, phone, type, links, can } = client
  return (
    <Section title="Details">
      <Stack>
        <Group align="flex-start" wrap="nowrap">
          <ClientLogo client={client} size={72} />
          <Stack gap="xs" flex={1} miw={0}>
            <Text size="sm" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
              {bio ?? <Muted>No bio yet.</Muted>}
            </Text>
            {can.edit && <LogoButtons client={client} />}
          </Stack>
        </Group>
        <Facts>
          <Fact label="E-mail" otherwise="None" wide>
            {email && <MailLink email={email} />}
          </Fact>
          <Fact label="Phone" otherwise="None">
            {phone && <PhoneLink number={phone} />}
          </Fact>
          <Fact label="Type">{type && TYPE_LABELS[type]}</Fact>
          <Fact label="Links" otherwise="None" wide>
            {links.length > 0 &&
              [...new Set(links)].map((link) => (
                <Box key={link} py={2}>
                  <Anchor href={link} target="_blank" rel="noopener noreferrer">
                    {link.replace(/^https:\/\//, '')}
                  </Anchor>
                </Box>
              ))}
          </Fact>
        </Facts>
      </Stack>
    </Section>
  )
}

function LogoButtons({ client: { clientId, clientPictureId } }: { client: Client }): ReactNode {
  const forgetChoice = useRef<() => void>(null)
  const change = useMutation({
    mutationFn(file: File | null) {
      if (!file) return call(clientLogoApi.remove, { clientId })
      const form = new FormData()
      form.set('file', file)
      return call(clientLogoApi.set, { clientId }, { form })
    },
    // The session too, as the top bar shows the logo.
    onSuccess: () => queryClient.invalidateQueries(),
    onSettled: () => forgetChoice.current?.(),
  })
  return (
    <>
      <Group gap="xs">
        <FileButton
          accept="image/jpeg,image/png,image/webp,image/bmp"
          resetRef={forgetChoice}
          onChange={(file) => file && change.mutate(file)}
        >
          {(props) => (
            <Button {...props} variant="default" size="xs" loading={change.isPending}>
              {clientPictureId ? 'Replace the logo' : 'Add a logo'}
            </Button>
          )}
        </FileButton>
        {clientPictureId ? (
          <Button variant="default" size="xs" onClick={() => change.mutate(null)}>
            Remove the logo
          </Button>
        ) : (
          <Text size="xs" c="dimmed">
            JPEG, PNG, WebP or BMP, up to {clientLogoApi.set.upload?.maxMegabytes} MB.
          </Text>
        )}
      </Group>
      {change.error && <ErrorAlert error={change.error} />}
    </>
  )
}
