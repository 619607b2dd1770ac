export const id = 594;
export const ids = [594];
export const modules = {

/***/ 2997:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Redaction)
/* harmony export */ });
/* harmony import */ var _compare_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2137);
/* harmony import */ var _discovery_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1067);
/* harmony import */ var _kube_secret_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7613);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7979);
/* harmony import */ var _model_resource_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7813);





const VALUE_FIELDS = ['data', 'stringData'];
/** Keeps the values of every Secret that was rendered out of whatever is reported. */
class Redaction {
    constructor(worlds, otherRoots = []) {
        this.secretLines = new Set();
        this.hidden = new Map();
        this.text = (text) => {
            if (this.secrets.isEmpty)
                return text;
            const hidden = this.hidden.get(text) ?? this.secrets.hide(text);
            this.hidden.set(text, hidden);
            return hidden;
        };
        const found = worlds.flatMap(({ plan, side }) => [...(0,_discovery_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .allRootsOf */ .a8)(plan)(new Set()), ...side.knownRoots()]);
        const roots = new Set([...found, ...otherRoots].flatMap((root) => [...root.lineage()]));
        const rendered = [...roots].filter(({ isRendered }) => isRendered).flatMap((root) => root.render().resources);
        const policies = worlds.flatMap(({ judges }) => judges.flatMap(({ rules }) => rules.documents));
        let publicText;
        this.secrets = new _kube_secret_text_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretText */ .om(() => {
            publicText ??= JSON.stringify([policies.map(({ value }) => value), rendered.map(({ node }) => (0,_model_resource_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)(node.value))]);
            return publicText;
        });
        for (const { node } of [
            ...rendered,
            ...worlds.flatMap(({ judges }) => judges.flatMap(({ rules }) => rules.data)),
        ]) {
            if (node.get('kind')?.value === 'Secret')
                this.learn(node);
        }
    }
    /** For text that `policy` made while it could see a Secret. */
    derivedBy(policy) {
        const ownWords = JSON.stringify(policy.node.value);
        return (text) => this.secrets.hideDerived(text, ownWords);
    }
    /** Whether a source line can be shown. */
    allows({ file, line }, text) {
        return !this.secretLines.has(`${file}:${line}`) && this.text(text) === text;
    }
    result(result, exposedTo) {
        if (this.secrets.isEmpty && !exposedTo)
            return result;
        const hide = exposedTo ? this.derivedBy(exposedTo) : this.text;
        const [message, field] = [hide(result.message), result.field && this.text(result.field)];
        const { mutation } = result.detail ?? {};
        if (!mutation)
            return message === result.message && field === result.field ? result : { ...result, message, field };
        const safe = { before: this.object(mutation.before), after: this.object(mutation.after, mutation.before, hide) };
        return { ...result, message, field, patch: (0,_compare_results_js__WEBPACK_IMPORTED_MODULE_0__/* .patchOf */ .gn)(safe), detail: { mutation: safe } };
    }
    diagnostic(diagnostic) {
        return { ...diagnostic, message: this.text(diagnostic.message) };
    }
    change(change) {
        const { before, after } = change;
        return this.secrets.isEmpty
            ? change
            : { ...change, before: before && this.object(before), after: after && this.object(after, before) };
    }
    /** A value that differs from the one in `before` is marked so, or the difference would vanish with the values. */
    object(object, before, hideChanged = this.text) {
        const entries = Object.entries(object).map(([key, value]) => {
            const old = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ)(before, key);
            if (!(0,_kube_secret_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecret */ .$f)(object) || !VALUE_FIELDS.includes(key))
                return [key, this.value(value, old, hideChanged)];
            if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value))
                return [key, _kube_secret_text_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF];
            const mask = (name) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ)(old, name) === undefined || (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonEquals */ .A)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ)(old, name), value[name]) ? _kube_secret_text_js__WEBPACK_IMPORTED_MODULE_2__/* .REDACTED */ .XF : '(redacted, changed)';
            return [key, Object.fromEntries(Object.keys(value).map((name) => [name, mask(name)]))];
        });
        return Object.fromEntries(entries);
    }
    value(value, old, hideChanged) {
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(value))
            return value.map((item, index) => this.value(item, (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(old) ? old[index] : undefined, hideChanged));
        if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value)) {
            const keyOf = (key) => ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ)(old, key) === undefined ? hideChanged(key) : this.text(key));
            return Object.fromEntries(Object.entries(value).map(([key, child]) => [keyOf(key), this.value(child, (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ)(old, key), hideChanged)]));
        }
        if (value === null || typeof value === 'boolean')
            return value;
        const hidden = (value === old ? this.text : hideChanged)(String(value));
        return hidden === String(value) ? value : hidden;
    }
    learn(secret) {
        this.secrets.learn(secret.value);
        for (const values of VALUE_FIELDS.map((key) => secret.get(key))) {
            for (const { origin } of values?.kind === 'map' ? values.entries.values() : [])
                this.secretLines.add(`${origin.file}:${origin.line}`);
        }
    }
}


