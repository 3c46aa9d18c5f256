'use strict';

// A row and its detail share a tbody, so they move together.
function sortBy(table, heading) {
  const numeric = heading.classList.contains('number');
  const current = heading.getAttribute('aria-sort');
  const descending = current ? current === 'ascending' : numeric;
  const cell = (body) => body.rows[0].cells[heading.cellIndex];
  const compare = numeric
    ? (a, b) => cell(a).dataset.value - cell(b).dataset.value
    : (a, b) => cell(a).textContent.localeCompare(cell(b).textContent);
  for (const other of table.tHead.rows[0].cells) {
    other.removeAttribute('aria-sort');
  }
  heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
  table.append(...[...table.tBodies].sort((a, b) => (descending ? compare(b, a) : compare(a, b))));
}

// Details are hidden from here, so that a viewer without scripts shows them all.
function makeOpenable(row, detail, open) {
  const button = document.createElement('button');
  const show = (shown) => {
    detail.hidden = !shown;
    button.setAttribute('aria-expanded', shown);
  };
  button.append(...row.cells[0].childNodes);
  row.cells[0].append(button);
  row.classList.add('opens');
  row.addEventListener('click', () => show(detail.hidden));
  show(open);
}

for (const table of document.querySelectorAll('table.sortable')) {
  for (const heading of table.tHead.rows[0].cells) {
    heading.addEventListener('click', () => sortBy(table, heading));
  }
  [...table.tBodies].forEach((body, index) => {
    if (body.rows.length > 1) {
      makeOpenable(body.rows[0], body.rows[1], index === 0);
    }
  });
}
