import type { ReactNode } from 'react'
import type { ObjectType } from '#contracts/custom-fields.ts'
import type { CustomValues } from '#domain/custom-values.ts'
import { Fact } from '#kit/page/facts.tsx'
import { showValue, useCustomFields } from './definitions.ts'

export function CustomFacts({ of, values }: { of: ObjectType; values: CustomValues }): ReactNode {
  return useCustomFields(of).map((field) => (
    <Fact
      key={field.customFieldId}
      label={field.name}
      otherwise={field.required ? 'Required, and not given' : undefined}
    >
      {showValue(field, values)}
    </Fact>
  ))
}
