import { MemoryStore } from './memory-store.js';
import { keepsTheContract } from './store.contract.js';

keepsTheContract(() => {
  const store = new MemoryStore();
  return () => store;
});
