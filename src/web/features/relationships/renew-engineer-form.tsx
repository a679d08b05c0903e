import { Checkbox } from '@mantine/core'
import type { ReactNode } from 'react'
import { Tools } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { engineerApi, type SiteEngineer } from '#contracts/relationships.ts'
import { aYearAfter } from '#domain/accounts/appointments.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { toArea } from '#features/areas/public/area-link.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { today } from '#kit/page/format.ts'
import { INSTALLERS, useGrantAccess } from './engineer-actions.ts'

export function RenewEngineer({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const { engineer } = useLoaded(engineerApi.ofArea, { areaId })
  const grant = useGrantAccess({ siteId: area.siteId })
  const crumbs = [INSTALLERS, { label: area.name, link: toArea(areaId) }]
  if (engineer) return <RenewalForm engineer={engineer} crumbs={crumbs} />
  return (
    <FormFrame title="Renew the installer" crumbs={crumbs}>
      <EmptyState icon={Tools} title="This site has no installer to renew" actions={[grant]} />
    </FormFrame>
  )
}

function RenewalForm({ engineer, crumbs }: { engineer: SiteEngineer; crumbs: Crumb[] }): ReactNode {
  const { name, siteId, siteName, endDate, state } = engineer
  const form = useApiForm(engineerApi.renew, {
    initialValues: {
      endDate: aYearAfter(endDate && state !== 'expired' ? endDate : today()),
      everySite: false,
    },
    toInput: (values) => ({ ...values, areaId: siteId }),
  })
  const ending = endDate
    ? `${state === 'expired' ? 'ended' : 'ends'} on ${formatLocalDate(endDate)}`
    : 'has no end date'
  return (
    <RouteForm
      form={form}
      title={`Renew ${name}`}
      description={`Its appointment at ${siteName} ${ending}. Its own fobs work for as long as it is appointed.`}
      crumbs={crumbs}
      submitLabel="Renew"
      success="Appointment renewed"
    >
      <LocalDateInput
        label="New end date"
        description="Leave it blank for no end."
        withoutTime
        {...form.getInputProps('endDate')}
      />
      <Checkbox
        label="Use this date at its other sites too"
        {...form.getInputProps('everySite', { type: 'checkbox' })}
      />
    </RouteForm>
  )
}
