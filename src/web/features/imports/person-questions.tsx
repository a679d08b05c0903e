import type { ReactNode } from 'react'
import type { Remedy } from '#contracts/person-imports.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import {
  DATES_FOR_LABELS,
  KEYCODE_FORMAT_LABELS,
  NAMESAKE_LABELS,
  type ReviewProps,
} from './person-import.ts'
import { TableQuestion } from './public/import-review.tsx'
import { Answers, Question } from './public/question.tsx'
import { DATE_ORDER_LABELS } from './public/table-settings.tsx'

/** What must be answered before any row can be read, one thing at a time. */
export function OpenQuestion({ report, options, setOptions }: ReviewProps): ReactNode {
  const [{ property, message } = { property: '', message: '' }] = report.questions
  switch (property) {
    case 'options.keycodeFormat':
      return (
        <Question
          title="How are the keycodes written?"
          text={`${message} To be sure, check one against a fob in the live log.`}
        >
          <Answers
            choices={KEYCODE_FORMAT_LABELS}
            onAnswer={(keycodeFormat) => setOptions({ keycodeFormat })}
          />
        </Question>
      )
    case 'options.dateOrder':
      return (
        <Question title="Day first, or month first?" text={message}>
          <Answers choices={DATE_ORDER_LABELS} onAnswer={(dateOrder) => setOptions({ dateOrder })} />
        </Question>
      )
    default:
      return <TableQuestion report={report} options={options} setOptions={setOptions} />
  }
}

/** A question whose answer would settle some of the rows with errors. */
export function RemedyQuestion({ remedy, options, setOptions }: ReviewProps & { remedy: Remedy }): ReactNode {
  switch (remedy) {
    case 'trustNumberCells':
      return (
        <Question
          title="Are the keycodes in number cells right?"
          text="A spreadsheet turns a keycode such as 1234E004 into the number 12340000. Check the rows with this error against the fobs."
        >
          <Answers
            choices={{ yes: 'Use them as they stand' }}
            onAnswer={() => setOptions({ trustNumberCells: true })}
          />
        </Question>
      )
    case 'namesakes':
      return (
        <Question
          title="Is the same name the same person?"
          text="Some rows share a name with someone, and nothing else shows whether it is them. Your answer holds for all such rows."
        >
          <Answers choices={NAMESAKE_LABELS} onAnswer={(namesakes) => setOptions({ namesakes })} />
        </Question>
      )
    case 'datesFor':
      return (
        options.datesFor !== 'fob' && (
          <Question title="Whose are the dates?" text="Some people have different dates on different rows.">
            <Answers
              choices={{ fob: DATES_FOR_LABELS.fob }}
              onAnswer={(datesFor) => setOptions({ datesFor })}
            />
          </Question>
        )
      )
    case 'baseAreaId':
      return (
        <Question
          title="Which site or block is this file about?"
          text="Some rows do not say where they belong."
        >
          <AreaPicker
            label={null}
            aria-label="Site or block that this file is about"
            maw={360}
            value={options.baseAreaId}
            onChange={(baseAreaId) => setOptions({ baseAreaId: baseAreaId ?? undefined })}
          />
        </Question>
      )
  }
}