/***/ }),

/***/ 7340:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf)
/* harmony export */ });
/* harmony import */ var _discovery_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1067);
/* harmony import */ var _discovery_standalone_roots_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5691);
/* harmony import */ var _model_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3302);



function scopeOf({ patterns, stdin }, worlds) {
    if (stdin)
        return ({ path }) => path === _discovery_standalone_roots_js__WEBPACK_IMPORTED_MODULE_1__/* .STDIN_ROOT */ .a5;
    if (patterns.length === 0)
        return () => true;
    const direct = patterns.filter((pattern) => worlds.some(({ plan, side }) => (0,_discovery_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .coversRoot */ .Fo)(pattern, plan, side.layout)));
    const readers = new Set();
    for (const pattern of patterns.filter((other) => !direct.includes(other))) {
        const found = worlds.flatMap((world) => readersOf(pattern, world));
        if (found.length === 0) {
            throw new _model_diagnostic_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`"${pattern.text}" matches no manifest, kustomization or chart that is checked. Check the spelling.`);
        }
        for (const { key } of found)
            readers.add(key);
    }
    return (root) => readers.has(root.key) || (0,_discovery_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isCovered */ .P$)(root, direct);
}
/** A path that holds no root, such as a patch, stands for the roots that read it. */
function readersOf(pattern, { side: { tree, layout }, plan }) {
    const reach = layout.graph.reachOf(tree.files().filter((path) => pattern.covers(path)));
    return (0,_discovery_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .allRootsOf */ .a8)(plan)(reach.paths).filter(({ source }) => reach.covers(source.inputs));
}


/***/ }),

/***/ 8594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HELP: () => (/* binding */ HELP),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/compare/field-name.ts
var field_name = __webpack_require__(1635);
// EXTERNAL MODULE: ./src/compare/stand-ins.ts
var stand_ins = __webpack_require__(2634);
// EXTERNAL MODULE: ./src/kube/secret-text.ts
var secret_text = __webpack_require__(7613);
// EXTERNAL MODULE: ./src/model/diagnostic.ts
var diagnostic = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/resource.ts
var model_resource = __webpack_require__(7813);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(8959);
// EXTERNAL MODULE: ./src/check/redaction.ts
var check_redaction = __webpack_require__(2997);
// EXTERNAL MODULE: ./src/check/scope.ts
var check_scope = __webpack_require__(7340);
// EXTERNAL MODULE: ./src/check/sides.ts + 7 modules
var check_sides = __webpack_require__(3801);
// EXTERNAL MODULE: ./src/check/world.ts + 12 modules
var check_world = __webpack_require__(8353);
;// CONCATENATED MODULE: ./src/check/run-explain.ts











