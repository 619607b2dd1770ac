/** The object that the cases read. */
export const CONFIG_MAP = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { a: 'x' } };

export const FAILS = Symbol('an evaluation error');
const DIGEST = `sha256:${'ab'.repeat(32)}`;

/** The text that `%s` makes of an expression, so that a result can be read from Kyverno's output as well. */
export const shown = (expression) => `[dyn(${expression})].map(v, '%s'.format([v]))[0]`;

/** Expressions and how their results are shown. The peer tests put the same cases to the Kyverno CLI. */
export const LIBRARY_CASES: Record<string, [string, string | typeof FAILS][]> = {
  fields: [
    [
      '[has(dyn(null).a), has(object.data.a.b), has(object.?nope.a), has(object.?data.a)]',
      '[false, false, false, true]',
    ],
    ['has(dyn([1]).a)', FAILS],
    ['has(object.nope.a)', FAILS],
    ["{'a': dyn(null)}.?a.b.hasValue()", 'false'],
    ["object.?data.nope.orValue('y') + object.?data['nope'].orValue('z')", 'yz'],
    ["object.data.a.orValue('y')", 'x'],
    ["object.data.nope.orValue('y')", FAILS],
    ['object.data.a.hasValue()', FAILS],
    ["{'a': 1, 'a': 2}", '{"a":2}'],
    ['[1, 2][?-1].hasValue()', 'false'],
    ["'a' in dyn(null)", FAILS],
    ['object.data[?object.metadata].hasValue()', FAILS],
  ],
  numbers: [
    ['9007199254740992 + 1', '9007199254740993'],
    ['94906267 * 94906267', '9007199515875289'],
    ['1.0 / double(0 * -1)', '+Inf'],
    ['[type(4.0 / 2.0), type(0.5 + 0.5)]', '[double, double]'],
    ["string(1234567.0) + ' ' + string(0.00001)", '1.234567e+06 1e-05'],
    ['dyn(0.0 / 0.0) < 1.0', FAILS],
    ['int(object.data.a)', FAILS],
    ['[math.round(1.255, 2), math.round(1250.0, -2), math.sqrt(4)]', '[1.250000, 1300.000000, 2.000000]'],
  ],
  strings: [
    ["'%f %.2f %.0f %.0f'.format([1234567.891, 1234.125, 2.5, 3.5])", '1,234,567.891000 1,234.12 2 4'],
    ["'%e %.2e'.format([1234567.891, 0.00012])", '1.234568×10⁰⁶ 1.200000×10⁻⁰⁴'],
    ["'%f'.format([dyn(1)])", FAILS],
    ["'%d'.format([dyn(1.5)])", FAILS],
    ["{'b': dyn(b'x'), 'a': dyn({1: duration('90m')})}", '{"a":{1:duration("5400s")}, "b":b"x"}'],
    ["['abc'.indexOf('a', 30), 'abc'.lastIndexOf('a', 3), '😀ab'.indexOf('b')]", '[-1, -1, 2]'],
    ["'a,b,c'.split(',', 2)", '["a", "b,c"]'],
    ["'abc'.replace('', '-', 2) + 'aaa'.replace('a', '$&', 1) + 'a'.replace('a', 'b', 0)", '-a-bc$&aaa'],
    ['dyn([1, 2]).join()', FAILS],
    ["'abc'.findAll('b*')", '["", "b", ""]'],
    ["'a1b22'.findAll('[0-9]+', 1) + ['ab'.find('[0-9]')]", '["1", ""]'],
    ["'abc'.matches(object.data.a + '(')", FAILS],
    ["base64.decode('YQ')", 'a'],
    ["base64.decode('Y!')", FAILS],
  ],
  lists: [
    ['[3, 1, 2].sort() + [1, 2].reverse() + [1, 1, 2].distinct() + [4, 5, 6].slice(1, 2)', '[1, 2, 3, 2, 1, 1, 2, 5]'],
    ['[dyn(1), dyn(2.0)].sort()', FAILS],
    ['[1].slice(0, 2)', FAILS],
    ["['bb', 'a'].sortBy(s, size(s))", '["a", "bb"]'],
    ['[[[1]], [[2]]].flatten()', '[[1], [2]]'],
    ['lists.range(3) + lists.range(-1)', '[0, 1, 2]'],
    ['[[1, 2].sum(), [2, 1].min(), [1, 2].max(), [1, 2, 1].lastIndexOf(1), [1].indexOf(2)]', '[3, 1, 2, 2, -1]'],
    ['[[1, 2].isSorted(), [2, 1].isSorted()]', '[true, false]'],
    ['dyn([]).min()', FAILS],
    ['[sets.contains([1, 2], [1]), sets.equivalent([1, 1], [1]), sets.intersects([1], [2])]', '[true, true, false]'],
    ["{'a': 1}.transformMapEntry(k, v, {v: k})", '{1:"a"}'],
    ["[1, 2].transformMapEntry(i, v, {'a': v})", FAILS],
    ['[[1, 2].first(), [1, 2].last(), optional.none()].unwrapOpt()', '[1, 2]'],
  ],
  time: [
    ["timestamp('2020-01-01T00:00:00.5+01:00')", '2020-01-01T00:00:00.5+01:00'],
    ["timestamp('2020-01-01T00:00:00+01:00').getHours()", '23'],
    ["timestamp('2020-07-01T00:00:00Z').getHours('Europe/Paris')", '2'],
    ["timestamp('2020-07-01T00:00:00Z').getHours('Nowhere/Land')", FAILS],
    ["timestamp('2021-02-30T00:00:00Z' + object.data.a.substring(1))", FAILS],
    ['duration(dyn(size(object.data)))', FAILS],
    ["duration('1.5s').getMilliseconds()", '1500'],
    ["time.toCron(timestamp('2020-01-05T03:04:00+01:00'))", '4 3 5 1 0'],
    ["time.truncate(timestamp('2020-01-05T03:04:00Z'), duration('168h'))", '2019-12-30T00:00:00Z'],
    ["time.now() > timestamp('2020-01-01T00:00:00Z')", 'true'],
  ],
  quantities: [
    [
      "['1Gi', '1.5k', '1e3', '1.0', '1000m', '1.5Gi', '1Ei'].filter(q, quantity(q).isInteger())",
      '["1Gi", "1.5k", "1e3"]',
    ],
    ["quantity('1Gi').add(1).sub(quantity('1k')).asInteger()", '1073740825'],
    ["quantity('500m').add(quantity('500m')).asInteger()", FAILS],
    ["quantity('100m').asApproximateFloat()", '0.1'],
    [
      "[quantity('1Gi') == quantity('1024Mi'), quantity('1G').isLessThan(quantity('1Gi')), isQuantity('1GB')]",
      '[true, true, false]',
    ],
    ["[sign(quantity('-1')), quantity('2').compareTo(quantity('1'))]", '[-1, 1]'],
    ["quantity('1') == dyn(1)", FAILS],
    ['quantity(dyn(1))', FAILS],
  ],
  semver: [
    [
      "[isSemver('v1.0'), isSemver('v1.0', true), semver('1.10.0').isGreaterThan(semver('1.9.0'))]",
      '[false, true, true]',
    ],
    [
      "[semver('01.2.3', true).major(), semver('1.2.3').patch(), semver('1.2.3-a').compareTo(semver('1.2.3'))]",
      '[1, 3, -1]',
    ],
  ],
  urls: [
    [
      "['/a', 'a', 'a:b', 'http://a b', 'http://a:b', 'http://a/%zz', 'http://a#x', 'http://a/b#x', ''].filter(u, isURL(u))",
      '["/a", "a:b", "http://a/b#x"]',
    ],
    [
      "cel.bind(u, url('HTTPS://u@Ex.com:443/a b/../c?x#f'), [u.getScheme(), u.getHost(), u.getPort(), u.getEscapedPath()])",
      '["https", "Ex.com:443", "443", "/a%20b/../c"]',
    ],
    ["url('http://[::1]:80/').getHostname()", '::1'],
    ["url('/a?x=1&x=2+3&y&z=%41;b').getQuery()", '{"x":["1", "2 3"], "y":[""]}'],
  ],
  networks: [
    [
      "['1.2.3.04', '::ffff:1.2.3.4', '::1.2.3.4', 'fe80::1%e', '1::2::3', '1.2.3'].filter(a, isIP(a))",
      '["::1.2.3.4"]',
    ],
    [
      "['2001:DB8:0:0:1:0:0:1', '::', '1::', '1:0:2:3:4:5:6:7'].map(a, string(ip(a)))",
      '["2001:db8::1:0:0:1", "::", "1::", "1:0:2:3:4:5:6:7"]',
    ],
    [
      "[ip('10.0.0.1').isGlobalUnicast(), ip('::1').isLoopback(), ip('ff02::1').isLinkLocalMulticast(), ip.isCanonical('::A')]",
      '[true, true, true, false]',
    ],
    ["string(cidr('10.1.2.3/8').masked()) + ' ' + string(cidr('::1/64').ip().family())", '10.0.0.0/8 6'],
    [
      "cel.bind(c, cidr('10.0.0.0/8'), [c.containsIP('10.1.1.1'), c.containsIP('::1'), c.containsCIDR('10.0.0.0/7')])",
      '[true, false, false]',
    ],
    ["cidr('10.0.0.0/8').containsIP('x')", FAILS],
  ],
  formats: [
    ["['a-1', 'A', 'a.b', '1a', 'a-'].filter(t, !format.dns1123Label().validate(t).hasValue())", '["a-1", "1a"]'],
    ["['a-', '1a'].filter(t, !format.dns1035LabelPrefix().validate(t).hasValue())", '["a-"]'],
    ["['a.b/C_d', 'a/b/c', '/a', 'A'].filter(t, !format.qualifiedName().validate(t).hasValue())", '["a.b/C_d", "A"]'],
    [
      "['uri', 'byte', 'labelValue', 'date', 'uuid'].filter(f, !format.named(f).value().validate('/abc').hasValue())",
      '["uri", "byte"]',
    ],
    ["format.named('nope').hasValue()", 'false'],
  ],
  kyverno: [
    [
      "cel.bind(i, image('nginx'), [i.registry(), i.repository(), i.tag(), i.digest()])",
      '["index.docker.io", "library/nginx", "latest", ""]',
    ],
    [`parseImageReference('r.io/app@${DIGEST}').identifier()`, DIGEST],
    [
      "[isImage('A B'), image('a/b').containsDigest(), image('nginx') == image('nginx:latest')]",
      '[false, false, false]',
    ],
    ["md5('a') + sha1('a').substring(0, 4) + sha256('a').substring(0, 4)", '0cc175b9c0f1b6a831c399e26977266186f7ca97'],
    ['json.unmarshal(\'{"a": [1, null]}\')', '{"a":[1.000000, null]}'],
    ["json.unmarshal('{')", FAILS],
    ["yaml.parse('a: [1, yes, 2020-01-01]')", '{"a":[1.000000, true, "2020-01-01"]}'],
    ["yaml.parse('a: [')", FAILS],
    ["string(size(random())) + random('[a]{3}')", '8aaa'],
    ["listObjToMap([{'k': 'a'}, {'k': 'b'}], [{'v': 1}, {'w': 2}], 'k', 'v')", '{"a":1, "b":null}'],
    ["cel.bind(s, parseServiceAccount('system:serviceaccount:ns:n:x'), s.Namespace + '/' + s.Name)", 'ns/n:x'],
    ["size(parseServiceAccount('bob').Name)", '0'],
    ["x509.decode('nothing')", FAILS],
  ],
};
