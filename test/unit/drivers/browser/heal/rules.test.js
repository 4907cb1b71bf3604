import { expect, test } from 'vitest';
import { keepsFilters } from '../../../../../src/drivers/browser/heal/filters.ts';
import { couldBe } from '../../../../../src/drivers/browser/heal/rules.ts';
import { parseTarget } from '../../../../../src/drivers/browser/selectors/selector.ts';

const control = (name, more) => ({ page: '/', role: 'button', name, id: 'same', href: '/same', ...more });

test.each([
  ['Approve', 'Reject'],
  ['Delete', 'Delete account'],
  ['Save', 'Save as draft'],
  ['Price in dollars', 'Price in cents'],
  ['My orders', 'Orders'],
  ['Date to', 'Date'],
  ['Plan A', 'Plan'],
  ['Discard', 'Discard changes'],
  ['Next month', 'Continue month'],
  ['Add 5', 'Add -5'],
  ['Sort ↑', 'Sort ↓'],
  ['Discount %', 'Discount'],
  ['…', '*'],
])('%s is not %s, whatever identifier it keeps', (one, other) => {
  for (const role of ['button', 'link', 'textbox']) {
    expect(couldBe(control(one, { role }), control(other, { role }), 'act')).toBe(false);
    expect(couldBe(control(other, { role }), control(one, { role }), 'act')).toBe(false);
  }
});

test.each([
  ['Log in', 'Sign in'],
  ['Save', 'Save changes'],
  ['E-mail:', 'Email *'],
  ['Add a user', 'ADD USER'],
])('%s is %s to an action, and not to an assertion', (one, other) => {
  expect(couldBe(control(one), control(other), 'act')).toBe(true);
  expect(couldBe(control(one), control(other), 'assert')).toBe(false);
});

const WAS = control('Clear completed', { id: 'clear', beside: ['Order 12'] });
const heals = (selector, purpose, now = WAS) =>
  keepsFilters(parseTarget(selector).strategies, WAS, now, purpose);

test.each([
  ['#clear', true, true],
  ['button[name=clear]', true, false],
  ['[data-testid="clear"]', true, true],
  ['data-testid=clear', true, true],
  ['.clear-completed', true, false],
  ['#done-list > li:nth-child(2) button', true, false],
  ['tr:has-text("Order 12") >> role=button[name="Clear completed"]', true, false],
  ['//tr[contains(., "Order 12")]//button[@class="x"]', true, false],
  ['tr:has-text("Paid") button', false, false],
  ['text=Paid >> button', false, false],
  ['#clear:enabled', false, false],
  ['#clear:not(.x)', false, false],
  ['li.completed button', false, false],
  ['button.tab--isActive', false, false],
  ['button[aria-pressed="true"]', false, false],
  ['[data-status="shipped"] button', false, false],
  ['role=button[name="Clear completed"][pressed]', false, false],
  ['//button[@disabled]', false, false],
])('%s may heal in an action: %s, in an assertion: %s', (selector, inAction, inAssertion) => {
  expect([heals(selector, 'act'), heals(selector, 'assert')]).toEqual([inAction, inAssertion]);
});

test('an identifier that gains a state has not been renamed', () => {
  expect(heals('#clear', 'assert', { ...WAS, id: 'wipe' })).toBe(true);
  expect(heals('#clear', 'assert', { ...WAS, id: 'clear-failed' })).toBe(false);
});
