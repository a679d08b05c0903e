import { type PasswordStrength, strengthOfScore } from './sign-in.ts'

/** The estimate's cost grows steeply with length, and this much of a password settles it. */
const JUDGED_LENGTH = 64

/** The first guesses of someone who knows what they are attacking. docs/security.md lists them too. */
const CONTEXT_WORDS = ['lintel', 'accesscontrol', 'doorentry', 'keyfob', 'installer', 'housing', 'carehome']

export const TOO_COMMON = 'Password is too common. Choose another'

export function tooWeak(required: PasswordStrength): string {
  return `Password must be at least ${required}. Make it longer, or less predictable`
}

export interface PasswordJudge {
  strengthOf(this: void, password: string): PasswordStrength
  isCommon(this: void, password: string): boolean
}

let loading: Promise<PasswordJudge> | undefined

/** The server and the strength meter share this, so they cannot disagree. Its word lists are large, and wait until needed. */
export function loadPasswordJudge(): Promise<PasswordJudge> {
  loading ??= createJudge().catch((error: unknown) => {
    loading = undefined
    throw error
  })
  return loading
}

async function createJudge(): Promise<PasswordJudge> {
  const [{ ZxcvbnFactory }, { dictionary, adjacencyGraphs }] = await Promise.all([
    import('@zxcvbn-ts/core'),
    import('@zxcvbn-ts/language-common'),
  ])
  const estimator = new ZxcvbnFactory({
    dictionary: { ...dictionary, context: CONTEXT_WORDS },
    graphs: adjacencyGraphs,
  })
  const common = new Set(dictionary['passwords-common'])
  return {
    strengthOf: (password) => strengthOfScore(estimator.check(password.slice(0, JUDGED_LENGTH)).score),
    isCommon: (password) =>
      common.has(password.toLowerCase()) ||
      CONTEXT_WORDS.includes(password.toLowerCase().replace(/\P{L}/gu, '')),
  }
}
