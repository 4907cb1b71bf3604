import { checkFramework } from '../../support/framework.mjs';
import { checkAddedTool } from '../../support/intercept-python.mjs';

export const needs = ['python'];

export default async function (workspace) {
  await checkFramework(workspace, new URL('.', import.meta.url), { errorShown: /500 Internal Server Error/ });
  await checkAddedTool(workspace, (source, tool) => `${source}\n@agent.tool_plain\n${tool}`);
}