/** Explains each rendering of a resource. The diagnostics are the errors that may hide a rendering or a rule. */
async function runExplain(settings, wanted) {
    const sides = (0,check_sides/* openSides */.P)(settings);
    const worlds = new check_world/* Worlds */.mg(sides);
    const world = await worlds.own(sides.head, true);
    const scope = (0,check_scope/* scopeOf */.O)(worlds, [world]);
    const roots = world.judges.flatMap((judge) => judge.plan
        .roots()
        .filter(scope)
        .map((root) => ({ judge, root })));
    const subjects = roots.flatMap(({ judge, root }) => judge.catalog.subjectsOf(root).map((subject) => ({ judge, subject })));
    const found = subjects.filter(({ subject }) => isWanted(subject, wanted));
    const faults = [
        ...roots.flatMap(({ root }) => root.render().diagnostics),
        ...world.judges.flatMap(({ rules }) => rules.diagnostics),
    ];
    const errors = new Map(faults
        .filter(({ severity }) => severity === 'error')
        .map((fault) => [JSON.stringify([fault.location, fault.message]), fault]));
    if (found.length === 0) {
        const text = `${wanted.kind}/${wanted.name}`;
        const hint = (0,spelling/* spellingHint */.Q)(text, subjects.map(({ subject: { id } }) => `${id.kind}/${id.name}`));
        throw new diagnostic/* SetupError */.w3(`No root renders ${text}.${hint || ' Use the rendered name, with its prefix and suffix.'}${errors.size > 0 ? ' Some input has errors; "preadmit check" lists them.' : ''}`);
    }
    // Policies render the roots whose data they read, so all of them run before Secrets are gathered.
    for (const { judge, subject } of found)
        judge.react(judge.create(subject));
    const redaction = new check_redaction/* Redaction */.k([world]);
    return {
        explanations: found.map(({ judge, subject }) => explain(judge, subject, redaction)),
        diagnostics: [...errors.values()].map((diagnostic) => redaction.diagnostic(diagnostic)),
    };
}
function isWanted({ id, kind, resource }, wanted) {
    const isKind = [id.kind.toLowerCase(), kind.resource].includes(wanted.kind.toLowerCase());
    return (isKind &&
        [id.name, resource.unhashedName].includes(wanted.name) &&
        (wanted.namespace ?? id.namespace) === id.namespace);
}
function explain(judge, subject, redaction) {
    const { node, chain } = subject.resource;
    const safe = redaction.object(node.value);
    const fields = [...leavesOf(node, [])].map(({ path, leaf }) => {
        const value = (0,json/* valueAt */.fK)(safe, ...path);
        return {
            name: redaction.text((0,field_name/* fieldName */.w)(node.value, path)),
            value: value === undefined ? secret_text/* REDACTED */.XF : value,
            origin: leaf.origin,
        };
    });
    return {
        cluster: judge.plan.name,
        root: subject.root,
        resource: subject.id,
        chain,
        fields,
        rules: explainRules(judge, subject, redaction),
    };
}
function explainRules(judge, subject, redaction) {
    const created = judge.create(subject);
    const findings = (0,stand_ins/* withoutGuesses */.m)([...created.findings, ...judge.react(created)], subject.resource);
    return judge.rules.policies.policies.flatMap((policy) => {
        const own = findings.filter((finding) => finding.policy === policy);
        const hide = created.view.seesSecret ? redaction.derivedBy(policy) : redaction.text;
        // A policy is explained on the object as it reached that policy.
        const request = { ...created.request, object: own[0]?.object ?? created.object };
        return policy.explain(request, created.view).map(({ rule, policyLocation, conditions }) => ({
            policy: policy.name,
            rule,
            policyLocation,
            conditions: conditions.map(({ text, holds }) => ({ text: hide(text), holds })),
            verdicts: own
                .filter(({ verdict }) => verdict.rule === rule)
                .map(({ verdict }) => ({
                outcome: verdict.outcome,
                message: hide(`${verdict.target ? `${(0,model_resource/* describeResource */.w9)((0,model_resource/* idOf */.TH)(verdict.target))}: ` : ''}${verdict.message}`),
            })),
        }));
    });
}
function* leavesOf(node, path) {
    const children = node.kind === 'scalar' ? [] : [...(node.kind === 'map' ? node.entries : node.items.entries())];
    if (children.length === 0)
        yield { path, leaf: node };
    for (const [step, child] of children)
        yield* leavesOf(child, [...path, step]);
}

;// CONCATENATED MODULE: ./src/report/explanation.ts

