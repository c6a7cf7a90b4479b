import sharp from 'sharp';

export interface Portrait {
  /** The wall behind the pot. */
  wall: string;
  leaf: string;
  /** A leaf's width as a share of its length. */
  breadth: number;
  /** The colour of fruit or flowers, which a well-grown plant bears. */
  crop?: string;
}

const STEM_ANGLES = [-4, 24, -30, 46, -52];

function leaf({ leaf: colour, breadth }: Portrait, height: number, angle: number, length: number): string {
  const bulge = length * breadth;
  return `<g transform="translate(0 ${-height}) rotate(${angle})">
    <path d="M0 0Q${bulge} ${-length * 0.45} 0 ${-length}Q${-bulge} ${-length * 0.45} 0 0" fill="${colour}"/>
    <path d="M0 0Q${bulge} ${-length * 0.45} 0 ${-length}Z" fill="#fff" opacity=".16"/>
  </g>`;
}

function stem(portrait: Portrait, angle: number, growth: number): string {
  const length = (60 + 300 * growth) * (1 - Math.abs(angle) / 190);
  const pairs = Math.ceil(growth * 4);
  const size = 62 + 36 * growth;
  const parts = [`<path d="M0 20V${-length}" stroke="${portrait.leaf}" stroke-width="7" stroke-linecap="round"/>`];
  for (let pair = 1; pair <= pairs; pair++) {
    const height = (length * (pair + 1)) / (pairs + 1);
    parts.push(leaf(portrait, height, 52 - pair * 4, size), leaf(portrait, height - 14, pair * 4 - 56, size * 0.9));
    if (portrait.crop && growth > 0.7 && pair % 2 === 0) {
      parts.push(`<g transform="translate(${pair === 2 ? 16 : -4} ${-height - 14})">
        <circle r="${22 * growth}" fill="${portrait.crop}"/><circle cx="-6" cy="-7" r="5" fill="#fff" opacity=".45"/>
      </g>`);
    }
  }
  return `<g transform="rotate(${angle})">${parts.join('')}</g>`;
}

/** A drawing of a potted plant, standing in for a photo. `growth` goes from 0, a seedling, to 1. */
export function drawPortrait(portrait: Portrait, growth: number): Promise<Buffer> {
  const stems = STEM_ANGLES.slice(0, 1 + Math.floor(growth * 4)).map((angle) => stem(portrait, angle, growth));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="760">
    <rect width="900" height="760" fill="${portrait.wall}"/>
    <circle cx="${250 + 380 * growth}" cy="250" r="190" fill="#fff" opacity=".35"/>
    <rect y="640" width="900" height="120" fill="#b99468"/>
    <ellipse cx="470" cy="690" rx="130" ry="16" opacity=".16"/>
    <g transform="translate(450 520)">
      ${stems.join('')}
      <path d="M-100 30H100L76 170H-76Z" fill="#b8603b"/>
      <rect x="-114" width="228" height="44" rx="8" fill="#cc7550"/>
    </g>
  </svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 95 }).toBuffer();
}
