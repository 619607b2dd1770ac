import { func, instance, method, type Overload, STRING } from '../overload.js';
import { NONE, Opaque, optionalOf, type Value } from '../values.js';
import { decodeBase64 } from './strings.js';
import { parseTimestamp } from './time.js';
import { parseUrl } from './url.js';

/** Gives what is wrong with the text. */
type Check = (text: string) => string[];

function must(holds: boolean, problem: string): string[] {
  return holds ? [] : [problem];
}

const LABEL = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/;
const NAME = /^[A-Za-z\d](?:[\w.-]*[A-Za-z\d])?$/;
const UUID = /^[\da-f]{8}-?(?:[\da-f]{4}-?){3}[\da-f]{12}$/i;
const ENDS = 'must start and end with a letter or digit';

function sized(limit: number, isValid: (text: string) => boolean, problem: string): Check {
  return (text) => [
    ...must(Buffer.byteLength(text) <= limit, `must be no more than ${limit} characters`),
    ...must(isValid(text), problem),
  ];
}

/** A generated name gets a suffix, so its prefix may end in a dash. */
function prefixOf(check: Check): Check {
  return (text) => check(text.length > 1 && text.endsWith('-') ? `${text.slice(0, -2)}a` : text);
}

function checks(): Record<string, Check> {
  const label = sized(63, (text) => LABEL.test(text), `may hold only a-z, 0-9 and '-', and ${ENDS}`);
  const letterLabel = sized(
    63,
    (text) => LABEL.test(text) && !/^\d/.test(text),
    "may hold only a-z, 0-9 and '-', and must start with a letter and not end in '-'",
  );
  const subdomain = sized(
    253,
    (text) => text.split('.').every((part) => LABEL.test(part)),
    `may hold only a-z, 0-9, '-' and '.', and each part ${ENDS}`,
  );
  const name = sized(63, (text) => NAME.test(text), `may hold only letters, digits, '-', '_' and '.', and ${ENDS}`);
  return {
    dns1123Label: label,
    dns1123Subdomain: subdomain,
    dns1035Label: letterLabel,
    dns1123LabelPrefix: prefixOf(label),
    dns1123SubdomainPrefix: prefixOf(subdomain),
    dns1035LabelPrefix: prefixOf(letterLabel),
    qualifiedName: (text) => {
      const slash = text.indexOf('/');
      return [...(slash < 0 ? [] : subdomain(text.slice(0, slash))), ...name(text.slice(slash + 1))];
    },
    labelValue: (text) => (text === '' ? [] : name(text)),
    uri: (text) => must(parseUrl(text) !== undefined, 'must be an absolute URI or path'),
    uuid: (text) => must(UUID.test(text), 'does not match the UUID format'),
    byte: (text) =>
      must(/^.+$/.test(text) && text.length % 4 === 0 && decodeBase64(text) !== undefined, 'invalid base64'),
    date: (text) => must(parseTimestamp(`${text}T00:00:00Z`) !== undefined, 'invalid date'),
    datetime: (text) => must(parseTimestamp(text.toUpperCase()) !== undefined, 'invalid datetime'),
  };
}

class NamedFormat extends Opaque {
  readonly typeName = 'kubernetes.NamedFormat';
  constructor(readonly check: Check) {
    super();
  }
}

function validate({ check }: NamedFormat, text: string): Value {
  const problems = check(text);
  return problems.length === 0 ? NONE : optionalOf(problems);
}

export function formats(): Overload[] {
  const byName = new Map(Object.entries(checks()).map(([name, check]) => [name, new NamedFormat(check)]));
  return [
    ...Array.from(byName, ([name, format]) => func(`format.${name}`, [], () => format)),
    func('format.named', [STRING], (name) => optionalOf(byName.get(name))),
    method('validate', [instance(NamedFormat), STRING], validate),
  ];
}