const LONGEST_VALUE = 60;
const WIDEST_COLUMN = 90;
const at = ({ file, line }) => `${file}:${line}`;
function formatExplanation({ cluster, root, resource, chain, fields, rules }) {
    const rows = fields.map(({ name, value, origin }) => {
        const text = JSON.stringify(value);
        const via = (origin.via ?? []).map((step) => `, via ${at(step)}`).join('');
        return {
            left: `${name}: ${text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text}`,
            right: at(origin) + via,
        };
    });
    const width = Math.min(rows.reduce((widest, { left }) => Math.max(widest, left.length), 0), WIDEST_COLUMN);
    const applied = rules.filter(({ verdicts }) => verdicts.length > 0);
    return [
        `${(0,model_resource/* describeResource */.w9)(resource)} in ${root} (cluster ${cluster})`,
        ...chain.map((step) => `  ${at(step)}: ${step.message}`),
        '',
        'Fields',
        ...rows.map(({ left, right }) => `  ${left.padEnd(width)}  ${right}`),
        '',
        rules.length > 0 ? 'Rules' : 'There are no policies, so no rule applies.',
        ...[...applied, ...rules.filter((rule) => !applied.includes(rule))].flatMap(ruleLines),
        '',
    ].join('\n');
}
function ruleLines({ policy, rule, policyLocation, conditions, verdicts }) {
    const outcomes = [...new Set(verdicts.map(({ outcome }) => outcome))].join(', ') || 'does not apply';
    return [
        `  ${rule ? `${policy}/${rule}` : policy}: ${outcomes} (${at(policyLocation)})`,
        ...conditions.map(({ text, holds }) => `    ${holds === undefined ? 'unknown' : holds ? 'yes    ' : 'no     '} ${text}`),
        ...verdicts
            .filter(({ message }) => message !== '')
            .map(({ message }) => `    => ${message.trim().replaceAll('\n', ' ')}`),
    ];
}

// EXTERNAL MODULE: ./src/system/log.ts
var log = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/check-flags.ts
var check_flags = __webpack_require__(3284);
;// CONCATENATED MODULE: ./src/cli/commands/explain.ts






const HELP = `Show where each field of a resource came from, and why each rule did or did not apply.

Usage: preadmit explain KIND/NAME [PATH...] [FLAGS]

NAME is the rendered name. KIND/NAMESPACE/NAME, or a PATH, picks among the overlays that render it.

Flags:
${check_flags/* JUDGING_HELP */.FJ}

Examples:
  preadmit explain Deployment/shop
  preadmit explain deployment/prod/shop
  preadmit explain Service/shop apps/shop/prod
`;
async function run(args) {
    const { values: flags, positionals } = (0,cli_arguments/* parseArguments */.W)(args, check_flags/* JUDGING_FLAGS */.ZL);
    const [resource, ...paths] = positionals;
    const wanted = parseWanted(resource);
    const { explanations, diagnostics } = await runExplain((0,check_flags/* settingsFrom */.ms)(flags, paths), wanted);
    (0,log/* writeOut */.sD)((0,log/* defuse */.VP)(explanations.map(formatExplanation).join('\n')));
    for (const { location, code, message } of diagnostics)
        (0,log/* writeErr */.VJ)((0,log/* defuse */.VP)(`${location.file}:${location.line}: ${code}: ${message}\n`));
    return 0;
}
function parseWanted(text = '') {
    const [kind, second, third, ...rest] = text.split('/');
    if (!kind || !second || third === '' || rest.length > 0)
        throw new diagnostic/* SetupError */.w3('Name the resource as KIND/NAME, such as Deployment/shop.');
    return third === undefined ? { kind, name: second } : { kind, namespace: second, name: third };
}


/***/ }),

/***/ 797:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);
/* harmony import */ var _model_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2909);
/* harmony import */ var _field_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1635);



/** Finds a field of the admitted object in the rendered one. Mutations may have moved list items, so those go by name. */
function locate(rendered, admitted, path) {
    let node = rendered;
    let value = admitted;
    for (const step of path) {
        const child = typeof step === 'number' ? sameItem(node, value, step) : (0,_model_node_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(node, step);
        if (!child)
            return { node, isExact: false };
        node = child;
        value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, step);
    }
    return { node, isExact: true };
}
function sameItem(node, admitted, index) {
    if (node.kind !== 'list' || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(admitted))
        return undefined;
    const label = (0,_field_name_js__WEBPACK_IMPORTED_MODULE_2__/* .itemLabel */ .I)(admitted[index]);
    const inPlace = node.items[index];
    if (inPlace && (0,_field_name_js__WEBPACK_IMPORTED_MODULE_2__/* .itemLabel */ .I)(inPlace.value) === label)
        return inPlace;
    const moved = label === '' ? undefined : node.items.find((item) => (0,_field_name_js__WEBPACK_IMPORTED_MODULE_2__/* .itemLabel */ .I)(item.value) === label);
    return moved ?? (node.items.length === admitted.length ? inPlace : undefined);
}


/***/ }),

/***/ 2137:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   gn: () => (/* binding */ patchOf)
/* harmony export */ });
/* harmony import */ var fast_json_patch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5952);
/* harmony import */ var fast_json_patch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(fast_json_patch__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7979);
/* harmony import */ var _model_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2909);
/* harmony import */ var _model_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1579);
/* harmony import */ var _model_resource_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7813);
/* harmony import */ var _field_name_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1635);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(797);







