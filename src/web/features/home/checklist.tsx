import { Group, Progress, Stack, Text, ThemeIcon, VisuallyHidden } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CheckLg } from 'react-bootstrap-icons'
import { toDoor } from '#features/doors/public/door-link.tsx'
import { ButtonLink, type Destination } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'

interface Progression {
  siteId: string | undefined
  hasController: boolean
  doorId: string | undefined
  hasFob: boolean
  hasRead: boolean
}

interface Step {
  title: string
  detail: string
  isDone: boolean
  label: string
  link: Destination
}

function stepsOf({ siteId, hasController, doorId, hasFob, hasRead }: Progression): Step[] {
  const search = { areaId: siteId }
  return [
    {
      title: 'A site',
      detail: 'An estate, a care home or an office.',
      isDone: siteId !== undefined,
      label: 'Add a site',
      link: linkOptions({ to: '/administration/area/create' }),
    },
    {
      title: 'A door',
      detail: 'On a virtual controller, which needs no hardware.',
      isDone: doorId !== undefined,
      label: hasController ? 'Add a door' : 'Add a controller',
      link: hasController
        ? linkOptions({ to: '/management/door/create', search })
        : linkOptions({ to: '/management/controller/create', search }),
    },
    {
      title: 'A fob',
      detail: 'Add one and activate it to an area, or import a spreadsheet from the People page.',
      isDone: hasFob,
      label: 'Add a fob',
      link: linkOptions({ to: '/administration/$noun/create', params: { noun: 'fob' } }),
    },
    {
      title: 'A first read',
      detail: "Present the fob on the door's page, and watch it in the live log.",
      isDone: hasRead,
      label: 'Present a fob',
      link: doorId ? toDoor(doorId) : linkOptions({ to: '/management/doors' }),
    },
  ]
}

/** From nothing to a fob that opens a door. It goes once that has happened. */
export function Checklist(progression: Progression): ReactNode {
  const steps = stepsOf(progression)
  const next = steps.find((step) => !step.isDone)
  const doneCount = steps.filter((step) => step.isDone).length
  if (!next) return null

  return (
    <Section title="Get started" description={`${doneCount} of ${steps.length} done`}>
      <Progress value={(100 * doneCount) / steps.length} aria-label="Steps done" mb="md" />
      <Stack component="ol" m={0} p={0}>
        {steps.map((step, index) => (
          <Group key={step.title} component="li">
            <ThemeIcon
              radius="xl"
              size={32}
              variant={step === next ? 'filled' : 'light'}
              color={step.isDone ? 'green' : 'brand'}
              fw={600}
            >
              {step.isDone ? <CheckLg aria-hidden /> : index + 1}
            </ThemeIcon>
            <div style={{ flex: '1 1 12rem' }}>
              <Text size="sm" fw={600}>
                {step.title}
                {step.isDone && <VisuallyHidden> (done)</VisuallyHidden>}
              </Text>
              <Text size="sm" c="dimmed">
                {step.detail}
              </Text>
            </div>
            {step === next && <ButtonLink {...step.link}>{step.label}</ButtonLink>}
          </Group>
        ))}
      </Stack>
    </Section>
  )
}
