import { Button, Checkbox, Stack, Text } from '@mantine/core'
import { useMutation, useQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useRef, useState } from 'react'
import { noticeMessageApi } from '#contracts/notice-messages.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { queryFor, refreshAll } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { FormFrame, useLeave } from '#kit/form/form-frame.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { Advice } from './advice.tsx'
import { messageCrumbs, toMessages } from './message-actions.ts'
import { NoticeMessageLink } from './public/notice-message-link.tsx'

export function DeleteUnused(): ReactNode {
  useRequiredAccess(noticeMessageApi.deleteUnused.access)
  const navigate = useNavigate()
  const leave = useLeave(messageCrumbs())
  const [includeEnded, setIncludeEnded] = useState(false)
  // The list must not grow between being read and being agreed to.
  const preview = useQuery({
    ...queryFor(noticeMessageApi.unused, { includeEnded }),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  })
  const shown = preview.data?.datums ?? []
  // The button is not disabled until the next render, which a double click can beat.
  const isUnderWay = useRef(false)
  const removal = useMutation({
    onSettled: () => (isUnderWay.current = false),
    mutationFn: () =>
      call(noticeMessageApi.deleteUnused, {
        messages: shown.map(({ noticeMessageId, version }) => ({ noticeMessageId, version })),
      }),
    async onSuccess({ deletedCount, kept }) {
      notifySuccess(`${countOf(deletedCount, 'notice message')} deleted`)
      const isFinished = kept.length === 0 && shown.length === preview.data?.totalCount
      await refreshAll()
      if (isFinished) await navigate({ ...toMessages, replace: true })
    },
  })
  function remove(): void {
    if (!isUnderWay.current) removal.mutate()
    isUnderWay.current = true
  }
  const kept = removal.data?.kept ?? []

  return (
    <FormFrame
      title="Delete unused messages"
      description="A message is unused if it is published to no board and no area."
      crumbs={messageCrumbs()}
    >
      <Stack>
        <Checkbox
          label="Also those that have ended"
          checked={includeEnded}
          onChange={(event) => setIncludeEnded(event.currentTarget.checked)}
        />
        {kept.length > 0 && (
          <Advice>
            Kept, as someone published or changed them after the list was shown:{' '}
            {kept.map((it) => it.title).join('; ')}
          </Advice>
        )}
        <QueryState query={preview}>
          {({ datums, totalCount }) =>
            totalCount === 0 ? (
              <Text size="sm">There are no unused messages.</Text>
            ) : (
              <>
                <Rows
                  label="Messages to delete"
                  rows={datums}
                  rowKey={(it) => it.noticeMessageId}
                  columns={[
                    { title: 'Title', cell: (it) => <NoticeMessageLink {...it} /> },
                    {
                      title: 'Why',
                      cell: ({ state, validTo }) =>
                        state === 'ended' && validTo ? `Ended ${formatLocalDate(validTo)}` : 'Not published',
                    },
                    { title: 'Written', minor: true, cell: (it) => formatInstant(it.createdAt) },
                  ]}
                />
                <Text size="sm">
                  {totalCount > datums.length && `These are the oldest of ${formatNumber(totalCount)}. `}
                  Only those listed will go, with their pictures. This cannot be undone.
                </Text>
              </>
            )
          }
        </QueryState>
        {removal.error && <ErrorAlert error={removal.error} />}
        <ButtonRow>
          <Button variant="default" onClick={leave}>
            Cancel
          </Button>
          <Button color="red" disabled={shown.length === 0} loading={removal.isPending} onClick={remove}>
            Delete {countOf(shown.length, 'message')}
          </Button>
        </ButtonRow>
      </Stack>
    </FormFrame>
  )
}
