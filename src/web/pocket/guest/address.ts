import { useSyncExternalStore } from 'react'

type Step = 'land' | 'start' | 'active'

function subscribe(changed: () => void): () => void {
  addEventListener('popstate', changed)
  return () => removeEventListener('popstate', changed)
}

/** The secret stays in the fragment from page to page, so that a reload or a bookmark still works. */
export function useSecret(): string {
  // A chat app may take the end of a sentence for part of the link.
  return useSyncExternalStore(subscribe, () => /^#([\w-]{0,100})/.exec(location.hash)?.[1] ?? '')
}

export function useIsLanding(): boolean {
  return useSyncExternalStore(subscribe, () => location.pathname.includes('/land'))
}

export function goTo(step: Step, how: 'pushState' | 'replaceState'): void {
  history[how](null, '', `/door-unlock-invitation/${step}${location.hash}`)
  dispatchEvent(new PopStateEvent('popstate'))
}
