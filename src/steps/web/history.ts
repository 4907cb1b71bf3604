import { fields } from '../../core/schema/fields.ts';
import type { Move } from '../../drivers/browser/tab.ts';
import { defineStep, type StepDeclaration } from '../define.ts';
import { browserAction, limitsOf, timeoutField } from './fields.ts';

function moveStep(name: string, move: Move, doing: string, summary: string): StepDeclaration {
  return defineStep({
    name,
    summary,
    ...browserAction,
    fields: fields(timeoutField),
    act: (step, trial) =>
      trial.browser.use(doing, limitsOf(step, trial), ({ tab, timeoutMs }) => tab.move(move, timeoutMs)),
  });
}

export const reload = moveStep('RELOAD', 'reload', 'the reload', 'Loads the page again.');
export const goBack = moveStep('GO_BACK', 'goBack', 'going back', 'Goes to the page before this one.');
export const goForward = moveStep('GO_FORWARD', 'goForward', 'going forward', 'Undoes a GO_BACK.');
