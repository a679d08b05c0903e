import { TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { quotableSiteApi, quoteApi, quoteTitle } from '#contracts/quotes.ts'
import { NoSiteYet } from '#features/areas/public/no-site-yet.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { quoteCrumbs, toQuote } from './quote-actions.tsx'

export function RequestQuote(): ReactNode {
  const form = useApiForm(quoteApi.create, {
    initialValues: { siteId: '', reference: '' },
    toInput: (values) => values,
  })
  const hasNoSite = useApi(quotableSiteApi.list, { per_page: 1 }).data?.totalCount === 0
  return (
    <RouteForm
      form={form}
      title="Request a quote"
      crumbs={quoteCrumbs()}
      submitLabel="Request quote"
      success="Quote worked out"
      next={({ quoteId }) => toQuote(quoteId)}
    >
      <RecordPicker
        label="Site"
        description="One of your own, or a customer's. It needs only its areas: you say which need doors next."
        withAsterisk
        api={quotableSiteApi}
        idKey="siteId"
        describe={({ name, ownerName }) => ({ label: name, detail: ownerName })}
        {...form.getInputProps('siteId')}
      />
      {hasNoSite && <NoSiteYet />}
      <TextInput
        label="Your reference"
        description="Such as a job number. It is printed on the quote."
        autoComplete="off"
        {...form.getInputProps('reference')}
      />
    </RouteForm>
  )
}

export function DeleteQuote({ quoteId }: { quoteId: string }): ReactNode {
  const quote = useLoaded(quoteApi.get, { quoteId })
  return (
    <DeleteForm api={quoteApi} input={{ quoteId }} name={quoteTitle(quote)} crumbs={quoteCrumbs(quote)}>
      Whatever was put in a cart or ordered from it stays.
    </DeleteForm>
  )
}
