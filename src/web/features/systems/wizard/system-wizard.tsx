import { Alert, Button, Stepper, Title } from '@mantine/core'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { ExclamationLg, ExclamationTriangleFill } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { type BuiltSystem, siteSystemApi } from '#contracts/systems.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { NoSiteYet } from '#features/areas/public/no-site-yet.tsx'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { useCan, useRequiredAccess } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { FormFrame, useLeave } from '#kit/form/form-frame.tsx'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { useIsWide } from '#kit/page/screen-size.ts'
import { Built } from './built.tsx'
import { CommStep } from './comm-step.tsx'
import { ControllersStep } from './controllers-step.tsx'
import { DoorsStep } from './doors-step.tsx'
import { blankPlan, objectionsTo, type Plan, requestOf } from './plan.ts'
import { ReviewStep } from './review-step.tsx'
import { COMM, CONTROLLERS, DOORS, REVIEW, STEPS, useSteps, WHERE } from './use-steps.ts'

const BUILD = 'Build the system'

export function SystemWizard({ area }: { area?: string }): ReactNode {
  useRequiredAccess(siteSystemApi.create.access)
  const [built, setBuilt] = useState<BuiltSystem>()
  async function onSaved(system: BuiltSystem): Promise<void> {
    setBuilt(system)
    window.scrollTo(0, 0)
    await refreshAll()
  }
  return built ? <Built {...built} /> : <Wizard areaId={area} onSaved={onSaved} />
}

function useBlankPlan(areaId: string | undefined): Plan {
  const can = useCan()
  const hasStock = can('STOCKROOM_READ')
  const newDevice = hasStock ? 'stock' : 'own'
  const [plan] = useState(() =>
    blankPlan(areaId, can('COMMDEVICE_ADD') ? newDevice : 'none', hasStock ? 'stock' : 'virtual'),
  )
  return plan
}

interface WizardProps {
  areaId: string | undefined
  onSaved(this: void, system: BuiltSystem): Promise<void>
}

function Wizard({ areaId, onSaved }: WizardProps): ReactNode {
  const leave = useLeave([])
  const isWide = useIsWide(1100)
  const form = useApiForm(siteSystemApi.create, {
    initialValues: useBlankPlan(areaId),
    toInput: requestOf,
    validate: objectionsTo,
    confirm: confirmingAccess(siteSystemApi.create, BUILD),
  })
  const { step, goTo, hasErrors, submission } = useSteps(form)
  const plan = form.values
  const place = useApi(areaApi.get, plan.areaId ? { areaId: plan.areaId } : undefined).data

  /** Doors that were left at the system's own area go where it goes. */
  function moveTo(chosen: string | null): void {
    const doors = plan.doors.map((door) => (door.areaId === plan.areaId ? { ...door, areaId: chosen } : door))
    form.setValues({ areaId: chosen, doors })
    form.clearFieldError('areaId')
  }

  const buttons = (
    <ButtonRow>
      <Button variant="default" onClick={step === WHERE ? leave : () => goTo(step - 1)}>
        {step === WHERE ? 'Cancel' : 'Back'}
      </Button>
      <Button
        type="submit"
        loading={submission.isPending}
        // The second half of a double click would otherwise take the next step too, unread.
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        {step === REVIEW ? BUILD : 'Next'}
      </Button>
    </ButtonRow>
  )
  const wasRefused = form.submission.failure !== undefined && step < REVIEW && hasErrors(step)
  return (
    <FormFrame
      wide
      title="Build a system"
      description="Nothing is saved, or taken from stock, until the last step."
      crumbs={[]}
    >
      <Form submission={submission} onSaved={onSaved} buttons={buttons}>
        <Stepper
          active={step}
          onStepClick={goTo}
          allowNextStepsSelect={false}
          size={isWide ? 'sm' : 'xs'}
          iconSize={32}
          wrap={false}
          styles={{ separator: { minWidth: 4, marginInline: 8 } }}
        >
          {STEPS.map(({ label }, index) => {
            const mark = hasErrors(index) ? <ExclamationLg aria-hidden /> : undefined
            return (
              <Stepper.Step
                key={label}
                aria-label={mark ? `${label}, which needs correcting` : label}
                label={isWide && label}
                color={mark && 'red'}
                icon={mark}
                completedIcon={mark}
              />
            )
          })}
        </Stepper>
        <StepHeading step={step} />
        {wasRefused && (
          <Alert color="red" icon={<ExclamationTriangleFill aria-hidden />}>
            Nothing was saved. Put right what is marked, and go on again.
          </Alert>
        )}
        {step === WHERE && (
          <>
            <AreaPicker
              withAsterisk
              description="The site, or the part of it where the comm device and controllers are fitted."
              {...form.getInputProps('areaId')}
              onChange={moveTo}
            />
            <NoSiteYet />
          </>
        )}
        {step === COMM && <CommStep form={form} siteId={place?.siteId} />}
        {step === CONTROLLERS && <ControllersStep form={form} />}
        {step === DOORS && <DoorsStep form={form} siteId={place?.siteId} />}
        {step === REVIEW && <ReviewStep plan={plan} areaName={place?.fullName} />}
      </Form>
      <UnsavedGuard isDirty={submission.isDirty} />
    </FormFrame>
  )
}

/** It takes the focus at each new step, which brings a phone or a screen reader back to the top. */
function StepHeading({ step }: { step: number }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null)
  const shown = useRef(step)
  useEffect(() => {
    if (shown.current === step) return
    shown.current = step
    window.scrollTo(0, 0)
    heading.current?.focus({ preventScroll: true })
  }, [step])
  return (
    <Title order={2} ref={heading} tabIndex={-1} style={{ outline: 'none' }}>
      Step {step + 1} of {STEPS.length}: {STEPS[step]?.label}
    </Title>
  )
}
