import { expect, test } from 'vitest';
import { badgeJson, badgeSvg } from '../../src/report/badge.js';
import { diagnostic, reportOf, result } from '../support/reports.js';

const [GREEN, YELLOW, RED, GREY] = ['1a7f37', '9a6700', 'cf222e', '6e7781'];
const passed = result({ outcome: 'passed' });
const notRendered = diagnostic({ code: 'not-rendered', severity: 'warning', blocking: false });

test.each([
  ['1 passing', GREEN, reportOf([passed])],
  ['1 of 1 failing', RED, reportOf([result({ blocking: false })])],
  ['1 of 1 failing', YELLOW, reportOf([result({ blocking: false, action: 'audit' })])],
  ['1 error', RED, reportOf([passed], { diagnostics: [diagnostic({ blocking: false })] })],
  ['1 of 1 unchecked', YELLOW, reportOf([result({ outcome: 'unevaluated' })])],
  ['incomplete', YELLOW, reportOf([passed], { diagnostics: [notRendered] })],
  ['no resources', GREY, reportOf([])],
])('%s in %s', (message, color, report) => {
  expect(JSON.parse(badgeJson(report))).toEqual({ schemaVersion: 1, label: 'policies', message, color });
  expect(badgeSvg(report)).toContain(`<title>policies: ${message}</title>`);
  expect(badgeSvg(report)).toContain(`fill="#${color}"`);
});
