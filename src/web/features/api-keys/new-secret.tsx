import { Button, Stack, Text } from '@mantine/core'
import type { IssuedKey } from '#contracts/api-keys.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { CopyTextButton, TextToCopy } from '#kit/page/copy.tsx'

/** The one showing of a secret. */
export async function showSecret({ name, secret }: IssuedKey): Promise<void> {
  openDialog(`The secret of ${name}`, (close) => (
    <Stack>
      <Text size="sm">Copy it now. It is shown only this once, as Lintel does not keep it.</Text>
      <TextToCopy>{secret}</TextToCopy>
      <Text size="sm" c="dimmed">
        Whoever has it can do all that the key can. A program sends it as a bearer token.
      </Text>
      <ButtonRow>
        <CopyTextButton text={secret} data-autofocus>
          Copy the secret
        </CopyTextButton>
        <Button onClick={close}>Done</Button>
      </ButtonRow>
    </Stack>
  ))
}
