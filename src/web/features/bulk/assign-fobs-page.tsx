import { Button, Checkbox, CloseButton, Group, Stack } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { bulkApi, MAX_ASSIGNMENTS } from '#contracts/bulk.ts'
import { FobPicker } from '#features/fobs/public/fob-picker.tsx'
import { PersonPicker } from '#features/people/public/person-picker.tsx'
import { useRequiredAccess } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { useUnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { openBulkDialog } from './bulk-form.tsx'
import { BulkReview } from './public/bulk-review.tsx'

interface Line {
  key: number
  personId: string | null
  fobId: string | null
}

const blankAfter = (lines: readonly Line[]): Line => ({
  key: (lines.at(-1)?.key ?? 0) + 1,
  personId: null,
  fobId: null,
})
const isStarted = ({ personId, fobId }: Line): boolean => Boolean(personId ?? fobId)

/** There is always a blank line to tab on to. */
function withBlankLine(lines: Line[]): Line[] {
  const last = lines.at(-1)
  return (last && !isStarted(last)) || lines.length >= MAX_ASSIGNMENTS ? lines : [...lines, blankAfter(lines)]
}

export function AssignFobsPage(): ReactNode {
  useRequiredAccess(bulkApi.assignFobs.access)
  const [lines, setLines] = useState(() => withBlankLine([]))
  const [toHome, setToHome] = useState(true)
  const [showsGaps, setShowsGaps] = useState(false)
  const question = useUnsavedGuard(() => lines.some(isStarted))

  const change = (key: number, values: Partial<Line>): void =>
    setLines((all) => withBlankLine(all.map((line) => (line.key === key ? { ...line, ...values } : line))))
  const isRepeat = (line: Line): boolean =>
    line.fobId !== null && lines.find(({ fobId }) => fobId === line.fobId) !== line
  const hasGap = (line: Line): boolean => showsGaps && (isStarted(line) || lines.length === 1)

  function review(): void {
    const assignments = lines.flatMap(({ personId, fobId }) => (personId && fobId ? { personId, fobId } : []))
    const isReady =
      assignments.length > 0 && assignments.length === lines.filter(isStarted).length && !lines.some(isRepeat)
    setShowsGaps(!isReady)
    if (!isReady) return
    const onApplied = (): void => setLines((all) => [blankAfter(all)])
    openBulkDialog('Assign these fobs?', (close) => (
      <BulkReview
        job={{ endpoint: bulkApi.assignFobs, confirmLabel: 'Assign', onApplied, close }}
        input={{ assignments, toHome }}
      />
    ))
  }

  return (
    <Page
      title="Assign fobs to people"
      description="Type a name and press Tab. Type or scan a fob that nobody holds, and press Tab again."
      crumbs={[{ label: 'People', link: linkOptions({ to: '/administration/persons' }) }]}
      maxWidth={860}
    >
      <Section>
        <Stack gap="xs">
          {lines.map((line, index) => (
            <Group key={line.key} gap="xs" wrap="nowrap" align="flex-start">
              <PersonPicker
                label={null}
                aria-label={`Person ${index + 1}`}
                placeholder="Person"
                flex={1}
                value={line.personId}
                error={hasGap(line) && !line.personId && 'Person is required'}
                onChange={(personId) => change(line.key, { personId })}
              />
              <FobPicker
                label={null}
                aria-label={`Fob ${index + 1}`}
                placeholder="Reference or keycode"
                flex={1}
                only={{ hasHolder: false }}
                value={line.fobId}
                error={
                  isRepeat(line) ? 'Fob is a duplicate' : hasGap(line) && !line.fobId && 'Fob is required'
                }
                onChange={(fobId) => change(line.key, { fobId })}
              />
              <CloseButton
                mt={4}
                aria-label={`Remove line ${index + 1}`}
                // Emptying both boxes does the same, so Tab need not stop here.
                tabIndex={-1}
                disabled={!isStarted(line)}
                onClick={() => setLines((all) => withBlankLine(all.filter(({ key }) => key !== line.key)))}
              />
            </Group>
          ))}
          <Checkbox
            mt="xs"
            label="Activate each to its new holder's home"
            checked={toHome}
            onChange={({ currentTarget }) => setToHome(currentTarget.checked)}
          />
          <ButtonRow>
            <Button onClick={review}>Preview</Button>
          </ButtonRow>
        </Stack>
      </Section>
      {question}
    </Page>
  )
}
