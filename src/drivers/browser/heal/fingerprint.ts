import { anyText, fields, flag, list, optional, type Static } from '../../../core/schema/fields.ts';

const words = (description: string) => optional(list(anyText('A text.'), description));

/** What identifies an element. Empty fields are left out. */
export const Fingerprint = fields({
  page: anyText('The path of its page, with * for each part that looks like an id.'),
  role: anyText('Its ARIA role, or `text` where it is no control.'),
  name: optional(anyText('Its label, or else its text.')),
  text: optional(anyText('Its text, where that is not its name.')),
  testId: optional(anyText('Its data-testid.')),
  id: optional(anyText('Its id.')),
  field: optional(anyText('Its name attribute.')),
  href: optional(anyText('Where it links to.')),
  heading: optional(anyText('The heading that it stands under.')),
  inDialog: optional(flag('It is in a dialog.')),
  repeated: optional(flag('It is in a row, or has a namesake, so only its surroundings identify it.')),
  beside: words('The text of its row, card or group.'),
  neighbours: words('The names of the nearest other elements of its role.'),
  image: optional(anyText('A PNG of it, in base64.')),
});
export type Fingerprint = Static<typeof Fingerprint>;

/** The fingerprints of each selector in a case file. */
export type Recorded = Map<string, Fingerprint[]>;
