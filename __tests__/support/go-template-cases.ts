export const TEMPLATE_DATA = { name: 'Web-App', empty: '', items: ['a', 'b'], map: { z: '1', k: { deep: 'v' } } };

/** Templates over that data, and what Go with Sprig makes of them. */
export const TEMPLATE_CASES = [
  ['{{ .name }} {{ $.map.k.deep }} {{ (index .map "k").deep }} {{ index .items 1 }}', 'Web-App v v b'],
  ['a {{- /* }} note */ -}} b {{ "}}" }} {{ `x"y` }} {{-3}}', 'ab }} x"y -3'],
  ['{{ .empty | default "d" | upper }} {{ default "d" .absent }} {{ .name | lower | replace "-" "_" }}', 'D d web_app'],
  ['{{ if eq .name "x" }}1{{ else if and .name (not .empty) }}2{{ else }}3{{ end }}', '2'],
  ['{{ range $i, $v := .items }}{{ $i }}={{ $v }}{{ . }};{{ end }}', '0=aa;1=bb;'],
  ['{{ range $k, $v := .map }}{{ $k }}{{ end }}{{ range list }}x{{ else }}none{{ end }}', 'kznone'],
  ['{{ with .map.k }}{{ .deep }}{{ end }}{{ with .empty }}x{{ else }}y{{ end }}', 'vy'],
  ['{{ $x := "a" }}{{ if true }}{{ $x = "b" }}{{ end }}{{ $x }} {{ or .empty "c" }}', 'b c'],
  ['{{ printf "%s-%d-%q" .name 3 "q" }} {{ .items }} {{ len .items }}', 'Web-App-3-"q" [a b] 2'],
  [
    '{{ .name | trunc 4 | trimSuffix "-" }} {{ trunc -3 .name }} {{ trimPrefix "Web" .name }} {{ trimAll "Wp" .name }}',
    'Web App -App eb-A',
  ],
  [
    '{{ splitList "-" .name | last }} {{ (split "-" .name)._0 }} {{ join "+" .items }} {{ slice .items 1 }}',
    'App Web a+b [b]',
  ],
  [
    '{{ dig "k" "deep" "no" .map }} {{ dig "x" "no" .map }} {{ hasKey .map "z" }} {{ ternary 1 2 (has "a" .items) }}',
    'v no true 1',
  ],
  [
    '{{ regexReplaceAll "(\\\\w+)-.*" .name "${1}!" }} {{ regexMatch "^W" .name }} {{ contains "b-" .name }}',
    'Web! true true',
  ],
  ['{{ toJson .items }} {{ toYaml .map.k | nindent 2 }} {{ quote .name }}', '["a","b"] \n  deep: v "Web-App"'],
  [
    '{{ base "a/b" }} {{ dir "a/b" }} {{ add 1 "2" }} {{ lt 9 10 }} {{ b64enc "a" }} {{ substr 1 3 .name }}',
    'b a 3 true YQ== eb',
  ],
];
