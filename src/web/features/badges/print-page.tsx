import { Button, Checkbox, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { badgeDesignApi } from '#contracts/badge-designs.ts'
import { badgePrintApi } from '#contracts/badge-prints.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { refresh, useLoaded } from '#kit/api/queries.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { BadgePreview } from './badge-preview.tsx'
import { designCrumbs } from './design-actions.ts'
import { BLEED_LABEL, PrintList, usePrints } from './print-list.tsx'
import { NOBODY, useReview, WhoFields } from './who-fields.tsx'

export function PrintPage({ badgeDesignId }: { badgeDesignId: string }): ReactNode {
  const design = useLoaded(badgeDesignApi.get, { badgeDesignId })
  const [who, setWho] = useState(NOBODY)
  const [hasBleed, setHasBleed] = useState(false)
  const review = useReview(badgeDesignId, who)
  const personIds = review.data?.personIds ?? []
  const prints = usePrints(badgePrintApi.list, { badgeDesignId })
  const start = useMutation({
    mutationFn: () =>
      call(badgePrintApi.start, { badgeDesignId, who: { kind: 'picked', personIds }, hasBleed }),
    onSuccess: () => refresh(badgePrintApi.list),
  })
  const failure = start.error ?? prints.error

  const main = (
    <>
      <Section>
        <Stack>
          <WhoFields value={who} onChange={setWho} review={review} />
          <Checkbox
            label={BLEED_LABEL}
            checked={hasBleed}
            onChange={(event) => setHasBleed(event.target.checked)}
          />
          {failure && <ErrorAlert error={failure} />}
          <ButtonRow>
            <Button
              disabled={personIds.length === 0}
              loading={start.isPending}
              onClick={() => start.mutate()}
            >
              Make a PDF{personIds.length > 0 && ` of ${countOf(personIds.length, 'badge')}`}
            </Button>
          </ButtonRow>
        </Stack>
      </Section>
      {prints.data?.[0] && (
        <Section
          title="PDFs"
          description="Each is kept for a day. You can leave this page while one is made."
        >
          <Stack>
            <PrintList
              prints={prints.data}
              addressOf={({ badgePrintId }) => urlOf(badgePrintApi.pdf, { badgePrintId })}
            />
          </Stack>
        </Section>
      )}
    </>
  )
  return (
    <Page
      title="Print badges"
      description="A page for each side of each card. Print it at its actual size."
      crumbs={designCrumbs(design)}
    >
      <Columns
        main={main}
        aside={
          <Section title={personIds[0] ? 'The first badge' : 'Preview'}>
            <BadgePreview layout={design.layout} personId={personIds[0]} scale={3.4} />
          </Section>
        }
      />
    </Page>
  )
}
