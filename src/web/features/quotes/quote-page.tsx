import { Button, Tabs } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowRepeat, CartPlus, FiletypePdf } from 'react-bootstrap-icons'
import { type Quote, quoteApi, quoteTitle } from '#contracts/quotes.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { useCart } from '#features/catalogue/public/use-cart.ts'
import type { Action } from '#kit/actions/action.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call, saveFile } from '#kit/api/call.ts'
import { refreshAll, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { formatInstant } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { CredentialsStep } from './credentials-step.tsx'
import { DevicesStep, type StepProps } from './devices-step.tsx'
import { QuoteBadge, quoteActions, quoteCrumbs } from './quote-actions.tsx'
import { QuoteSummary } from './quote-summary.tsx'
import { ReviewStep } from './review-step.tsx'
import { useChoices } from './use-choices.ts'

const STEPS = [
  { step: 'devices', label: '1. Devices', Step: DevicesStep },
  { step: 'credentials', label: '2. Credentials', Step: CredentialsStep },
  { step: 'review', label: '3. Review', Step: ReviewStep },
] as const

function StateAlert({ quote: { state, siteName } }: { quote: Quote }): ReactNode {
  if (state === 'current') return null
  const [title, advice] =
    state === 'out-of-date'
      ? [
          `${siteName} has changed since this was requested`,
          'Re-request it to change it or to buy it. Your choices are kept.',
        ]
      : [
          `${siteName} has gone, or you can no longer see it`,
          'This quote can be read, but not changed or bought.',
        ]
  return <Warning title={title}>{advice}</Warning>
}

function AddToBasket({ quote: { quoteId, siteName, state, lines }, choosing }: StepProps): ReactNode {
  const navigate = useNavigate()
  const { add } = useCart()
  const adding = useMutation({
    async mutationFn() {
      if (!(await choosing.settle())) return
      const basket = await call(quoteApi.basket, { quoteId })
      add(...basket.map((line) => ({ ...line, note: line.typeData ? siteName : undefined })))
      await navigate({ to: '/shop/cart' })
    },
    onError(error) {
      notifyFailure('Nothing was added', error)
      void refreshAll()
    },
  })
  if (!useCan()('SHOPORDER_ADD')) return null
  return (
    <Button
      leftSection={<CartPlus aria-hidden />}
      disabled={state !== 'current' || lines.every((line) => line.quantity === 0)}
      loading={adding.isPending}
      onClick={(event) => event.detail < 2 && adding.mutate()}
    >
      Add to basket
    </Button>
  )
}

export function QuotePage({ quoteId }: { quoteId: string }): ReactNode {
  const quote = useLoaded(quoteApi.get, { quoteId })
  const choosing = useChoices(quote)
  const address = useListState()
  const shown = STEPS.find(({ step }) => step === address.values.step) ?? STEPS[0]
  const next = STEPS[STEPS.indexOf(shown) + 1]

  const afterSaving = (failure: string, run: () => Promise<unknown>) => (): void =>
    void choosing
      .settle()
      .then(run)
      .catch((error: unknown) => notifyFailure(failure, error))
  const actions: Action[] = [
    {
      label: 'Re-request',
      icon: ArrowRepeat,
      prominence: quote.state === 'out-of-date' ? 'primary' : 'button',
      allowed: quote.can.edit,
      run: afterSaving('It was not re-requested', async () => {
        await call(quoteApi.reRequest, { quoteId })
        await refreshAll()
        notifySuccess("Worked out again, at today's prices")
      }),
    },
    {
      label: 'Download PDF',
      icon: FiletypePdf,
      prominence: 'button',
      run: afterSaving('The PDF was not made', () => saveFile(quoteApi.pdf, { quoteId })),
    },
    ...quoteActions(quote),
  ]
  const about = [quote.ownerName, quote.reference, `Requested ${formatInstant(quote.requestedAt)}`]
  const summary = (
    <QuoteSummary quote={quote} isSaving={choosing.isSaving} withLines={next !== undefined}>
      {next ? (
        <Button onClick={() => address.set({ step: next.step })}>Next: {next.step}</Button>
      ) : (
        <AddToBasket quote={quote} choosing={choosing} />
      )}
    </QuoteSummary>
  )

  return (
    <Page
      title={`${quoteTitle(quote)}: ${quote.siteName}`}
      crumbs={quoteCrumbs()}
      status={<QuoteBadge state={quote.state} />}
      description={about.filter(Boolean).join(' · ')}
      actions={actions}
    >
      <StateAlert quote={quote} />
      <Tabs value={shown.step} onChange={(step) => address.set({ step })} keepMounted={false}>
        <Tabs.List aria-label="Steps" mb="md">
          {STEPS.map(({ step, label }) => (
            <Tabs.Tab key={step} value={step} px="sm">
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {STEPS.map(({ step, Step }) => (
          <Tabs.Panel key={step} value={step}>
            <Columns main={<Step quote={quote} choosing={choosing} />} aside={summary} />
          </Tabs.Panel>
        ))}
      </Tabs>
      <HistorySection recordId={quoteId} />
    </Page>
  )
}
