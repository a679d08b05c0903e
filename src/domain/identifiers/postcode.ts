const POSTCODE = /^(GIR(?=0AA)|[A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})$/

/** A UK postcode in any case or spacing, as Royal Mail writes it. Only its shape is checked. */
export function parsePostcode(text: string): string | undefined {
  const [, outward, inward] = POSTCODE.exec(text.replace(/\s/g, '').toUpperCase()) ?? []
  return outward && `${outward} ${inward}`
}
