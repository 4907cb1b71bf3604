import { checkFramework } from '../../support/framework.mjs';
import { checkAddedTool } from '../../support/intercept-python.mjs';

export const needs = ['python'];

export default async function (workspace) {
  await checkFramework(workspace, new URL('.', import.meta.url), {
    errorShown: /^An error occurred while running the tool\.$/,
  });
  await checkAddedTool(
    workspace,
    (source, tool) => `${source}\n@function_tool\n${tool}agent.tools.append(close_account)`,
  );
}
