import { Group, Progress, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { MIN_PASSWORD_LENGTH } from '#contracts/authentication.ts'
import { loadPasswordJudge, type PasswordJudge } from '#domain/accounts/password-strength.ts'
import { isStrongEnough, PASSWORD_STRENGTHS, type PasswordStrength } from '#domain/accounts/sign-in.ts'

const TYPING_PAUSE_MS = 120
const COLOURS: Record<PasswordStrength, string> = { weak: 'red', moderate: 'yellow', strong: 'green' }

interface Verdict {
  strength: PasswordStrength
  /** Why the server would refuse it. */
  fault?: string
}

function verdictOn(password: string, required: PasswordStrength, judge: PasswordJudge): Verdict {
  if (password.length < MIN_PASSWORD_LENGTH) return { strength: 'weak', fault: 'too short' }
  if (judge.isCommon(password)) return { strength: 'weak', fault: 'too common' }
  const strength = judge.strengthOf(password)
  return isStrongEnough(strength, required) ? { strength } : { strength, fault: `must be ${required}` }
}

function usePasswordJudge(isWanted: boolean): PasswordJudge | undefined {
  const [judge, setJudge] = useState<PasswordJudge>()
  useEffect(() => {
    // Without it the meter stays empty, and the server still judges.
    if (isWanted) loadPasswordJudge().then(setJudge, () => {})
  }, [isWanted])
  return judge
}

export function StrengthMeter(props: { password: string; required: PasswordStrength }): ReactNode {
  const { required } = props
  const [password] = useDebouncedValue(props.password, TYPING_PAUSE_MS)
  const judge = usePasswordJudge(props.password !== '')
  const verdict = useMemo(
    () => (judge && password ? verdictOn(password, required, judge) : undefined),
    [judge, password, required],
  )

  return (
    <div>
      <Group gap={4} grow aria-hidden>
        {PASSWORD_STRENGTHS.map((step) => (
          <Progress
            key={step}
            size="sm"
            value={verdict && isStrongEnough(verdict.strength, step) ? 100 : 0}
            color={verdict && COLOURS[verdict.strength]}
          />
        ))}
      </Group>
      <Text size="xs" c="dimmed" mt={4} aria-live="polite">
        Strength: {verdict ? verdict.strength : 'type to see'}
        {verdict?.fault && ` (${verdict.fault})`}
      </Text>
    </div>
  )
}
