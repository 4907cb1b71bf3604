/** Runs in the report's page, as its source text, so it may use nothing from outside itself. */
export function initPage(): void {
  const filter = document.querySelector('#filter') as HTMLElement;
  const search = filter.querySelector('input') as HTMLInputElement;
  const standing = filter.querySelector('select') as HTMLSelectElement;
  const cases = [...document.querySelectorAll<HTMLDetailsElement>('.case')].map((element) => ({
    element,
    words: [
      element.dataset.file,
      ...['.name', '.failures'].map((part) => element.querySelector(part)?.textContent),
    ]
      .join(' ')
      .toLowerCase(),
  }));

  function applyFilter(): void {
    const wanted = search.value.toLowerCase().split(/\s+/);
    for (const { element, words } of cases) {
      const hasStanding = standing.value === '' || element.dataset.standing === standing.value;
      element.hidden = !hasStanding || !wanted.every((word) => words.includes(word));
    }
    const shown = cases.filter(({ element }) => !element.hidden).length;
    (filter.querySelector('output') as HTMLOutputElement).value =
      shown < cases.length ? `${shown} of ${cases.length}` : '';
  }

  function prepare(details: Element): void {
    const waiting = details.querySelector(':scope > script');
    if (waiting) waiting.outerHTML = waiting.textContent ?? '';
    for (const command of details.querySelectorAll(':scope > div > .command:not(:has(button))')) {
      const button = command.appendChild(document.createElement('button'));
      button.textContent = 'Copy';
      button.onclick = async (): Promise<void> => {
        getSelection()?.selectAllChildren(command.firstChild as Node);
        await navigator.clipboard.writeText(command.firstChild?.textContent ?? '');
        button.textContent = 'Copied';
      };
    }
  }

  function showLinked(hash: string): void {
    const linked = cases.find(({ element }) => `#${element.id}` === hash)?.element;
    if (!linked) return;
    linked.hidden = false;
    linked.open = true;
    linked.querySelector('summary')?.focus();
  }

  filter.hidden = false;
  filter.addEventListener('input', applyFilter);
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
