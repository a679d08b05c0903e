interface Wording {
  /** What the button says. */
  label: string
  title: string
  text: string
}

export const EMERGENCY_WORDINGS: readonly Wording[] = [
  {
    label: 'Evacuate',
    title: 'Leave the building now',
    text: 'Use the nearest safe exit. Do not use the lifts. Go to the assembly point, and stay out until you are told that it is safe.',
  },
  {
    label: 'Stay put',
    title: 'Stay where you are',
    text: 'Keep your doors and windows closed. If fire, heat or smoke affects you, leave and call 999.',
  },
  {
    label: 'Intruder',
    title: 'Stay inside and lock your door',
    text: 'Let nobody in. Keep away from doors and windows. Call 999 if you are in danger.',
  },
  {
    label: 'Gas leak',
    title: 'Gas leak: leave the building now',
    text: 'Light no flames, and do not touch any switch. Use the stairs, and wait well away from the building.',
  },
  {
    label: 'Drill',
    title: 'Fire drill: leave the building',
    text: 'This is a practice. Use the nearest exit, and go to the assembly point. Do not use the lifts.',
  },
]
