import type { Body } from './content.ts'

const FOOTER = 'Sent by Lintel. Nobody reads replies to this address.'
const FONT = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif"
const SMALL = 'font-size:13px;line-height:20px;color:#646c74'

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

export function smsText({ paragraphs, action }: Body): string {
  return [...paragraphs, ...(action ? [action.url] : [])].join('\n')
}

export function mailText({ paragraphs, action }: Body): string {
  const link = action ? [`${action.label}:\n${action.url}`] : []
  return `${[...paragraphs, ...link, `-- \n${FOOTER}`].join('\n\n')}\n`
}

function paragraph(text: string): string {
  return `<p style="margin:0 0 16px">${escaped(text).replace(/\r?\n/g, '<br>')}</p>`
}

function button({ label, url }: NonNullable<Body['action']>): string {
  return `<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0"><tr>
<td style="background:#0076a0;border-radius:6px;padding:12px 22px">
<a href="${escaped(url)}" style="color:#ffffff;font-weight:600;text-decoration:none">${escaped(label)}</a>
</td></tr></table>
<p style="margin:0;${SMALL};word-break:break-all">Or copy this address into your browser:<br>${escaped(url)}</p>`
}

/** Tables and inline styles, as mail programs honour little else. It loads nothing. */
export function mailHtml(subject: string, { paragraphs, action }: Body): string {
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(subject)}</title>
</head>
<body style="margin:0;padding:24px 12px;background:#f3f5f7">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;${FONT}">
<tr><td style="padding:0 4px 14px;font-size:20px;font-weight:700;color:#005f80">Lintel</td></tr>
<tr><td style="background:#ffffff;border-top:4px solid #00b0ed;border-radius:8px;padding:28px;font-size:16px;line-height:24px;color:#1a1d21">
<h1 style="margin:0 0 16px;font-size:20px;line-height:28px">${escaped(subject)}</h1>
${paragraphs.map(paragraph).join('\n')}
${action ? button(action) : ''}
</td></tr>
<tr><td style="padding:14px 4px;${SMALL}">${FOOTER}</td></tr>
</table>
</body>
</html>
`
}
