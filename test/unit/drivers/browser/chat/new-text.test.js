import { expect, test } from 'vitest';
import { newText } from '../../../../../src/drivers/browser/chat/new-text.ts';

test.each([
  ['nothing yet', ['Hi'], ['Hi'], ''],
  ['an empty new message', ['Hi'], ['Hi', ''], ''],
  ['two new messages', ['Hi'], ['Hi', 'One', 'Two'], 'One\nTwo'],
  ['the newest first', ['Old', 'Hi'], ['Two', 'One', 'Old', 'Hi'], 'One\nTwo'],
  ['the same words again', ['Done'], ['Done', 'Done'], 'Done'],
  ["the user's own message", ['Hi'], ['Hi', 'sent', 'Done'], 'Done'],
  ['a list that drops its oldest', ['A', 'Done'], ['Done', 'Done too'], 'Done too'],
  ['one element that grows', ['Hi'], ['Hi Done'], 'Done'],
  ['one element that is replaced', ['Hi'], ['Done'], 'Done'],
  ['an earlier message that changes', ['now: A', 'B'], ['1 min ago: A', 'B'], ''],
  ['a page that is half drawn', ['A', 'B'], ['A'], ''],
])('%s', (_, before, now, expected) => expect(newText(before, now, 'sent', false)).toBe(expected));
