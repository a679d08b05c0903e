import { Checkbox, Input, Select, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Announcement, announcementApi } from '#contracts/announcements.ts'
import {
  ANNOUNCEMENT_TARGETS,
  ANNOUNCEMENT_TYPES,
  INFORMATION,
  isDismissible,
  WEBSITE,
} from '#domain/accounts/announcements.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { announcementCrumbs, titleOf, toAnnouncement } from './announcement-actions.ts'
import { Banner } from './banner.tsx'
import { TARGET_LABELS, TYPE_LOOKS } from './looks.ts'

const TYPES = ANNOUNCEMENT_TYPES.map((value) => ({ value, label: TYPE_LOOKS[value].label }))
const TARGETS = ANNOUNCEMENT_TARGETS.map((value) => ({ value, label: TARGET_LABELS[value] }))

function valuesOf(announcement?: Announcement) {
  return {
    announcementMessage: announcement?.announcementMessage ?? '',
    announcementType: announcement?.announcementType ?? INFORMATION,
    announcementTheme: announcement?.announcementTheme ?? WEBSITE,
    hidden: announcement?.hidden ?? false,
    forEveryClient: announcement?.forEveryClient ?? false,
    version: announcement?.version,
  }
}

export function CreateAnnouncement(): ReactNode {
  const form = useApiForm(announcementApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      form={form}
      title="Add an announcement"
      crumbs={announcementCrumbs()}
      submitLabel="Add announcement"
      success="Announcement added"
      next={({ announcementId }) => toAnnouncement(announcementId)}
    >
      <AnnouncementFields form={form} />
    </RouteForm>
  )
}

export function EditAnnouncement({ announcementId }: { announcementId: string }): ReactNode {
  const announcement = useLoaded(announcementApi.get, { announcementId })
  const form = useApiForm(announcementApi.update, {
    initialValues: valuesOf(announcement),
    toInput: (values) => ({ ...values, announcementId }),
  })
  return (
    <RouteForm
      form={form}
      title="Edit the announcement"
      description="Those who have dismissed it will see it again."
      crumbs={announcementCrumbs(announcement)}
      success="Announcement saved"
    >
      <AnnouncementFields form={form} />
    </RouteForm>
  )
}

export function DeleteAnnouncement({ announcementId }: { announcementId: string }): ReactNode {
  const announcement = useLoaded(announcementApi.get, { announcementId })
  return (
    <DeleteForm
      api={announcementApi}
      input={{ announcementId }}
      name="Announcement"
      crumbs={announcementCrumbs(announcement)}
    >
      "{titleOf(announcement)}" will no longer be shown. To keep it for later, hide it instead.
    </DeleteForm>
  )
}

function AnnouncementFields({ form }: { form: Fields<ReturnType<typeof valuesOf>> }): ReactNode {
  const { announcementMessage, announcementType, announcementTheme } = form.values
  const { wayIn } = useCurrentUser()
  const isProvider = useCan()('KMSUSER_USER') && wayIn === 'home'
  return (
    <>
      <Textarea
        label="Message"
        withAsterisk
        data-autofocus
        autosize
        minRows={3}
        maxRows={8}
        {...form.getInputProps('announcementMessage')}
      />
      <FieldRow>
        <Select
          label="Type"
          description={
            isDismissible(announcementType) ? 'Each user can dismiss it.' : 'Users cannot dismiss it.'
          }
          data={TYPES}
          allowDeselect={false}
          {...form.getInputProps('announcementType')}
        />
        <Select
          label="Target"
          description="Only website messages are shown. This release has no app for credential users, so the other two are just kept."
          data={TARGETS}
          allowDeselect={false}
          {...form.getInputProps('announcementTheme')}
        />
      </FieldRow>
      {isProvider && (
        <Checkbox
          label="For every client"
          description="Otherwise only the provider's own users see it."
          {...form.getInputProps('forEveryClient', { type: 'checkbox' })}
        />
      )}
      <Checkbox
        label="Hidden"
        description="Kept, and shown to nobody."
        {...form.getInputProps('hidden', { type: 'checkbox' })}
      />
      {announcementMessage.trim() && announcementTheme === WEBSITE && (
        <div>
          <Input.Label labelElement="div" mb={4}>
            How it will look
          </Input.Label>
          <Banner type={announcementType} message={announcementMessage.trim()} />
        </div>
      )}
    </>
  )
}
