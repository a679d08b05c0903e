import { Anchor, Box, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { clientLogoApi } from '#contracts/client-logos.ts'
import type { Client } from '#contracts/clients.ts'
import { CLIENT_TYPE_LABELS } from '#domain/accounts/client-settings.ts'
import { call } from '#kit/api/call.ts'
import { queryClient } from '#kit/api/queries.ts'
import { sessionQuery } from '#kit/api/session.ts'
import { formOf } from '#kit/api/upload.ts'
import { PictureButtons } from '#kit/form/picture-buttons.tsx'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { Fact, Facts, Muted } from '#kit/page/facts.tsx'
import { Section } from '#kit/page/section.tsx'
import { ClientLogo } from './public/client-logo.tsx'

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
            {email && <EmailLink address={email} />}
          </Fact>
          <Fact label="Phone" otherwise="None">
            {phone && <PhoneLink number={phone} />}
          </Fact>
          <Fact label="Type">{type && CLIENT_TYPE_LABELS[type]}</Fact>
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

function LogoButtons({ client: { clientId, name, clientPictureId } }: { client: Client }): ReactNode {
  // The top bar shows the logo too.
  const refreshSession = (): Promise<void> =>
    queryClient.invalidateQueries({ queryKey: sessionQuery.queryKey })
  return (
    <PictureButtons
      noun="logo"
      of={name}
      hasOne={clientPictureId !== null}
      maxMegabytes={clientLogoApi.set.upload?.maxMegabytes}
      save={(file) => call(clientLogoApi.set, { clientId }, { form: formOf(file) }).then(refreshSession)}
      remove={() => call(clientLogoApi.remove, { clientId }).then(refreshSession)}
    />
  )
}
