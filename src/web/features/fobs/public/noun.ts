import { useParams } from '@tanstack/react-router'

/** Fobs and tokens are one thing. The same pages stand at both paths, each using its own word. */
export type Noun = 'fob' | 'token'

export function isNoun(word: string | undefined): word is Noun {
  return word === 'fob' || word === 'token'
}

export function useNoun(): Noun {
  const { noun } = useParams({ strict: false })
  return isNoun(noun) ? noun : 'fob'
}
