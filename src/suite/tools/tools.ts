import type { Json } from '../../core/json.ts';
import { areSiblings, isNearMiss } from '../../core/near-miss.ts';
import { type Schema, transform } from '../../core/schema/fields.ts';
import type { Files } from '../../core/source/files.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { didYouMean } from '../../core/wording.ts';
import { type ToolDescription, undeclared } from '../../drivers/gateway/declared.ts';
import { ANY_TOOL } from '../../drivers/gateway/toolbox.ts';
import { HANDOFF_NAME } from '../../drivers/model/proxy/tool-watch.ts';
import { BROWSER_TOOLS } from '../../steps/agent/browser-tools.ts';
import { browserOf } from '../browser.ts';
import { FaultFields } from '../format.ts';
import type { Config } from '../model.ts';
import { allSteps, type Case, type CaseParts, type Step, type Written } from '../model.ts';
import { usesModelApi } from '../model-api.ts';
import { readTools } from './tool-list.ts';

/** Every tool that the steps and faults name, with where. */
function toolsNamed(steps: Step[], faults: Written<FaultFields>[]): Written<string>[] {
  const named: Written<string>[] = [];
  const parts = [
    ...steps.map((step) => ({ ...step, schema: step.declaration.fields })),
    ...faults.map((fault) => ({ ...fault, schema: FaultFields })),
  ];
  for (const { fields, place, schema } of parts) {
    transform(fields as Json, schema as Schema, (value, { holds }, keys, descend) => {
      if (holds === 'tool' && typeof value === 'string' && !hasPlaceholder(value))
        named.push({ fields: value, place: place.at(...keys) });
      return descend(value);
    });
  }
  for (const { declaration, fields, place } of steps) {
    for (const { tool, at } of declaration.namesTools?.(fields) ?? [])
      if (!hasPlaceholder(tool)) named.push({ fields: tool, place: place.at(...at) });
  }
  return named;
}

/** A case's tools. It also checks the names in its steps, since a misspelt one makes EXPECT_NO_TOOL_CALL pass for ever. */
export async function toolsOf(
  parts: CaseParts & Pick<Case, 'agent' | 'backends'>,
  config: Config,
  files: Files,
): Promise<ToolDescription[]> {
  const { fields, place, faults } = parts;
  const steps = allSteps(parts);
  const declared = fields.tools ? await readTools(place.at('tools'), files) : config.tools;
  // The list has an error, which was reported.
  if (fields.tools && !declared) return [];
  const serving = steps.filter(({ declaration }) => declaration.servesTool);
  const others = steps.filter(({ declaration }) => !declaration.servesTool);
  for (const { place: where } of toolsNamed(others, faults).filter(({ fields }) => fields === ANY_TOOL))
    where.problem('`*` stands for every tool only in a mock or a passthrough', 'name the tool');
  const served = new Set(toolsNamed(serving, []).map(({ fields: name }) => name));
  const own = declared ?? [...served].filter((name) => name !== ANY_TOOL).map(undeclared);
  // Their descriptions come with their routes.
  const inBrowser = browserOf({ fields, place }, config).agentTools ? BROWSER_TOOLS : [];
  const known = [...new Set([...own, ...inBrowser].map(({ name }) => name))];
  const mayBeUncalled = steps.filter(({ declaration }) => declaration.allowsNoCall);
  const mustBeCalled = steps.filter((step) => !mayBeUncalled.includes(step));
  const checkNames = (named: Written<string>[], isTypo: (name: string, other: string) => boolean): void => {
    for (const { fields: name, place: where } of named.filter(
      ({ fields }) => fields !== ANY_TOOL && !known.includes(fields),
    )) {
      const similar = known.find((other) => isTypo(name, other));
      if (usesModelApi(parts) && HANDOFF_NAME.test(name) && !similar) continue;
      if (declared)
        where.problem(`the tool ${name} is not among the declared tools`, didYouMean(name, known));
      else if (similar)
        where.problem(
          `the tool ${name} has no mock`,
          `did you mean ${similar}? If both exist, list them under tools`,
        );
    }
  };
  checkNames(toolsNamed(mustBeCalled, faults), isNearMiss);
  checkNames(
    toolsNamed(mayBeUncalled, []),
    (name, other) => isNearMiss(name, other) && !areSiblings(name, other),
  );
  return own;
}
