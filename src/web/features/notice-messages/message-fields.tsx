import { Checkbox, ColorInput, SimpleGrid, Stack, Switch, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { noticeMessageApi } from '#contracts/notice-messages.ts'
import { contrastWarning } from '#domain/notice-boards/contrast.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { PeriodFields } from '#features/time-profiles/public/period-fields.tsx'
import { useCan } from '#kit/api/session.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { Advice } from './advice.tsx'
import { MessagePreview, type Rehearsal, useRehearsal } from './message-preview.tsx'
import { draftOf, type MessageValues, placesOf } from './message-values.ts'
import { PictureField } from './picture-field.tsx'
import { PlacesField } from './places-field.tsx'

type Form = Fields<MessageValues>

/** More than this is shrunk until it is hard to read across a lobby. */
const COMFORTABLE_LENGTH = 600
const SWATCHES = ['#ffffff', '#1a1b1e', '#004a64', '#1b5e20', '#a61e1e', '#ffe066', '#e3f7fe']

export function MessageFields({
  form,
  noticeMessageId,
}: {
  form: Form
  noticeMessageId?: string
}): ReactNode {
  const { values, errors } = form
  const mayPublish = useCan()('NOTICEMESSAGE_EDIT')
  const rehearsal = useRehearsal(draftOf(values), placesOf(values.publishTo))
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
        <Stack>
          <UniqueInput
            form={form}
            name="title"
            label="Title"
            withAsterisk
            data-autofocus
            endpoint={noticeMessageApi.validateName}
            input={{ name: values.title, noticeMessageId }}
          />
          <Textarea label="Text" autosize minRows={3} maxRows={10} {...form.getInputProps('text')} />
          {values.text.length > COMFORTABLE_LENGTH && (
            <Advice>This much text is made smaller to fit the screen, and may be hard to read.</Advice>
          )}
          <PictureField
            value={values.picture}
            error={errors.pictureId}
            onChange={(picture) => {
              form.setFieldValue('picture', picture)
              form.clearFieldError('pictureId')
            }}
          />
          <ColourFields form={form} {...rehearsal} />
          {mayPublish && (
            <>
              <FieldHeading>Where it shows</FieldHeading>
              <PlacesField
                value={values.publishTo}
                error={errors.publishTo}
                onChange={(places) => form.setFieldValue('publishTo', places)}
              />
            </>
          )}
        </Stack>
        <MessagePreview {...rehearsal} />
      </SimpleGrid>
      <FieldHeading>When it shows</FieldHeading>
      <TimingFields form={form} />
      <OwningSitePicker {...form.getInputProps('siteId')} />
    </>
  )
}

function ColourFields({ form, notice, programme: { look } }: { form: Form } & Rehearsal): ReactNode {
  const warning = contrastWarning(
    notice.textColour ?? look.panelTextColour,
    notice.backgroundColour ?? look.panelColour,
  )
  const shared = { placeholder: "The theme's", swatches: SWATCHES, withEyeDropper: false, fixOnBlur: false }
  return (
    <>
      <FieldRow>
        <ColorInput label="Text colour" {...shared} {...form.getInputProps('textColour')} />
        <ColorInput label="Background colour" {...shared} {...form.getInputProps('backgroundColour')} />
      </FieldRow>
      {warning && <Advice>{warning}</Advice>}
    </>
  )
}

function TimingFields({ form }: { form: Form }): ReactNode {
  return (
    <>
      <FieldRow>
        <LocalDateInput
          label="Begins"
          description="On each board's own clock. Blank means at once."
          {...form.getInputProps('validFrom')}
        />
        <LocalDateInput
          label="Ends"
          description="Includes that whole day, unless you give a time."
          {...form.getInputProps('validTo')}
        />
      </FieldRow>
      <Checkbox
        label="Sticky"
        description="It stays on screen while the other messages take turns."
        {...form.getInputProps('sticky', { type: 'checkbox' })}
      />
      <Switch
        label="Weekly schedule"
        description="Show it only at some hours of the week."
        {...form.getInputProps('hasSchedule', { type: 'checkbox' })}
      />
      {form.values.hasSchedule && <PeriodFields form={form} />}
    </>
  )
}