const NONE = [];
function resultOf(finding, setting, change, blocking) {
    const { policy, verdict, operation, object } = finding;
    const { subject } = setting;
    const { outcome, field, mutation } = verdict;
    const place = field?.length ? placeOf(subject, finding, field, setting.findings) : undefined;
    return {
        cluster: setting.cluster,
        root: subject.root,
        resource: subject.id,
        resourceChange: setting.resourceChange,
        operation,
        policy: policy.name,
        rule: verdict.rule,
        outcome,
        change,
        blocking,
        action: outcome === 'failed' || outcome === 'error' ? verdict.action : undefined,
        message: verdict.message,
        field: field?.length ? (0,_field_name_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldName */ .w)(object, field) : undefined,
        location: place?.location ?? (0,_model_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .locationOf */ .hD)(subject.resource.node.origin),
        side: setting.side,
        related: place?.related ?? (outcome === 'passed' || outcome === 'skipped' ? NONE : subject.resource.chain),
        policyLocation: verdict.policyLocation,
        patch: mutation && patchOf(mutation),
        generated: verdict.generated?.map(_model_resource_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH),
        detail: mutation && { mutation },
    };
}
function patchOf({ before, after }) {
    return fast_json_patch__WEBPACK_IMPORTED_MODULE_0___default().compare(before, after);
}
/** The line that set a field, and the way from there to the root. */
function placeOf({ resource, id }, { object }, field, findings) {
    // The API server moves a Secret's `stringData` to `data`.
    const isPlainSecret = id.kind === 'Secret' && field[0] === 'data' && (0,_model_node_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeAt */ .oB)(resource.node, 'stringData', ...field.slice(1));
    const { origin } = isPlainSecret || (0,_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x)(resource.node, object, field).node;
    const definition = resource.node.origin;
    const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(object, ...field);
    const setter = findings.findLast(({ verdict: { mutation, target } }) => {
        if (!mutation || target || value === undefined)
            return false;
        return ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonEquals */ .A)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(mutation.after, ...field), value) && !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonEquals */ .A)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(mutation.before, ...field), value));
    });
    return {
        location: (0,_model_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .locationOf */ .hD)(origin),
        related: [
            ...(setter ? [(0,_model_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .related */ ._2)(setter.verdict.policyLocation, `The policy ${setter.policy.name} sets this value.`)] : []),
            ...(origin.via ?? []),
            ...(origin.file === definition.file ? [] : [(0,_model_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .related */ ._2)(definition, `${(0,_model_resource_js__WEBPACK_IMPORTED_MODULE_3__/* .describeResource */ .w9)(id)} is defined here.`)]),
            ...resource.chain,
        ],
    };
}


/***/ }),

/***/ 2634:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withoutGuesses),
/* harmony export */   n: () => (/* binding */ standInAt)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6953);

/** The stand-in, such as an unresolved `${DOMAIN}`, that a field is, holds or lies in. */
function standInAt({ unknowns }, path) {
    return unknowns?.find((unknown) => unknown.path.every((step, index) => index >= path.length || path[index] === step));
}
/** Keys that nearly every policy holds, whatever it reads. */
const COMMON_KEYS = new Set(['name', 'key', 'value', 'values']);
/** A verdict that rests on a stand-in says nothing of the real value. */
function withoutGuesses(findings, resource) {
    if (!resource.unknowns?.length)
        return findings;
    return findings.map((finding) => {
        const { rule, policyLocation, field, outcome } = finding.verdict;
        const standIn = (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .isProblem */ .AN)(finding)
            ? standInAt(resource, field ?? [])
            : resource.unknowns?.find((unknown) => outcome === 'passed' && mayRead(finding.policy, unknown));
        if (!standIn)
            return finding;
        return {
            ...finding,
            verdict: { outcome: 'unevaluated', rule, policyLocation, field: field ?? standIn.path, message: standIn.reason },
        };
    });
}
/** A pass names no field, so the policy's text has to tell whether it looked at this one. */
function mayRead({ node }, { path }) {
    const key = path.findLast((step) => typeof step === 'string' && !COMMON_KEYS.has(step));
    return key === undefined || JSON.stringify(node.get('spec')?.value ?? '').includes(String(key));
}


/***/ }),

