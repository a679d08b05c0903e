import { strFromU8, unzipSync } from 'fflate'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import { readSpreadsheet } from '#platform/spreadsheets/read-spreadsheet.ts'
import { textOf } from '#platform/spreadsheets/sheet.ts'
import type { Api } from './api.ts'

interface Downloaded {
  name: string | undefined
  bytes: Buffer
}

export async function download(api: Api, { file }: { file: Endpoint }, query: object): Promise<Downloaded> {
  const { status, body, headers } = await api.send(file, query)
  if (status !== 200) throw new Error(`${file.path} gave ${status} ${JSON.stringify(body)}`)
  const name = /filename="(.+)"/.exec(headers.get('content-disposition') ?? '')?.[1]
  return { name, bytes: Buffer.from((body as { body: Uint8Array }).body) }
}

/** Each sheet's rows, as text. */
export async function sheetsIn({ bytes }: Downloaded): Promise<string[][][]> {
  const { sheets } = await readSpreadsheet(bytes)
  return sheets.map(({ rows }) => rows.map(({ cells }) => Array.from(cells, textOf)))
}

export function workbookPart({ bytes }: Downloaded, path: string): string {
  return strFromU8(unzipSync(bytes)[path] ?? new Uint8Array())
}

/** Each page's text, and whether it lies on its side. */
export async function pagesIn({ bytes }: Downloaded): Promise<{ text: string; isLandscape: boolean }[]> {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const pdf = await getDocument({ data: new Uint8Array(bytes) }).promise
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const { items } = await page.getTextContent()
    const { width, height } = page.getViewport({ scale: 1 })
    const text = items.map((item) => ('str' in item ? item.str : '')).join(' ')
    pages.push({ text: text.replace(/\s+/g, ' '), isLandscape: width > height })
  }
  await pdf.destroy()
  return pages
}
