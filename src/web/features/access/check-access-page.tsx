import { Group, Radio, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { HourglassSplit, ShieldCheck } from 'react-bootstrap-icons'
import { accessApi } from '#contracts/access.ts'
import { controllerChanged, fleetApi } from '#contracts/fleet.ts'
import { type Door, doorApi } from '#contracts/hardware.ts'
import type { Direction } from '#domain/access/rules.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { toDoor } from '#features/doors/public/door-link.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { toFob } from '#features/fobs/public/fob-link.tsx'
import { FobPicker } from '#features/fobs/public/fob-picker.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { useListState } from '#kit/table/list-state.ts'
import { isInstant, MomentInput } from './moment-input.tsx'
import { ExplanationSteps, Verdict } from './public/explanation.tsx'

export function CheckAccessPage(): ReactNode {
  const { values, set } = useListState()
  const { fobId, doorId, at } = values
  const direction = values.direction === 'out' ? 'out' : 'in'
  const door = useApi(doorApi.get, doorId ? { doorId } : undefined).data
  const hasTime = at === undefined || isInstant(at)

  return (
    <Page
      title="Check access"
      description="See whether a fob opens a door, and why, by the rules as they stand today. Nothing is unlocked."
      maxWidth={860}
    >
      <Section>
        <Stack>
          <FieldRow>
            <FobPicker
              placeholder="Search by reference, keycode or holder"
              value={fobId}
              onChange={(id) => set({ fobId: id })}
            />
            <DoorPicker value={doorId} onChange={(id) => set({ doorId: id, direction: null })} />
          </FieldRow>
          <FieldRow>
            <MomentInput
              value={at ?? null}
              timeZone={door?.timeZone ?? DEFAULT_TIME_ZONE}
              onChange={(moment) => set({ at: moment })}
            />
            {(door?.readsOut || direction === 'out') && (
              <Radio.Group
                label="Direction"
                value={direction}
                onChange={(way) => set({ direction: way === 'out' ? way : null })}
              >
                <Group mt={6}>
                  <Radio value="in" label="Coming in" />
                  <Radio value="out" label="Leaving" />
                </Group>
              </Radio.Group>
            )}
          </FieldRow>
        </Stack>
      </Section>
      <Section title="Answer">
        {fobId && doorId && hasTime ? (
          <Answer question={{ fobId, doorId, at, direction }} door={door} />
        ) : (
          <EmptyState icon={ShieldCheck} title={hasTime ? 'Choose a fob and a door' : 'Choose a date'}>
            The answer comes from the same rules that the door uses. It names what grants the door, or what is
            in the way.
          </EmptyState>
        )}
      </Section>
    </Page>
  )
}

interface AnswerProps {
  question: { fobId: string; doorId: string; at: string | undefined; direction: Direction }
  door: Door | undefined
}

function Answer({ question, door }: AnswerProps): ReactNode {
  const query = useApi(accessApi.explain, question)
  useLiveRefresh(controllerChanged, () => refresh(accessApi.explain, fleetApi.delivery))
  return (
    <QueryState query={query}>
      {(explanation) => (
        <Stack>
          <Verdict explanation={explanation} />
          {door && <Unconfirmed fobId={question.fobId} door={door} />}
          <ExplanationSteps steps={explanation.steps} />
          <Text size="sm">
            Go to <TextLink {...toFob(question.fobId)}>the fob</TextLink> or{' '}
            <TextLink {...toDoor(question.doorId)}>the door</TextLink>.
          </Text>
        </Stack>
      )}
    </QueryState>
  )
}

/** The answer is what the door should say. Until its controller confirms a change, it may say otherwise. */
function Unconfirmed({ fobId, door }: { fobId: string; door: Door }): ReactNode {
  const pending = useApi(fleetApi.delivery, { fobId }).data?.pending ?? []
  if (!pending.some(({ controllerId, problem }) => controllerId === door.controllerId && !problem))
    return null
  return (
    <Warning icon={<HourglassSplit aria-hidden />} title="The door may not know yet">
      {door.controllerName} has not confirmed the latest change to this fob. Until it does, the door decides
      by the rules that it last received.
    </Warning>
  )
}
