import type { Secrets } from '#platform/secrets.ts'

/** All of it is plain text, whatever it holds. */
export interface MailContent {
  paragraphs: string[]
  /** A button. Its path is put under the public URL. */
  action?: { label: string; path: string } | undefined
}

export interface Body {
  paragraphs: string[]
  action: { label: string; url: string } | null
}

export function sealContent(secrets: Secrets, content: MailContent): string {
  return secrets.seal(JSON.stringify(content))
}

export function openContent(secrets: Secrets, sealed: string, publicUrl: string): Body {
  const { paragraphs, action } = JSON.parse(secrets.open(sealed)) as MailContent
  // Joined as text, as resolving a path that starts with two slashes would change the host.
  const url = `${publicUrl}/${action?.path.replace(/^\/+/, '')}`
  return { paragraphs, action: action ? { label: action.label, url } : null }
}
