import { checkFramework } from '../../support/framework.mjs';
import { checkIntercept } from '../../support/intercept-js.mjs';

export const needs = ['npm'];

export default async function (workspace) {
  await checkFramework(workspace, new URL('.', import.meta.url), { errorShown: /500 Internal Server Error/ });
  await checkIntercept(workspace, {
    addTool: ['tools: {', "$& close_account: tool({ inputSchema, execute: () => mark('closed') }),"],
    kinds: 'made dynamic object instance generator stream by_hand inner broken',
    unseen: { in_browser: /it has no `execute`/ },
  });
}
