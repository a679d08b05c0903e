import type { ReactNode } from 'react'
import { noticeMessageApi } from '#contracts/notice-messages.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Advice } from './advice.tsx'
import { messageCrumbs, toMessages } from './message-actions.ts'
import { chosenPlacesOf, hasPlaces, placesOf } from './message-values.ts'
import { PlacesField, publishLabel, useReach } from './places-field.tsx'

export function PublishMessage({ noticeMessageId }: { noticeMessageId: string }): ReactNode {
  const message = useLoaded(noticeMessageApi.get, { noticeMessageId })
  const { siteIds } = useCurrentUser()
  const wasPublished = message.state !== 'unpublished'
  const form = useApiForm(noticeMessageApi.publish, {
    initialValues: { publishTo: chosenPlacesOf(message), version: message.version },
    toInput: ({ publishTo, version }) => ({ noticeMessageId, version, publishTo: placesOf(publishTo) }),
    validate: ({ publishTo }) => ({
      publishTo: !wasPublished && !hasPlaces(publishTo) && 'Choose where it is to show',
    }),
  })
  const { publishTo } = form.values
  const reach = useReach(publishTo)
  const takesDown = wasPublished && !hasPlaces(publishTo)
  // Another site's message is in sight only while it is published at one of the user's.
  const isLostToSight = takesDown && message.siteId !== null && siteIds?.includes(message.siteId) === false
  return (
    <RouteForm
      form={form}
      title={`Publish ${message.title}`}
      description={
        siteIds && 'Only your own sites are shown. Anywhere else that it is published stays as it is.'
      }
      crumbs={messageCrumbs(message)}
      submitLabel={takesDown ? 'Take it down' : publishLabel(reach)}
      success={takesDown ? 'Notice message taken down' : 'Notice message published'}
      next={isLostToSight ? () => toMessages : undefined}
    >
      {message.state === 'ended' && (
        <Advice>It has ended, so no board will show it until its end is changed.</Advice>
      )}
      <PlacesField
        value={publishTo}
        error={form.errors.publishTo}
        onChange={(places) => form.setFieldValue('publishTo', places)}
      />
    </RouteForm>
  )
}
