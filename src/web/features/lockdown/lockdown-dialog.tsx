import { Button, Radio, Stack, Text, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import { type LockdownPlace, lockdownApi } from '#contracts/lockdowns.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'

/** It can be confirmed before the count has come, or without it: an emergency does not wait. */
export function LockdownDialog({
  place,
  close,
}: {
  place: LockdownPlace
  close(this: void): void
}): ReactNode {
  const [residentsMayGoHome, setResidentsMayGoHome] = useState(false)
  const [reason, setReason] = useState('')
  const { data: impact, isError } = useApi(lockdownApi.impact, place)
  const begin = useMutation({
    mutationFn: () => call(lockdownApi.begin, { ...place, residentsMayGoHome, reason }),
    onSuccess() {
      close()
      void refreshAll()
    },
  })
  function shutsOut(count: number | undefined): string {
    if (count !== undefined) return `Shuts out ${countOf(count, 'person', 'people')}.`
    return isError ? 'Those shut out could not be counted.' : 'Counting those shut out…'
  }

  return (
    <Stack>
      <Text size="sm">
        {impact ? countOf(impact.doorCount, 'door') : 'Its doors'} will refuse entry until the lockdown is
        ended. Everyone can still leave, and groups that pass lockdown still get in.
      </Text>
      <Radio.Group
        label="Who is shut out"
        value={String(residentsMayGoHome)}
        onChange={(value) => setResidentsMayGoHome(value === 'true')}
      >
        <Stack gap="xs" mt={6}>
          <Radio value="false" label="Everyone, residents too" description={shutsOut(impact?.shutOutCount)} />
          <Radio
            value="true"
            label="Let residents go home"
            description={`${shutsOut(impact?.shutOutIfResidentsGoHomeCount)} Residents open only the doors on their way home.`}
          />
        </Stack>
      </Radio.Group>
      <TextInput
        label="Reason"
        description="Optional. It is kept with your name."
        maxLength={NAME_LENGTH}
        autoComplete="off"
        value={reason}
        onChange={(event) => setReason(event.currentTarget.value)}
      />
      {begin.error && <ErrorAlert error={begin.error} />}
      <ButtonRow>
        <Button variant="default" onClick={close} data-autofocus>
          Cancel
        </Button>
        <Button color="red" loading={begin.isPending} onClick={() => begin.mutate()}>
          Lock down now
        </Button>
      </ButtonRow>
    </Stack>
  )
}
