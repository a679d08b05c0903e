import type { TemplateColumn } from '#platform/spreadsheets/write-template.ts'

export interface FieldDescription {
  label: string
  /** Other headings that mean it, the surest first. */
  headings: readonly string[]
  /** Its label alone means it, as it is written, and before any guess. */
  isExact?: boolean
  /** Several columns may hold it: Card 1, Card 2. */
  repeats?: boolean
  /** Set for the fields that the template has. */
  template?: Omit<TemplateColumn, 'heading'>
}

/** What is being imported, as far as finding its table and guessing its columns goes. */
export interface Subject<Field extends string> {
  name: string
  /** Where two fields share a heading, the earlier is tried first. */
  fields: Record<Field, FieldDescription>
  /** What a column with no heading seems to hold. */
  suggest(samples: readonly string[], taken: ReadonlySet<Field>): Field | null
  /** What must still be found among the columns, in a sentence, or nothing if these are enough. */
  lacks(fields: ReadonlySet<Field>): string | undefined
}

export function fieldsOf<Field extends string>(subject: Subject<Field>): [Field, FieldDescription][] {
  return Object.entries(subject.fields) as [Field, FieldDescription][]
}

export function templateColumnsOf<Field extends string>(subject: Subject<Field>): TemplateColumn[] {
  return fieldsOf(subject).flatMap(([, { label, template }]) =>
    template ? { heading: label, ...template } : [],
  )
}
