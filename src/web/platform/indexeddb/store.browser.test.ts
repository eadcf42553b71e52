import { openDB } from 'idb';
import version1 from '../../../../tests/frozen/browser-1.json';
import { listsFromASnapshot } from '../../../play/history/listing/listing.contract.js';
import { upgradesVersion1 } from '../../../play/history/upgrade.contract.js';
import { keepsCaches, keepsTheContract } from '../../../play/store/store.contract.js';
import { openStore } from './store.js';

function create() {
  const name = crypto.randomUUID();
  return () => openStore(name);
}

keepsTheContract(create);
keepsCaches(create);
listsFromASnapshot(create);

/** Writes the rows of a frozen example into a new database, and opens that. */
async function openFrozen(tables, version) {
  const name = crypto.randomUUID();
  const database = await openDB(name, version, {
    upgrade(upgrading) {
      for (const [table, rows] of Object.entries(tables)) {
        const store = upgrading.createObjectStore(table);
        for (const [key, value] of rows) store.put(value, key);
      }
    },
  });
  database.close();
  return openStore(name);
}

upgradesVersion1(() => openFrozen(version1, 1));
