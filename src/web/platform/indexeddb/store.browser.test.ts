import { keepsTheContract } from '../../../play/store/store.contract.js';
import { openStore } from './store.js';

keepsTheContract(() => {
  const name = crypto.randomUUID();
  return () => openStore(name);
});
