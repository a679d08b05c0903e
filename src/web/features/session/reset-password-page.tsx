import { Button, Group, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { useLocation, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { passwordResetApi, RESET_HOURS } from '#contracts/account.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { useApi } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { TextLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { checkConfirmation, NewPasswordFields } from './public/new-password-fields.tsx'

const TYPING_PAUSE_MS = 400

/** People paste the whole link. */
const codeIn = (typed: string): string => typed.replace(/^.*#/, '').trim()

export function ResetPasswordPage(): ReactNode {
  const linkedCode = useLocation({ select: (location) => location.hash })
  // A newer link, opened in the same tab, changes only the fragment.
  return <ResetForm key={linkedCode} linkedCode={linkedCode} />
}

function ResetForm({ linkedCode }: { linkedCode: string }): ReactNode {
  const navigate = useNavigate()
  const form = useApiForm(passwordResetApi.reset, {
    initialValues: { code: linkedCode, password: '', confirmation: '' },
    toInput: (values) => ({ ...values, code: codeIn(values.code) }),
    validate: checkConfirmation,
  })
  const [code] = useDebouncedValue(codeIn(form.getValues().code), TYPING_PAUSE_MS)
  const { data: holder, error } = useApi(passwordResetApi.check, code ? { code } : undefined)
  const fault = error instanceof ApiError ? error.problems[0]?.message : undefined

  async function onSaved(): Promise<void> {
    await navigate({ to: '/login', replace: true })
    notifySuccess('Password changed. Sign in with the new one')
  }

  return (
    <PublicPage
      title="Choose a new password"
      intro={
        holder
          ? `For ${holder.username}. You will be signed out everywhere.`
          : 'You will be signed out everywhere.'
      }
    >
      {fault && (
        <Warning title={fault}>
          A link works once, for {RESET_HOURS} hours, and only the newest works. Ask for a new one below.
        </Warning>
      )}
      <Form
        submission={form.submission}
        onSaved={onSaved}
        buttons={
          <Button type="submit" size="md" loading={form.submission.isPending}>
            Reset password
          </Button>
        }
      >
        <TextInput
          label="Code"
          description={linkedCode ? 'Filled in from your link.' : 'Paste the link from the mail.'}
          autoComplete="off"
          spellCheck={false}
          {...form.getInputProps('code')}
        />
        {/* A password manager would otherwise save the code as the username. */}
        <input hidden readOnly autoComplete="username" value={holder?.username ?? ''} />
        <NewPasswordFields
          form={form}
          label="New password"
          requiredStrength={holder?.requiredPasswordStrength}
        />
      </Form>
      <Group justify="space-between" gap="xs">
        <TextLink to="/login">Back to sign in</TextLink>
        <TextLink to="/forgot-password">Ask for a new link</TextLink>
      </Group>
    </PublicPage>
  )
}
