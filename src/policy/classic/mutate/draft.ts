import { sortedEntries } from '../../../lang/go-format.js';
import { isList, isObject, type Json, type Scalar } from '../../../model/json.js';
import { type Anchor, parseAnchor } from '../pattern/anchor.js';

import type { Matcher } from '../pattern/mismatch.js';

/** An editable copy of a patch, with its keys parsed and in the order in which Kyverno visits them. */
export type Draft = Scalar | Draft[] | DraftMap;

export interface DraftMap {
  fields: DraftField[];
}

export interface DraftField {
  readonly written: string;
  readonly anchor: Anchor;
  readonly key: string;
  readonly value: Draft;
  /** Of a condition, once it has been tested. */
  matcher?: Matcher;
}

export function isDraftMap(draft: Draft | undefined): draft is DraftMap {
  return typeof draft === 'object' && draft !== null && !Array.isArray(draft);
}

export function draftOf(value: Json): Draft {
  if (isList(value)) return value.map(draftOf);
  if (!isObject(value)) return value;
  return {
    fields: sortedEntries(value).map(([written, child]) => {
      const { anchor, key } = parseAnchor(written);
      return { written, anchor, key, value: draftOf(child) };
    }),
  };
}

/** Copies only what settling the anchors can change, so the rest keeps its compiled conditions. */
export function copyOf(draft: Draft): Draft {
  if (Array.isArray(draft)) return draft.map(copyOf);
  if (!isDraftMap(draft)) return draft;
  const copyField = (each: DraftField): DraftField =>
    hasField(each.value, isAnchored)
      ? { written: each.written, anchor: each.anchor, key: each.key, value: copyOf(each.value) }
      : each;
  return { fields: draft.fields.map(copyField) };
}

export function jsonOf(draft: Draft): Json {
  if (Array.isArray(draft)) return draft.map(jsonOf);
  return isDraftMap(draft)
    ? Object.fromEntries(draft.fields.map(({ written, value }) => [written, jsonOf(value)]))
    : draft;
}

export function plainField(key: string, value: Draft): DraftField {
  return { written: key, anchor: 'none', key, value };
}

export function isCondition({ anchor }: DraftField): boolean {
  return anchor === 'condition' || anchor === 'global';
}

export function isAnchored(field: DraftField): boolean {
  return isCondition(field) || field.anchor === 'add';
}

/** Whether any field, at any depth, passes the test. */
export function hasField(draft: Draft, test: (field: DraftField) => boolean): boolean {
  if (Array.isArray(draft)) return draft.some((item) => hasField(item, test));
  return isDraftMap(draft) && draft.fields.some((field) => test(field) || hasField(field.value, test));
}
