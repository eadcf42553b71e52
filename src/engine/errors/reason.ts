/**
 * Why an error happened, as plain data that any language can put into words. Each subject has a table of English
 * messages, which `defineReasons` turns into typed constructors. `i18n/zh/errors/` must match every table to compile.
 */

type Subject =
  | 'engine'
  | 'solver'
  | 'range'
  | 'formats'
  | 'grids'
  | 'native'
  | 'vision'
  | 'element'
  | 'storage'
  | 'usage'
  | 'command'
  | 'bot'
  | 'host';

/** Text that has no translation. It is a type of its own, so that a plain string is not taken for a reason. */
type Verbatim = string & { readonly verbatim: true };

interface Translatable {
  readonly subject: Subject;
  readonly key: string;
  readonly values: readonly unknown[];
  readonly english: string;
}

export type Reason = Translatable | Verbatim;

type MessageTable = Readonly<Record<string, string | ((...values: never[]) => string)>>;

/** One language's tables. */
export type Translations = Readonly<Partial<Record<Subject, MessageTable>>>;

/** Where a message takes any text it also takes another reason, which is then worded in the same language. */
type OrReasons<Values> = {
  [At in keyof Values]: string extends Values[At] ? Values[At] | Reason : Values[At];
};

type Reasons<Table> = {
  readonly [Key in keyof Table]: Table[Key] extends (...values: infer Values) => string
    ? (...values: OrReasons<Values>) => Reason
    : Reason;
};

/** For the text of an error that only a programmer can cause, or that is in the user's language already. */
export function verbatim(text: string): Reason {
  return text as Verbatim;
}

function fillIn(
  message: MessageTable[string],
  values: readonly unknown[],
  translations?: Translations,
): string {
  if (typeof message === 'string') return message;
  const worded = values.map((value) =>
    Object(value).subject ? wordReason(value as Reason, translations) : value,
  );
  return message(...(worded as never[]));
}

/** Without translations, the words are English. */
export function wordReason(reason: Reason, translations?: Translations): string {
  if (typeof reason === 'string') return reason;
  const message = translations?.[reason.subject]?.[reason.key];
  return message ? fillIn(message, reason.values, translations) : reason.english;
}

/* @__NO_SIDE_EFFECTS__ */
export function defineReasons<Table extends MessageTable>(subject: Subject, table: Table): Reasons<Table> {
  const entries = Object.entries(table).map(([key, message]) => {
    const make = (...values: unknown[]): Reason => ({
      subject,
      key,
      values,
      english: fillIn(message, values),
    });
    return [key, typeof message === 'string' ? make() : make];
  });
  return Object.fromEntries(entries);
}