/***/ 7613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   om: () => (/* binding */ SecretText)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7979);

const REDACTED = '(redacted)';
/** Shorter values, such as `1` or `on`, occur by chance in any text, and are hidden only where a Secret was read. */
const SHORTEST_ANYWHERE = 4;
/** From this length on, a value is hidden even inside a longer word. */
const SHORTEST_INSIDE_WORDS = 8;
const WORD = /[\p{L}\p{N}+=_%]+/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
function isSecret(object) {
    return object.kind === 'Secret' && object.apiVersion === 'v1';
}
/** Knows the values of Secrets, plain and encoded, and takes them out of text. */
class SecretText {
    get isEmpty() {
        return this.values.size === 0;
    }
    /** A short value that `publicText` holds anyway, such as `prod`, is no secret there, and hiding it would garble messages. */
    constructor(publicText) {
        this.publicText = publicText;
        this.values = new Set();
        this.byStart = new Map();
        this.fragments = undefined;
    }
    learn(secret) {
        for (const encoded of Object.values((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(secret, 'data') ?? {})) {
            const text = String(encoded ?? '');
            this.learnValue(text);
            const plain = Buffer.from(text, 'base64').toString();
            if (!plain.includes('\uFFFD'))
                this.learnValue(plain);
        }
        for (const plain of Object.values((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(secret, 'stringData') ?? {}))
            this.learnValue(String(plain ?? ''));
    }
    /** Hides whole values. */
    hide(text) {
        let hidden = '';
        let start = 0;
        for (let at = 0; at + SHORTEST_ANYWHERE <= text.length; at++) {
            const found = this.byStart
                .get(text.slice(at, at + SHORTEST_ANYWHERE))
                ?.find((value) => standsAt(text, value, at));
            if (found === undefined)
                continue;
            hidden += text.slice(start, at) + REDACTED;
            start = at + found.length;
            at = start - 1;
        }
        return hidden + text.slice(start);
    }
    /**
     * For text that a policy made from a Secret, and may have cut or recased: also hides every word that shares a
     * stretch with a value, unless it is one of `ownWords`.
     */
    hideDerived(text, ownWords) {
        this.fragments ??= new Set([...this.values].flatMap((value) => stretchesOf(value.toLowerCase())));
        const { fragments } = this;
        const isDerived = (word) => this.values.has(word) ||
            (!ownWords.includes(word) && stretchesOf(word.toLowerCase()).some((stretch) => fragments.has(stretch)));
        const parts = this.values.has(text) ? ['', ''] : this.hide(text).split(REDACTED);
        return parts.map((part) => part.replace(WORD, (word) => (isDerived(word) ? REDACTED : word))).join(REDACTED);
    }
    learnValue(value) {
        // A value is often a whole file, whose lines and settings travel on their own.
        const lines = value.includes('\n') ? value.split('\n') : [];
        const parts = lines.flatMap((line) => [
            line.trim(),
            line
                .slice(line.search(/[:=]/) + 1)
                .trim()
                .replace(/^["']|["']$/g, ''),
        ]);
        const forms = [value, value.trim(), Buffer.from(value).toString('base64'), JSON.stringify(value).slice(1, -1)];
        for (const form of [...forms, ...parts.filter((part) => part.length >= SHORTEST_INSIDE_WORDS)]) {
            if (form === '' || this.values.has(form))
                continue;
            this.values.add(form);
            if (form.length < SHORTEST_ANYWHERE || form === 'true' || form === 'false')
                continue;
            if (form.length < SHORTEST_INSIDE_WORDS && this.publicText().includes(form))
                continue;
            const start = form.slice(0, SHORTEST_ANYWHERE);
            const namesakes = this.byStart.get(start) ?? [];
            const shorter = namesakes.findIndex((other) => other.length < form.length);
            namesakes.splice(shorter < 0 ? namesakes.length : shorter, 0, form);
            this.byStart.set(start, namesakes);
        }
    }
}
function standsAt(text, value, at) {
    if (!text.startsWith(value, at))
        return false;
    return (value.length >= SHORTEST_INSIDE_WORDS || !WORD_CHARACTER.test(text.charAt(at - 1) + text.charAt(at + value.length)));
}
function stretchesOf(text) {
    return Array.from({ length: Math.max(text.length - SHORTEST_ANYWHERE + 1, 0) }, (_, at) => text.slice(at, at + SHORTEST_ANYWHERE));
}


/***/ })

};
