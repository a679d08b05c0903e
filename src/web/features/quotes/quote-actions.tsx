import { TextInput } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Pencil } from 'react-bootstrap-icons'
import {
  QUOTE_STATE_LABELS,
  type QuoteState,
  type QuoteSummary,
  quoteApi,
  quoteTitle,
} from '#contracts/quotes.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction } from '#kit/actions/usual-actions.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

export const toQuote = (quoteId: string): Destination =>
  linkOptions({ to: '/management/quote/$quoteId', params: { quoteId } })

export function quoteCrumbs(quote?: QuoteSummary): Crumb[] {
  const list = { label: 'Quotes', link: linkOptions({ to: '/management/quotes' }) }
  return quote ? [list, { label: quoteTitle(quote), link: toQuote(quote.quoteId) }] : [list]
}

const TONES: Record<QuoteState, Tone> = {
  current: 'good',
  'out-of-date': 'warning',
  'out-of-reach': 'neutral',
}

export function QuoteBadge({ state }: { state: QuoteState }): ReactNode {
  return <StatusBadge tone={TONES[state]}>{QUOTE_STATE_LABELS[state]}</StatusBadge>
}

function ReferenceForm({ quote, close }: { quote: QuoteSummary; close(this: void): void }): ReactNode {
  const form = useApiForm(quoteApi.update, {
    initialValues: { reference: quote.reference ?? '' },
    toInput: ({ reference }) => ({ quoteId: quote.quoteId, reference }),
  })
  return (
    <DialogForm form={form} submitLabel="Save" success="Reference saved" close={close}>
      <TextInput
        label="Your reference"
        data-autofocus
        autoComplete="off"
        {...form.getInputProps('reference')}
      />
    </DialogForm>
  )
}

export function quoteActions(quote: QuoteSummary): Action[] {
  return [
    {
      label: 'Change the reference',
      icon: Pencil,
      allowed: quote.can.edit,
      run: () => openDialog(quoteTitle(quote), (close) => <ReferenceForm quote={quote} close={close} />),
    },
    deleteAction(
      quote.can.delete,
      linkOptions({ to: '/management/quote/$quoteId/delete', params: { quoteId: quote.quoteId } }),
    ),
  ]
}
