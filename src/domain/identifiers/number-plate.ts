const UK_FORMATS = [
  /^[A-Z]{2}\d{2}[A-Z]{3}$/, // current: AB51 ABC
  /^[A-Z]\d{1,3}[A-Z]{3}$/, // prefix: A1 ABC
  /^[A-Z]{3}\d{1,3}[A-Z]$/, // suffix: ABC 1A
  /^([A-Z]{1,2}\d{1,4}|[A-Z]{3}\d{1,3})$/, // dateless: A 1
  /^(\d{1,4}[A-Z]{1,2}|\d{1,3}[A-Z]{3})$/, // dateless, reversed: 1234 AB
  /^(?=[A-Z]*[IZ])[A-Z]{3}\d{4}$/, // Northern Ireland: ABZ 1234
  /^\d{3}[DX]\d{3}$/, // diplomatic: 101 D 101
]

/** The form in which plates are stored, compared and checked for uniqueness. */
export function tidyNumberPlate(text: string): string {
  return text.replace(/\s/g, '').toUpperCase()
}

export function isNumberPlate(tidied: string): boolean {
  return UK_FORMATS.some((format) => format.test(tidied))
}
