import { type ElementTarget, partsOf } from './selector.ts';

/** The roles of ARIA 1.2 that `role=` can match. */
export const ROLES = `
  alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
  combobox complementary contentinfo definition deletion dialog directory document emphasis feed figure
  form generic grid gridcell group heading img insertion link list listbox listitem log main mark marquee
  math meter menu menubar menuitem menuitemcheckbox menuitemradio navigation none note option paragraph
  presentation progressbar radio radiogroup region row rowgroup rowheader scrollbar search searchbox
  separator slider spinbutton status strong subscript superscript switch tab table tablist tabpanel term
  textbox time timer toolbar tooltip tree treegrid treeitem`
  .trim()
  .split(/\s+/);

/** A role in the target that no element can have. */
export function unknownRoleIn({ strategies }: ElementTarget): string | undefined {
  return strategies
    .flatMap((strategy) =>
      'spellings' in strategy ? [...strategy.spellings, ...(strategy.within ?? [])] : [],
    )
    .flatMap(partsOf)
    .flatMap((part) => /^role=\s*([\w-]+)/.exec(part)?.[1] ?? [])
    .find((role) => !ROLES.includes(role.toLowerCase()));
}
