import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core'
import type { IssuedKey } from '#contracts/api-keys.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'

/** The one showing of a secret. */
export async function showSecret({ name, secret }: IssuedKey): Promise<void> {
  openDialog(`The secret of ${name}`, (close) => (
    <Stack>
      <Text size="sm">Copy it now. It is shown only this once, as Lintel does not keep it.</Text>
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {secret}
      </Code>
      <Text size="sm" c="dimmed">
        Whoever has it can do all that the key can. A program sends it as a bearer token.
      </Text>
      <Group justify="flex-end" gap="xs">
        <CopyButton value={secret}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy} data-autofocus>
              {copied ? 'Copied' : 'Copy the secret'}
            </Button>
          )}
        </CopyButton>
        <Button onClick={close}>Done</Button>
      </Group>
    </Stack>
  ))
}
