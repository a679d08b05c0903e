import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { HddNetwork } from 'react-bootstrap-icons'
import { fleetApi } from '#contracts/fleet.ts'
import { type Controller, commDeviceApi, controllerApi } from '#contracts/hardware.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'

/** Says which agent serves a controller, and enrols one that runs on the site. */
export function AgentSection({ controller }: { controller: Controller }): ReactNode {
  const can = useCan()
  const { commDeviceId, commDeviceName } = controller
  if (!commDeviceId) return <HostedAgent controller={controller} />
  return (
    <Section
      title="Agent"
      description={`Comm device: ${commDeviceName}`}
      actions={[
        { ...hostAction(controller, commDeviceId), allowed: controller.can.edit && can('COMMDEVICE_READ') },
      ]}
    >
      {can('COMMDEVICE_READ') ? (
        <Enrolment key={commDeviceId} commDeviceId={commDeviceId} />
      ) : (
        'It runs on the site.'
      )}
    </Section>
  )
}

function hostAction({ controllerId, name }: Controller, commDeviceId: string): Action {
  async function moveToServer(): Promise<void> {
    await call(controllerApi.update, { controllerId, commDeviceId: null })
    const device = await call(commDeviceApi.get, { commDeviceId })
    if (device.controllerCount === 0 && device.can.delete) await call(commDeviceApi.remove, { commDeviceId })
  }
  return {
    label: 'Let the server host it',
    icon: HddNetwork,
    run: () =>
      confirmThen({
        title: 'Let the server host this agent?',
        body: `The site's agent will stop serving ${name}. If its comm device serves no other controller, it will be deleted.`,
        confirmLabel: 'Move it',
        doneLabel: 'Moved',
        run: moveToServer,
      }),
  }
}

function HostedAgent({
  controller: { controllerId, name, areaId, can: rights },
}: {
  controller: Controller
}): ReactNode {
  const can = useCan()
  const moveToSite = (): void =>
    confirmThen({
      title: 'Run the agent on the site?',
      body: `This adds a comm device for ${name}. Its doors will not work until you enrol an agent with the code that you get next.`,
      confirmLabel: 'Add a comm device',
      doneLabel: 'Added',
      async run() {
        const { commDeviceId } = await call(commDeviceApi.create, { name, areaId })
        await call(controllerApi.update, { controllerId, commDeviceId })
      },
    })
  return (
    <Section title="Agent">
      <Stack gap="sm" align="flex-start">
        <Text size="sm">
          The server hosts this controller's agent. An agent on a computer at the site goes on deciding when
          the server is out of reach.
        </Text>
        {rights.edit && can('COMMDEVICE_ADD') && (
          <Button variant="default" size="xs" onClick={moveToSite}>
            Run the agent on the site
          </Button>
        )}
      </Stack>
    </Section>
  )
}

function Enrolment({ commDeviceId }: { commDeviceId: string }): ReactNode {
  const mayEdit = useCan()('COMMDEVICE_EDIT')
  const query = useApi(fleetApi.enrolment, { commDeviceId })
  const issue = useMutation({
    mutationFn: () => call(fleetApi.issueEnrolmentCode, { commDeviceId }),
    onSuccess: refreshAll,
  })
  const revoke = (): void =>
    confirmThen({
      title: "Revoke this agent's access?",
      body: 'It will be disconnected and cannot connect again. Its doors go on deciding from the list that it holds, and get no more changes.',
      confirmLabel: 'Revoke',
      doneLabel: 'Revoked',
      danger: true,
      run: () => call(fleetApi.revokeEnrolment, { commDeviceId }),
    })

  return (
    <QueryState query={query}>
      {({ enrolledAt, codeExpiresAt }) => (
        <Stack gap="sm">
          <Text size="sm">
            {enrolledAt
              ? `An agent enrolled on ${formatInstant(enrolledAt)}.`
              : 'No agent is enrolled, so no change can reach its doors.'}{' '}
            {codeExpiresAt && `An unused code lasts until ${formatInstant(codeExpiresAt)}.`}
          </Text>
          {issue.data && codeExpiresAt && <Command command={issue.data.command} />}
          {issue.error && <ErrorAlert error={issue.error} />}
          {mayEdit && (
            <Group gap="xs">
              <Button
                variant={enrolledAt || codeExpiresAt ? 'default' : 'filled'}
                size="xs"
                loading={issue.isPending}
                onClick={() => issue.mutate()}
              >
                {codeExpiresAt ? 'Replace the code' : 'Get an enrolment code'}
              </Button>
              {(enrolledAt || codeExpiresAt) && (
                <Button variant="default" size="xs" onClick={revoke}>
                  Revoke
                </Button>
              )}
            </Group>
          )}
        </Stack>
      )}
    </QueryState>
  )
}

function Command({ command }: { command: string }): ReactNode {
  return (
    <Stack gap={6} align="flex-start">
      <Text size="sm">
        Run this on the site's computer. The code works once, and is not shown again. In a clone of Lintel,
        write <Code>node bin/lintel.js</Code> for <Code>lintel</Code>.
      </Text>
      <Code block w="100%" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {command}
      </Code>
      <CopyButton value={command}>
        {({ copied, copy }) => (
          <Button size="xs" onClick={copy}>
            {copied ? 'Copied' : 'Copy the command'}
          </Button>
        )}
      </CopyButton>
    </Stack>
  )
}
