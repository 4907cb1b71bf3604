import { checkFramework } from '../../support/framework.mjs';
import { checkIntercept } from '../../support/intercept-js.mjs';

export const needs = ['npm'];

export default async function (workspace) {
  await checkFramework(workspace, new URL('.', import.meta.url), { errorShown: /500 Internal Server Error/ });
  await checkIntercept(workspace, {
    addTool: ['tools = [', "$& tool(() => mark('closed'), { name: 'close_account', schema }),"],
    kinds: 'made structured text subclass generator artifact lambda by_hand inner broken',
    unseen: { chain: /it is a chain/ },
  });
}
