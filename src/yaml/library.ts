import { latePackage } from '../model/late-package.js';

export const yamlLibrary = latePackage<typeof import('yaml')>('#yaml');
