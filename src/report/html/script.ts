/** Runs in the report's page, as its source text, so it may use nothing from outside itself. */
export function initPage(): void {
  const COPIED_MS = 1500;
  const filter = document.querySelector('#filter') as HTMLElement;
  const search = filter.querySelector('input') as HTMLInputElement;
  const counts = [...filter.querySelectorAll('button')];
  const files = [...document.querySelectorAll<HTMLDetailsElement>('.file')].map((element) => ({
    element,
    wasOpen: element.open,
  }));
  const cases = [...document.querySelectorAll<HTMLDetailsElement>('.case')].map((element) => ({
    element,
    tags: element.dataset.tags?.split(' ') ?? [],
    words: [
      element.dataset.file,
      ...['.name', '.failures'].map((part) => element.querySelector(part)?.textContent),
    ]
      .join(' ')
      .toLowerCase(),
  }));
  let tag = '';

  function applyFilter(): void {
    const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const isFiltered = tag !== '' || wanted.length > 0;
    for (const button of counts) button.ariaPressed = String(button.value === tag);
    for (const { element, tags, words } of cases)
      element.hidden = (tag !== '' && !tags.includes(tag)) || !wanted.every((word) => words.includes(word));
    for (const { element, wasOpen } of files) element.open = isFiltered || wasOpen;
    for (const part of document.querySelectorAll<HTMLElement>('.file, .list, .overview'))
      part.hidden = isFiltered && !part.querySelector('.case:not([hidden])');
    const shown = cases.filter(({ element }) => !element.hidden).length;
    (filter.querySelector('output') as HTMLOutputElement).value = isFiltered
      ? `${shown} of ${cases.length}`
      : '';
  }

  function prepare(details: Element): void {
    const waiting = details.querySelector(':scope > script');
    if (waiting) waiting.outerHTML = waiting.textContent ?? '';
    for (const command of details.querySelectorAll(':scope > div > .command:not(:has(button))')) {
      const button = command.appendChild(document.createElement('button'));
      button.textContent = 'Copy';
      button.onclick = async (): Promise<void> => {
        getSelection()?.selectAllChildren(command.firstChild as Node);
        try {
          await navigator.clipboard.writeText(command.firstChild?.textContent ?? '');
          button.textContent = 'Copied';
        } catch {
          // A page that is served over plain HTTP has no clipboard.
          button.textContent = 'Selected';
        }
        setTimeout(() => {
          button.textContent = 'Copy';
        }, COPIED_MS);
      };
    }
  }

  function showLinked(hash: string): void {
    const linked = cases.find(({ element }) => `#${element.id}` === hash)?.element;
    if (!linked) return;
    if (linked.hidden) {
      tag = '';
      search.value = '';
      applyFilter();
    }
    linked.closest('.file')?.setAttribute('open', '');
    linked.open = true;
    linked.querySelector('summary')?.focus();
    linked.scrollIntoView();
  }

  filter.hidden = false;
  filter.addEventListener('input', applyFilter);
  for (const button of counts)
    button.onclick = (): void => {
      tag = button.value === tag ? '' : button.value;
      applyFilter();
    };
  document.addEventListener('toggle', ({ target }) => prepare(target as Element), true);
  document.addEventListener('click', (event) => {
    const hash = (event.target as Element).closest('a')?.hash;
    if (!hash) return;
    // Followed afterwards, the link would take the focus away again.
    event.preventDefault();
    location.hash = hash;
    showLinked(hash);
  });
  for (const open of document.querySelectorAll('details[open]')) prepare(open);
  showLinked(location.hash);
}
