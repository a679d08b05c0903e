import { Button, Group, Text, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { type Address, addressApi, INVALID_POSTCODE } from '#contracts/client-details.ts'
import { parsePostcode } from '#domain/identifiers/postcode.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { useApi } from '#kit/api/queries.ts'
import { FieldRow } from '#kit/form/form.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'

export function valuesOf(address?: Address) {
  return {
    ...textValues(['name', 'line1', 'line2', 'town', 'county', 'postcode'], address),
    latitude: address?.latitude ?? null,
    longitude: address?.longitude ?? null,
    version: address?.version,
  }
}

type FieldsProps = { form: Fields<ReturnType<typeof valuesOf>> }

export function AddressFields({ form }: FieldsProps): ReactNode {
  return (
    <>
      <TextInput
        label="Name"
        placeholder="Head office"
        data-autofocus
        autoComplete="off"
        {...form.getInputProps('name')}
      />
      <PostcodeField form={form} />
      <TextInput
        label="Address line 1"
        withAsterisk
        autoComplete="address-line1"
        {...form.getInputProps('line1')}
      />
      <TextInput label="Address line 2" autoComplete="address-line2" {...form.getInputProps('line2')} />
      <FieldRow>
        <TextInput label="Town" withAsterisk autoComplete="address-level2" {...form.getInputProps('town')} />
        <TextInput label="County" autoComplete="address-level1" {...form.getInputProps('county')} />
      </FieldRow>
    </>
  )
}

function PostcodeField({ form }: FieldsProps): ReactNode {
  const canLookUp = useApi(addressApi.lookUpStatus, {}).data?.available
  const lookUp = useMutation({
    mutationFn: (postcode: string) => call(addressApi.lookUp, { postcode }),
    onSuccess({ postcode, district, county, latitude, longitude }) {
      const typed = form.getValues()
      if (parsePostcode(typed.postcode) !== postcode) return
      // What the user has typed is better than the district, which is only a guess at the town.
      form.setValues({
        postcode,
        latitude,
        longitude,
        town: typed.town || (district ?? ''),
        county: typed.county || (county ?? ''),
      })
    },
    onError(error) {
      form.setFieldError(
        'postcode',
        (error instanceof ApiError && error.problems[0]?.message) || error.message,
      )
    },
  })

  function find(): void {
    const postcode = parsePostcode(form.values.postcode)
    form.setFieldError('postcode', postcode ? null : INVALID_POSTCODE)
    if (postcode) lookUp.mutate(postcode)
  }

  function onType(postcode: string): void {
    const hasMoved = parsePostcode(postcode) !== parsePostcode(form.values.postcode)
    form.setFieldValue('postcode', postcode)
    if (!hasMoved) return
    form.setValues({ latitude: null, longitude: null })
    lookUp.reset()
  }

  return (
    <div>
      <TextInput
        label="Postcode"
        withAsterisk
        autoComplete="postal-code"
        autoCapitalize="characters"
        styles={{ wrapper: { width: 160 } }}
        inputContainer={(input) => (
          <Group gap="xs">
            {input}
            {canLookUp && (
              <Button variant="default" loading={lookUp.isPending} onClick={find}>
                Look up
              </Button>
            )}
          </Group>
        )}
        {...form.getInputProps('postcode')}
        onChange={({ currentTarget }) => onType(currentTarget.value)}
      />
      <Text size="xs" c="dimmed" role="status" mt={lookUp.data ? 5 : 0}>
        {lookUp.data &&
          `Found${lookUp.data.district ? ` in ${lookUp.data.district}` : ''}. Type the street, and check the town.`}
      </Text>
    </div>
  )
}
