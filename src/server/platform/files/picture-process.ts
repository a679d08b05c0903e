// Reads a picture from standard input and writes it as WebP, no longer on any side than the argument.
import { buffer } from 'node:stream/consumers'
import { createCanvas, loadImage } from '@napi-rs/canvas'

const image = await loadImage(await buffer(process.stdin))
const scale = Math.min(1, Number(process.argv[2]) / Math.max(image.width, image.height))
const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height)
process.stdout.write(await canvas.encode('webp', 85))
