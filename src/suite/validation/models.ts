import { hasPlaceholder } from '../../core/template/syntax.ts';
import type { AgentConfig } from '../../drivers/agent/config.ts';
import { systemPrompt } from '../../drivers/agent/system-prompt.ts';
import { KEY_VARIABLES, type ModelConfig } from '../../drivers/model/config.ts';
import type { Config } from '../model.ts';
import { allSteps, type CaseParts, needsOf, type Written } from '../model.ts';

/** The errors in a model's settings that its schema cannot express. */
export function checkModel({ fields, place }: Written<ModelConfig & { system?: string }>): void {
  const { provider, baseUrl, system } = fields;
  if (system && !hasPlaceholder(system))
    place
      .at('system')
      .attempt(() => systemPrompt(system, place.folder), 'give the prompt, or its path from this file');
  if (baseUrl === undefined && (provider === 'azure' || provider === 'openai-compatible')) {
    place.problem(`missing key baseUrl, which ${provider} needs`, 'add the address of the API');
  }
}

/** The key that a model reads from the environment without naming it. */
export function impliedSecret({
  fields: { provider, apiKey },
  place,
}: Written<ModelConfig>): Written<string>[] {
  const variable = apiKey === undefined && KEY_VARIABLES[provider];
  return variable ? [{ fields: `\${SECRET:${variable}}`, place: place.at('provider') }] : [];
}

/** The same for an agent that is a model. */
export function agentKey({ fields: { model }, place }: Written<AgentConfig>): Written<string>[] {
  return model ? impliedSecret({ fields: model, place: place.at('model') }) : [];
}

/** The judge of a case that needs one. */
export function judgeOf(parts: CaseParts, config: Config): Written<ModelConfig> | undefined {
  const { fields, place } = parts;
  const own = fields.judge && { fields: fields.judge, place: place.at('judge') };
  if (own) checkModel(own);
  const step = allSteps(parts).find((each) => needsOf(each).includes('judge'));
  const user = step?.recovery ? step.place.at('inlineRubric') : step?.place;
  const judge =
    own ??
    (config.fields.judge && config.place && { fields: config.fields.judge, place: config.place.at('judge') });
  if (!judge && !config.broken)
    user?.problem(
      'this needs a judge, and none is set',
      'add judge: { provider: …, model: … } to passk.yaml',
    );
  return user && judge;
}
