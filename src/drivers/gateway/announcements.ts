import { childOf, type Json } from '../../core/json.ts';
import { clip } from '../../core/wording.ts';
import type { ToolWiring } from '../../transcript/events.ts';
import { joinWirings, wiringOf } from '../agent/wiring.ts';

/** What a backend's clients have said of their tools. */
export class Announcements {
  wiring: ToolWiring | undefined;
  /** Why `intercept` cannot work there. */
  problem: string | undefined;

  add(tools: Json | undefined): void {
    this.wiring = joinWirings(this.wiring, wiringOf(tools));
    const problem = childOf(tools, 'problem');
    if (typeof problem === 'string') this.problem = clip(problem, 500);
  }
}
