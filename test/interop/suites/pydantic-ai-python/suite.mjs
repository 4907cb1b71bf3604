import { checkFramework } from '../../support/framework.mjs';

export const needs = ['python'];

export default (workspace) =>
  checkFramework(workspace, new URL('.', import.meta.url), { errorShown: /500 Internal Server Error/ });
