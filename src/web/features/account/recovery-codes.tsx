import { Button, CopyButton, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { CheckLg, Copy, Download } from 'react-bootstrap-icons'
import { useCurrentUser } from '#kit/api/session.ts'
import { takeFocus } from '#kit/page/focus.ts'

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone(this: void): void }): ReactNode {
  const { username } = useCurrentUser()
  const text = `Lintel recovery codes for ${username} at ${location.host}\n\n${codes.join('\n')}\n`
  return (
    <Stack>
      <Text size="sm" ref={takeFocus} tabIndex={-1} style={{ outline: 'none' }}>
        If you lose your phone, each of these signs you in once. Keep them somewhere safe.{' '}
        <strong>They will not be shown again.</strong>
      </Text>
      <Paper withBorder p="sm" bg="var(--lintel-canvas)">
        <SimpleGrid
          component="ul"
          aria-label="Recovery codes"
          cols={2}
          spacing="xs"
          m={0}
          p={0}
          ta="center"
          ff="monospace"
          fz="sm"
          style={{ listStyle: 'none' }}
        >
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </SimpleGrid>
      </Paper>
      <Group gap="xs">
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button
              variant="default"
              leftSection={copied ? <CheckLg aria-hidden /> : <Copy aria-hidden />}
              onClick={copy}
            >
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
        <Button
          component="a"
          variant="default"
          leftSection={<Download aria-hidden />}
          download="lintel-recovery-codes.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
        >
          Download
        </Button>
        <Button ml="auto" onClick={onDone}>
          I have saved them
        </Button>
      </Group>
    </Stack>
  )
}
