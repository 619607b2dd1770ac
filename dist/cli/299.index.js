export const id = 299;
export const ids = [299];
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

/***/ 6299:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HELP: () => (/* binding */ HELP),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/model/diagnostic.ts
var diagnostic = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/model/resource.ts
var model_resource = __webpack_require__(7813);
// EXTERNAL MODULE: ./src/model/origin.ts
var origin = __webpack_require__(1579);
;// CONCATENATED MODULE: ./src/check/assemble-report.ts


function assembleReport(ledger, { base, redaction, lines, suggestions }) {
    const results = ledger.results.map((raw) => {
        const result = inRepository(redaction.result(raw, ledger.exposed.get(raw)));
        if (raw.outcome !== 'failed' || raw.side || raw.resource.kind === 'Secret')
            return result;
        const excerpt = lines.at(raw.location);
        if (excerpt === undefined || !redaction.allows(raw.location, excerpt))
            return result;
        return { ...result, suggestion: suggestions.get(raw), detail: { excerpt } };
    });
    const diagnostics = ledger.diagnostics.map((diagnostic) => inRepository(redaction.diagnostic(diagnostic)));
    const isBlocked = results.some(({ blocking }) => blocking) || diagnostics.some(({ blocking }) => blocking);
    return {
        conclusion: isBlocked ? 'fail' : 'pass',
        base,
        summary: summaryOf(results, ledger.resources),
        roots: ledger.roots,
        results,
        diagnostics,
        changedPolicies: [...ledger.changedPolicies].sort(),
        renderedChanges: ledger.renderedChanges.map((change) => redaction.change(change)),
    };
}
/** A line of a fetched file cannot be annotated or edited, so the line that fetches it takes its place. */
function inRepository(entry) {
    const isFetched = ({ file }) => file.includes('://');
    const local = isFetched(entry.location) ? entry.related.find((step) => !isFetched(step)) : undefined;
    if (!local)
        return entry;
    const others = entry.related.filter((step) => step !== local);
    return {
        ...entry,
        location: (0,origin/* locationOf */.hD)(local),
        related: [(0,origin/* related */._2)(entry.location, 'It is set here, in a fetched file.'), ...others],
    };
}
function summaryOf(results, resources) {
    const count = (outcome) => {
        const having = results.filter((result) => result.outcome === outcome && result.change !== 'fixed');
        return new Set(having.map(({ cluster, root, resource }) => `${cluster}\0${root}\0${(0,model_resource/* describeResource */.w9)(resource)}`))
            .size;
    };
    return {
        resources,
        failed: count('failed'),
        mutated: count('mutated'),
        excluded: count('excluded'),
        unevaluated: count('unevaluated'),
    };
}

// EXTERNAL MODULE: ./src/model/group-by.ts
var group_by = __webpack_require__(1354);
// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/policy/kinds.ts
var kinds = __webpack_require__(2277);
;// CONCATENATED MODULE: ./src/check/gate-weakened.ts






/** How many resources a message names before it only counts. */
const NAMED = 3;
/** Warns of each policy by which the base's rules would refuse something of the head that the head's rules let in. */
function weakenings(underHead, underBase, head, base) {
    const resourceKey = ({ root, resource }) => `${root}\0${(0,model_resource/* describeResource */.w9)(resource)}`;
    const clusters = new Set(head.judges.map(({ plan }) => plan.name));
    const now = (0,group_by/* groupBy */.$)(underHead.filter(({ change }) => change !== 'fixed'), resourceKey);
    const current = (old) => (now.get(resourceKey(old)) ?? []).filter(({ cluster }) => cluster === old.cluster || !clusters.has(old.cluster));
    // A policy may have been renamed or rewritten, so any refusal for the same field will do.
    const isSameFault = (old, result) => (result.field === old.field && old.field !== undefined) ||
        (result.policy === old.policy &&
            result.rule === old.rule &&
            (result.field === old.field || [old, result].some(({ outcome }) => outcome === 'error')));
    const isStillRefused = (old) => current(old).some((result) => isRefusal(result) && (result.blocking || !old.blocking) && isSameFault(old, result));
    const letIn = underBase.filter((old) => isRefusal(old) && !isStillRefused(old));
    return [...(0,group_by/* groupBy */.$)(letIn, ({ policy }) => policy)].flatMap(([policy, results]) => {
        const [first] = results;
        if (!first)
            return [];
        const names = [...new Set(results.map(({ resource }) => (0,model_resource/* describeResource */.w9)(resource)))];
        const listed = names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ` and ${names.length - NAMED} more` : '');
        const { how, at } = causeOf(first, current(first), head, base);
        const message = `This change ${how}, so the policy ${policy} no longer refuses ${listed}. Make sure that is meant; --policies-from base makes the base's rules bind.`;
        const places = results
            .slice(0, NAMED)
            .map(({ location, resource }) => (0,origin/* related */._2)(location, `${(0,model_resource/* describeResource */.w9)(resource)} would be refused for this.`));
        return [(0,diagnostic/* warningAt */.MK)('gate-weakened', at, message, places)];
    });
}
function isRefusal({ outcome, action, change }) {
    return (outcome === 'failed' || outcome === 'error') && action === 'enforce' && change !== 'fixed';
}
function causeOf(old, current, head, base) {
    const documentsOf = ({ judges }) => (judges.find(({ plan }) => plan.name === old.cluster) ?? judges[0])?.rules.documents ?? [];
    const [before, after] = [documentsOf(base), documentsOf(head)];
    const changed = after.filter((document) => !before.some(({ value }) => (0,json/* jsonEquals */.A)(value, document.value)));
    const edited = changed.find(({ value }) => (0,kinds/* holdsRules */.OQ)(value) && (0,model_resource/* idOf */.TH)(value).name === old.policy);
    const companion = changed.find(({ value }) => !(0,kinds/* holdsRules */.OQ)(value) && JSON.stringify(value.spec ?? '').includes(old.policy));
    const ruleNow = current.find(({ policy, rule }) => policy === old.policy && rule === old.rule);
    if (companion)
        return { how: `brings or edits the ${(0,model_resource/* describeResource */.w9)((0,model_resource/* idOf */.TH)(companion.value))}`, at: companion.origin };
    if (edited)
        return { how: 'edits a policy', at: ruleNow?.policyLocation ?? edited.origin };
    if (head.config.fingerprint !== base.config.fingerprint)
        return { how: 'edits the configuration', at: head.config.location };
    const isRemoved = !after.some(({ value }) => (0,kinds/* holdsRules */.OQ)(value) && (0,model_resource/* idOf */.TH)(value).name === old.policy);
    return {
        how: isRemoved ? 'removes a policy' : 'edits what judges it',
        at: isRemoved ? old.location : old.policyLocation,
    };
}

// EXTERNAL MODULE: ./src/check/redaction.ts
var redaction = __webpack_require__(2997);
// EXTERNAL MODULE: ./src/compare/pairing.ts
var pairing = __webpack_require__(1735);
// EXTERNAL MODULE: ./src/discovery/policy-sources.ts
var policy_sources = __webpack_require__(4389);
;// CONCATENATED MODULE: ./src/policy/admission/data-reads.ts

const READING_KEYS = new Set(['apiCall', 'paramKind', 'clone', 'cloneList']);
const NAMESPACE_READS = /namespaceSelector|namespaceObject|namespaceLabels/;
const CEL_READS = /\bresource\s*\.\s*(Get|List)\b/;
/** The kind that is read is itself computed. */
const COMPUTED_KIND = /request\.(kind|resource|requestKind|requestResource)\b|\.kind\b|ToGVR|\/\{\{[^}]*\}\}s\b/;
/**
 * Tells, from their text, whether any of the policy documents might read resources of a kind. It errs towards yes, and
 * spares rendering the whole cluster for a change that no policy can see from elsewhere.
 */
function dataInterestOf(documents) {
    const text = documents.flatMap(readingParts).join('\n');
    const lowerCase = text.toLowerCase();
    return ({ kind, resource }) => lowerCase.includes(resource) ||
        text.includes(`"${kind}"`) ||
        text.includes(`/${kind}"`) ||
        COMPUTED_KIND.test(text);
}
function readingParts(value) {
    if (typeof value === 'string')
        return CEL_READS.test(value) ? [value] : NAMESPACE_READS.test(value) ? ['namespaces'] : [];
    if ((0,json/* isList */.Lv)(value))
        return value.flatMap(readingParts);
    if (!(0,json/* isObject */.Gv)(value))
        return [];
    return Object.entries(value).flatMap(([key, child]) => {
        if (key === 'configMap')
            return ['configmaps'];
        // A clone's kind stands beside it.
        if (READING_KEYS.has(key))
            return [JSON.stringify(key === 'clone' ? value : child)];
        return [...readingParts(key), ...readingParts(child)];
    });
}

// EXTERNAL MODULE: ./src/check/catalog.ts
var catalog = __webpack_require__(9171);
// EXTERNAL MODULE: ./src/check/cluster-view.ts
var cluster_view = __webpack_require__(6726);
// EXTERNAL MODULE: ./src/compare/findings.ts
var compare_findings = __webpack_require__(6953);
// EXTERNAL MODULE: ./src/compare/gate.ts
var gate = __webpack_require__(9716);
// EXTERNAL MODULE: ./src/compare/locate.ts
var locate = __webpack_require__(797);
// EXTERNAL MODULE: ./src/compare/results.ts
var results = __webpack_require__(2137);
// EXTERNAL MODULE: ./src/compare/stand-ins.ts
var stand_ins = __webpack_require__(2634);
// EXTERNAL MODULE: ./src/model/spelling.ts
var spelling = __webpack_require__(8959);
// EXTERNAL MODULE: ./src/kube/schema/built-in-shapes.ts + 1 modules
var built_in_shapes = __webpack_require__(6717);
// EXTERNAL MODULE: ./src/kube/schema/crd-schema.ts
var crd_schema = __webpack_require__(9180);
// EXTERNAL MODULE: ./src/kube/schema/shape.ts
var shape = __webpack_require__(3984);
;// CONCATENATED MODULE: ./src/kube/schema/crd-shapes.ts




const SCALAR_TYPES = ['string', 'boolean', 'number', 'integer'];
const shapesBySchema = new WeakMap();
function crdShapeOf(object, crd) {
    const schema = (0,crd_schema/* crdSchemaOf */.g)(object, crd);
    if (!schema)
        return undefined;
    let shape = shapesBySchema.get(schema);
    if (!shape) {
        const preserves = (0,json/* valueAt */.fK)(crd, 'spec', 'preserveUnknownFields') ?? crd.apiVersion === 'apiextensions.k8s.io/v1beta1';
        shape = shapeOf(schema, { isOpen: preserves === true, isRoot: true });
        shapesBySchema.set(schema, shape);
    }
    return shape;
}
function shapeOf(schema, place) {
    if (!(0,json/* isObject */.Gv)(schema))
        return shape/* ANYTHING */.n;
    const { isOpen } = place;
    const choices = (0,json/* listAt */.gT)(schema, 'enum').length > 0 ? (0,json/* listAt */.gT)(schema, 'enum') : undefined;
    if (schema['x-kubernetes-int-or-string'] === true)
        return new shape/* Shape */.y('int-or-string', { choices });
    const scalar = SCALAR_TYPES.find((type) => type === schema.type);
    if (scalar)
        return new shape/* Shape */.y(scalar, { choices });
    const preserves = schema['x-kubernetes-preserve-unknown-fields'] === true || place.inOpenList === true;
    if (schema.type === 'array')
        return new shape/* Shape */.y('array', { element: shapeOf(schema.items, { isOpen, inOpenList: preserves }) });
    if (schema.type !== 'object')
        return shape/* ANYTHING */.n;
    const others = schema.additionalProperties;
    const element = others ? shapeOf(others, { isOpen }) : preserves || isOpen ? shape/* ANYTHING */.n : undefined;
    return new shape/* Shape */.y('object', { element, readMembers: () => membersOf(schema, place) });
}
function membersOf(schema, { isOpen, isRoot }) {
    const properties = (0,json/* objectAt */.lJ)(schema, 'properties') ?? {};
    const byName = new Map();
    const add = (name, shape) => byName.set(name, { shape, omitsEmpty: false });
    for (const [name, child] of Object.entries(properties))
        add(name, shapeOf(child, { isOpen }));
    if (isRoot || schema['x-kubernetes-embedded-resource'] === true) {
        for (const name of ['apiVersion', 'kind'])
            add(name, new shape/* Shape */.y('string'));
        add('metadata', (0,built_in_shapes/* metadataShape */.R)());
    }
    if (isRoot)
        add('status', shape/* ANYTHING */.n);
    const mayBeLeftOut = (name) => {
        const property = (0,json/* field */.ZZ)(properties, name);
        return (0,json/* field */.ZZ)(property, 'default') !== undefined || (0,json/* field */.ZZ)(property, 'nullable') === true;
    };
    return { byName, required: (0,json/* stringsAt */.kp)(schema, 'required').filter((name) => !mayBeLeftOut(name)) };
}

// EXTERNAL MODULE: ./src/kube/quantity.ts
var quantity = __webpack_require__(7956);
;// CONCATENATED MODULE: ./src/kube/schema/value-types.ts


const LONGEST_QUOTE = 60;
const EVERYDAY_QUANTITY = /^\d{1,9}(m|[KMG]i)?$/;
function hasType(value, type) {
    switch (type) {
        case 'string':
            return typeof value === 'string';
        case 'object':
            return (0,json/* isObject */.Gv)(value);
        case 'array':
            return (0,json/* isList */.Lv)(value);
        case 'boolean':
            return typeof value === 'boolean';
        case 'number':
            return typeof value === 'number';
        case 'integer':
            return Number.isInteger(value);
        case 'int32':
            return typeof value === 'number' && (value | 0) === value;
        case 'int-or-string':
            return typeof value === 'string' || Number.isInteger(value);
        case 'quantity':
            return typeof value === 'number' || (typeof value === 'string' && isQuantity(value));
        case 'base64':
            return typeof value === 'string' && isBase64(value.replace(/[\r\n]/g, ''));
        default:
            return true;
    }
}
function isQuantity(text) {
    return EVERYDAY_QUANTITY.test(text) || (0,quantity/* parseQuantity */.Lf)(text.trim()) !== undefined;
}
function isBase64(text) {
    return text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.replace(/={1,2}$/, ''));
}
/** Text that SOPS, Flux, envsubst or a vault plugin replaces before the API server sees it. */
function isPlaceholder(value) {
    return typeof value === 'string' && /^ENC\[|^<|\$[{(A-Z]/.test(value);
}
function describeType(type, found) {
    switch (type) {
        case 'int32':
            return Number.isInteger(found) ? 'a 32-bit integer' : 'an integer';
        case 'int-or-string':
            return 'an integer or a string';
        case 'quantity':
            return 'a quantity, such as 500m or 2Gi';
        case 'base64':
            return 'a string in base64';
        default:
            return /^[aeiou]/.test(type) ? `an ${type}` : `a ${type}`;
    }
}
function describeValue(value, mayQuote) {
    if (typeof value === 'object')
        return (0,json/* isList */.Lv)(value) ? 'an array' : 'an object';
    const text = JSON.stringify(value);
    return mayQuote && text.length <= LONGEST_QUOTE ? `the ${typeof value} ${text}` : `a ${typeof value}`;
}
function remedyFor(value, type) {
    if (type === 'base64')
        return ' Encode it.';
    if (type === 'string' && typeof value !== 'object')
        return ' Put it in quotes.';
    if (type === 'array')
        return ' Start each item with "- ".';
    const isQuotedLiteral = typeof value === 'string' && (type === 'boolean' ? /^(true|false)$/ : /^-?\d+$/).test(value);
    return isQuotedLiteral && type !== 'object' ? ' Remove the quotes.' : '';
}

;// CONCATENATED MODULE: ./src/kube/schema/index.ts





/** Checks an object against Kubernetes' schema, or else its CRD's. An unknown kind has no problems. */
function checkSchema(object, crd) {
    const shape = (0,built_in_shapes/* builtInShapeOf */.G)(object) ?? (crd && crdShapeOf(object, crd));
    if (!shape)
        return [];
    const walk = new SchemaWalk(!String(object.kind).endsWith('Secret'));
    walk.visit(object, shape);
    return walk.problems;
}
/** By object, the shape in which it was found to have no problem. */
const soundAs = new WeakMap();
class SchemaWalk {
    constructor(mayQuote) {
        this.mayQuote = mayQuote;
        this.problems = [];
        this.path = [];
    }
    visit(value, shape) {
        if (value === null || shape.type === 'any')
            return;
        if (!hasType(value, shape.type))
            this.wrongType(value, shape);
        else if ((0,json/* isList */.Lv)(value))
            this.visitItems(value, shape);
        else if (typeof value === 'object')
            this.visitObject(value, shape);
        else if (shape.choices && !shape.choices.includes(value))
            this.wrongChoice(value, shape.choices);
    }
    visitItems(items, { element }) {
        if (!element)
            return;
        for (let index = 0; index < items.length; index++) {
            this.path.push(index);
            this.visit(items[index] ?? null, element);
            this.path.pop();
        }
    }
    visitObject(object, shape) {
        if (shape.isShared && soundAs.get(object) === shape)
            return;
        const found = this.problems.length;
        this.visitFields(object, shape);
        if (shape.isShared && this.problems.length === found)
            soundAs.set(object, shape);
    }
    visitFields(object, shape) {
        const { byName, required } = shape.members;
        for (const name in object) {
            const child = byName.get(name)?.shape ?? shape.element;
            const value = object[name] ?? null;
            if (typeof value === 'string' && child?.type === 'string' && !child.choices)
                continue;
            this.path.push(name);
            if (child)
                this.visit(value, child);
            else if (name !== 'sops' || this.path.length > 1)
                this.unknownField(name, byName.keys());
            this.path.pop();
        }
        for (const name of required) {
            if (((0,json/* field */.ZZ)(object, name) ?? null) !== null)
                continue;
            this.path.push(name);
            this.report('required', 'is required. Add it.');
            this.path.pop();
        }
    }
    wrongType(value, { type }) {
        if (isPlaceholder(value))
            return;
        const found = describeValue(value, this.mayQuote);
        this.report('type', `must be ${describeType(type, value)}, but is ${found}.${remedyFor(value, type)}`);
    }
    wrongChoice(value, choices) {
        if (isPlaceholder(value))
            return;
        const listed = choices.filter((choice) => choice !== '').map(String);
        this.report('enum', `must be one of ${listed.join(', ')}, but is ${describeValue(value, this.mayQuote)}.`);
    }
    unknownField(name, known) {
        const remedy = (0,spelling/* spellingHint */.Q)(name, known) || ' Check its indentation, or remove it.';
        this.report('unknown-field', `is not a field that the API server knows.${remedy}`);
    }
    report(problem, text) {
        this.problems.push({ path: [...this.path], problem, message: `${(0,json/* describePath */.NH)(this.path)} ${text}` });
    }
}

;// CONCATENATED MODULE: ./src/policy/admission/schema-check.ts


/** `written` is the manifest as rendered. A mutation is judged by what it does to this very resource. */
function schemaFaults(written, admission, crd) {
    const own = checkSchema(written, crd);
    const mutations = admission.findings.filter(({ verdict }) => verdict.mutation && !verdict.target);
    const final = mutations.length > 0 ? checkSchema(admission.object, crd) : own;
    if (own.length === 0 && final.length === 0)
        return [];
    const remaining = new Set(final.map(keyOf));
    // A wrong type is refused before any policy runs; a policy may still supply what is missing.
    const faults = own
        .filter((problem) => problem.problem === 'type' || remaining.has(keyOf(problem)))
        .map(({ problem, path, message }) => ({
        severity: problem === 'type' ? 'error' : 'warning',
        path,
        message,
        object: written,
    }));
    for (const cause of mutations) {
        if (cause.policy.schemaValidation)
            faults.push(...faultsOfMutation(cause, crd).filter((fault) => remaining.has(keyOf(fault))));
    }
    return faults;
}
function faultsOfMutation(cause, crd) {
    const { mutation } = cause.verdict;
    const after = mutation ? checkSchema(mutation.after, crd) : [];
    if (!mutation || after.length === 0)
        return [];
    const before = new Set(checkSchema(mutation.before, crd).map(keyOf));
    return after
        .filter((problem) => !before.has(keyOf(problem)))
        .map((problem) => ({ ...problem, severity: 'error', object: mutation.after, cause }));
}
/** Without list indexes, which a mutation may shift. */
function keyOf({ problem, path }) {
    return `${problem} ${(0,json/* describePath */.NH)(path.filter((step) => typeof step === 'string'))}`;
}

// EXTERNAL MODULE: ./src/compare/sameness.ts
var sameness = __webpack_require__(7342);
;// CONCATENATED MODULE: ./src/check/resource-comparison.ts



/** For a resource that has no counterpart, or one that is sure to give the same findings. */
function uncompared(created, isAsBefore) {
    const findings = (0,stand_ins/* withoutGuesses */.m)(created.findings, created.subject.resource);
    return { findings, request: created, fixed: [], isExisting: () => isAsBefore, isRefused: () => false };
}
function compareResource(created, before, isEdited, head, base) {
    const { subject } = created;
    // A new hash suffix makes it another object, which the change creates.
    const isRenamed = before.subject.id.name !== subject.id.name;
    const updated = isEdited && !isRenamed ? head.update(subject, before) : undefined;
    const findings = (0,stand_ins/* withoutGuesses */.m)(updated ? (0,compare_findings/* mergeRequests */.x6)(created.findings, updated.findings) : created.findings, subject.resource);
    const { existing, gone } = (0,sameness/* matchFindings */.c)(findings, (0,stand_ins/* withoutGuesses */.m)(before.findings, before.subject.resource));
    // What only an UPDATE shows is old when applying the base again would show it too.
    const onUpdateOnly = findings.filter((finding) => finding.operation === 'UPDATE' && (0,compare_findings/* isProblem */.AN)(finding) && !existing.has(finding));
    if (onUpdateOnly.length > 0) {
        for (const finding of (0,sameness/* matchFindings */.c)(onUpdateOnly, base.update(before.subject, before).findings).existing)
            existing.add(finding);
    }
    const refusals = new Set(updated?.findings.filter((finding) => (0,compare_findings/* isProblem */.AN)(finding) && !finding.verdict.toleratesExisting).map(compare_findings/* placeKey */.r4));
    return {
        findings,
        request: updated ?? created,
        fixed: stillGone(gone, findings),
        isExisting: (finding) => existing.has(finding),
        isRefused: (finding) => isRenamed || (refusals.size > 0 && refusals.has((0,compare_findings/* placeKey */.r4)(finding))),
    };
}
/** A failure is not fixed while its field fails with another value, or while its rule cannot be evaluated. */
function stillGone(gone, findings) {
    const problems = gone.filter(compare_findings/* isProblem */.AN);
    if (problems.length === 0)
        return [];
    const failing = new Set(findings.filter(compare_findings/* isProblem */.AN).map(compare_findings/* placeKey */.r4));
    const undecided = new Set(findings.filter(({ verdict }) => verdict.outcome === 'unevaluated' || verdict.outcome === 'error').map(compare_findings/* ruleKey */.ep));
    return problems.filter((finding) => !failing.has((0,compare_findings/* placeKey */.r4)(finding)) && !undecided.has((0,compare_findings/* ruleKey */.ep)(finding)));
}

// EXTERNAL MODULE: ./src/compare/field-name.ts
var field_name = __webpack_require__(1635);
// EXTERNAL MODULE: ./src/kube/kinds.ts + 1 modules
var kube_kinds = __webpack_require__(9095);
// EXTERNAL MODULE: ./src/model/node.ts
var node = __webpack_require__(2909);
;// CONCATENATED MODULE: ./src/check/schema-diagnostics.ts









function schemaDiagnostics(admitted) {
    const { subject, view } = admitted;
    // Flux decrypts such a resource before the cluster sees it.
    if (subject.resource.node.get('sops'))
        return [];
    const { apiVersion, kind } = subject.id;
    const meant = (0,kube_kinds/* kindMeant */.Cn)(apiVersion, kind);
    if (meant)
        return [
            (0,diagnostic/* errorAt */.Os)('schema-invalid', (0,node/* originAt */.iX)(subject.resource.node, 'kind'), `${apiVersion} has no kind "${kind}". Did you mean "${meant}"?`),
        ];
    return schemaFaults(subject.object, admitted, view.crdOf(subject.kind))
        .filter(({ path }) => !(0,stand_ins/* standInAt */.n)(subject.resource, path))
        .map((fault) => describeFault(fault, subject));
}
/** The message has no list index and no namespace, so that it stays the same when those move. */
function describeFault(fault, subject) {
    const { severity, path, object, cause } = fault;
    const what = `${subject.id.kind} ${subject.resource.unhashedName ?? subject.id.name}`;
    const problem = fault.message.replace((0,json/* describePath */.NH)(path), () => (0,field_name/* fieldName */.w)(object, path));
    const place = (0,results/* placeOf */.$t)(subject, fault, path, []);
    if (!cause)
        return { code: 'schema-invalid', severity, message: `${what}: ${problem}`, ...place };
    const { policy, verdict } = cause;
    const who = `The policy ${policy.name}${verdict.rule ? ` (rule ${verdict.rule})` : ''}`;
    const optOut = ['ClusterPolicy', 'Policy'].includes(policy.kind) ? ', or set spec.schemaValidation to false' : '';
    const message = `${who} makes ${what} invalid: ${problem} Correct the mutation${optOut}.`;
    const mutation = (0,origin/* related */._2)(verdict.policyLocation, 'The mutation is here.');
    return { code: 'schema-invalid', severity, message, location: place.location, related: [mutation, ...place.related] };
}

;// CONCATENATED MODULE: ./src/check/resource-review.ts











/** Makes the requests that a change makes for each resource, and enters what they find. */
class ResourceReview {
    constructor(cluster, ledger) {
        this.cluster = cluster;
        this.ledger = ledger;
        this.targetResults = new Set();
    }
    /** `created` is the head's CREATE, when the caller has already made it. */
    review(pair, created) {
        const { head, base } = this.cluster;
        if (pair.head)
            this.reviewPresent(pair, created ?? head.create(pair.head));
        else if (pair.base && base)
            this.reviewRemoved(base.create(pair.base));
    }
    reviewPresent(pair, created) {
        const { cluster, ledger } = this;
        const { subject } = created;
        const faults = schemaDiagnostics(created);
        const isAsBefore = pair.change === 'unchanged' && !cluster.rulesChanged && !cluster.readsChangedData(created);
        const { head, base } = cluster;
        const before = isAsBefore ? undefined : pair.base && base?.create(pair.base);
        const isEdited = pair.change === 'edited';
        const compared = before && base ? compareResource(created, before, isEdited, head, base) : uncompared(created, isAsBefore);
        const setting = this.settingOf(subject, pair.change, compared.findings);
        const isExposed = [created, compared.request, before].some(touchesSecret);
        for (const finding of compared.findings) {
            this.enter(finding, setting, compared.isExisting(finding) ? 'existing' : 'new', compared.isRefused(finding), isExposed);
        }
        if (before)
            this.enterFixed(compared.fixed, before, pair.change, isExposed);
        ledger.resources++;
        ledger.addDiagnostics(faults, before ? schemaDiagnostics(before) : isAsBefore ? faults : [], subject.root, () => isEdited);
        if (pair.change !== 'unchanged')
            this.enterReactions(compared.request, pair.change);
        else if (cluster.changedPolicies.size > 0)
            this.enterReactions(created, pair.change, cluster.changedPolicies);
    }
    reviewRemoved(before) {
        const { subject } = before;
        const isExposed = touchesSecret(before);
        this.enterFixed((0,stand_ins/* withoutGuesses */.m)(before.findings, subject.resource).filter(compare_findings/* isProblem */.AN), before, 'removed', isExposed);
        const deleted = this.cluster.head.delete(before);
        const hasConsequences = deleted.findings.length > 0 || this.cluster.head.react(deleted).length > 0;
        if (!hasConsequences || this.cluster.stillHolds(subject))
            return;
        const setting = this.settingOf(subject, 'removed', deleted.findings, 'base');
        for (const finding of (0,stand_ins/* withoutGuesses */.m)(deleted.findings, subject.resource)) {
            this.enter(finding, setting, 'new', false, isExposed || touchesSecret(deleted));
        }
        this.enterReactions(deleted, 'removed');
    }
    /** A policy that no longer loads has mended nothing. */
    enterFixed(findings, before, resourceChange, isExposed) {
        const setting = this.settingOf(before.subject, resourceChange, before.findings, 'base');
        const { policies, diagnostics } = this.cluster.head.rules;
        const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
        for (const finding of findings) {
            const isBroken = hasErrors && !policies.policies.some(({ name, isUnloaded }) => name === finding.policy.name && !isUnloaded);
            if (!isBroken)
                this.enter(finding, setting, 'fixed', false, isExposed);
        }
    }
    enterReactions(trigger, resourceChange, changedPolicies) {
        const findings = this.cluster.head.react(trigger, changedPolicies);
        for (const finding of findings) {
            const { target } = finding.verdict;
            if (target)
                this.enterTarget(finding, target, trigger);
            else {
                const setting = this.settingOf(trigger.subject, resourceChange, [], resourceChange === 'removed' ? 'base' : undefined);
                this.enter(finding, setting, 'new', false, touchesSecret(trigger));
            }
        }
    }
    /** Many triggers may do the same to one target, which is reported once. */
    enterTarget(finding, target, trigger) {
        const { view } = trigger;
        const subject = view.seen.get(target) ??
            [...view.seen.values()].find(({ id }) => (0,json/* jsonEquals */.A)({ ...id }, { ...(0,model_resource/* idOf */.TH)(target) })) ??
            trigger.subject;
        const key = `${(0,pairing/* subjectKey */.ow)(subject)}\0${(0,compare_findings/* placeKey */.r4)(finding)}\0${JSON.stringify(finding.verdict.mutation?.after)}`;
        if (this.targetResults.has(key))
            return;
        this.targetResults.add(key);
        const setting = this.settingOf(subject, this.cluster.changeOf(subject), []);
        this.enter({ ...finding, object: target }, setting, 'new', false, touchesSecret(trigger));
        for (const fault of finding.policy.schemaValidation ? faultsOfMutation(finding, view.crdOf(subject.kind)) : []) {
            this.ledger.addDiagnostic(describeFault(fault, subject), 'new', subject.root);
        }
    }
    enter(finding, setting, change, refused, isExposed) {
        const { ledger } = this;
        const { verdict, object } = finding;
        const result = (0,results/* resultOf */.Bg)(finding, setting, change, (0,gate/* verdictBlocks */.w)(ledger.gate, verdict, change, refused));
        ledger.results.push(result);
        if (isExposed)
            ledger.exposed.set(result, finding.policy);
        else if (verdict.onlyAllowed !== undefined && verdict.field && !setting.side) {
            const { node, isExact } = (0,locate/* locate */.x)(setting.subject.resource.node, object, verdict.field);
            if (isExact)
                ledger.mendable.set(result, { node, value: verdict.onlyAllowed });
        }
    }
    settingOf(subject, resourceChange, findings, side) {
        return { cluster: this.cluster.head.plan.name, subject, resourceChange, findings, side };
    }
}
function touchesSecret(admitted) {
    return admitted?.view.seesSecret ?? false;
}

// EXTERNAL MODULE: ./src/check/root-pairs.ts
var root_pairs = __webpack_require__(6410);
// EXTERNAL MODULE: ./src/check/rules.ts
var rules = __webpack_require__(4327);
// EXTERNAL MODULE: ./src/check/world.ts + 12 modules
var world = __webpack_require__(8353);
;// CONCATENATED MODULE: ./src/check/cluster-review.ts













/** Reviews the roots of one cluster that a change can affect. */
class ClusterReview {
    constructor(pairing, ledger, options) {
        this.pairing = pairing;
        this.ledger = ledger;
        this.options = options;
        this.touched = new Map();
        this.changes = new Map();
        this.changedData = [];
        const { judge: head, base } = pairing;
        this.head = head;
        this.base = base;
        this.near = (0,root_pairs/* pairRoots */.cC)(pairing, options.among);
        this.rulesChanged = options.everything || (base !== undefined && !(0,rules/* sameRules */.G)(head.rules, base.rules));
        this.changedPolicies = new Set(base && this.rulesChanged ? namesThatDiffer(head.rules.documents, base.rules.documents) : []);
        if (base)
            this.pairTouchedRoots(base);
        this.changedKeys = new Set(this.changedData.flatMap(cluster_view/* readKeysOf */.a));
        this.resources = new ResourceReview(this, ledger);
    }
    run() {
        const mayDepend = this.rulesChanged ? () => true : this.dataDependence();
        for (const name of this.changedPolicies)
            this.ledger.changedPolicies.add(name);
        const { among, scope, onProgress } = this.options;
        const { pairs } = mayDepend && among ? (0,root_pairs/* pairRoots */.cC)(this.pairing, undefined) : this.near;
        const chosen = pairs.filter(({ root, isTouched }) => scope(root) && (isTouched || mayDepend?.(root)));
        for (const [index, pair] of chosen.entries()) {
            if (pair.isTouched)
                this.reviewTouched(pair);
            else
                this.reviewUntouched(pair.root);
            onProgress?.(index + 1, chosen.length);
        }
    }
    readsChangedData({ view }) {
        return this.changedKeys.size > 0 && [...view.reads].some((key) => this.changedKeys.has(key));
    }
    changeOf(subject) {
        return this.base ? (this.changes.get(`${subject.root}\0${(0,pairing/* subjectKey */.ow)(subject)}`) ?? 'unchanged') : 'added';
    }
    stillHolds({ id, kind }) {
        const namesakes = this.head.catalog
            .named(id.kind, id.namespace, id.name)
            .filter((other) => other.kind.group === kind.group);
        return namesakes.some((other) => !this.near.leftOver.has(other.root));
    }
    pairTouchedRoots(base) {
        const touched = this.near.pairs.filter(({ isTouched }) => isTouched);
        const withinRoots = touched.map((roots) => (0,pairing/* pairWithinRoot */.w0)(roots.head ? this.head.catalog.subjectsOf(roots.head) : [], roots.base ? base.catalog.subjectsOf(roots.base) : []));
        const absorbed = this.near.absorbed.flatMap((root) => base.catalog.subjectsOf(root));
        const paired = (0,pairing/* pairAcrossRoots */.TD)(withinRoots, absorbed);
        for (const [index, roots] of touched.entries()) {
            // What a root fails to render has not been removed.
            const pairs = (paired[index] ?? []).filter(({ head }) => head || !rendersLess(roots));
            this.touched.set(roots.root.key, pairs);
            for (const { head, base: before, change } of pairs.filter((pair) => pair.change !== 'unchanged')) {
                if (head)
                    this.changes.set(`${head.root}\0${(0,pairing/* subjectKey */.ow)(head)}`, change);
                this.changedData.push(...[head, before].filter((subject) => subject !== undefined));
            }
        }
    }
    /** Which untouched roots are worth admitting, to learn whether their policies read something that changed. */
    dataDependence() {
        if (this.changedData.length === 0)
            return undefined;
        const mayRead = dataInterestOf(this.head.rules.documents.map(({ value }) => value));
        if (this.changedData.some(({ kind }) => mayRead(kind)))
            return () => true;
        const groups = this.changedData.flatMap(({ id, object }) => id.kind === catalog/* CRD */.m ? ((0,json/* stringAt */.bX)(object, 'spec', 'group') ?? []) : []);
        if (groups.length === 0)
            return undefined;
        const users = new Set(this.head.side.search.mentioning(this.head.plan.roots, [...new Set(groups)]));
        return (root) => users.has(root);
    }
    reviewTouched(roots) {
        const { root, head, base } = roots;
        const pairs = this.touched.get(root.key) ?? (0,pairing/* pairWithinRoot */.w0)(this.head.catalog.subjectsOf(root), []);
        const diagnostics = head?.render().diagnostics ?? [];
        this.enterRoot(root, pairs.length, diagnostics, base?.render().diagnostics ?? []);
        for (const pair of pairs) {
            const subject = pair.head ?? pair.base;
            if (this.base && subject && pair.change !== 'unchanged')
                this.ledger.addRenderedChange(this.head.plan.name, subject, pair.base, pair.head);
            this.resources.review(pair);
        }
    }
    /** It renders the same on both sides, so one rendering serves for both. */
    reviewUntouched(root) {
        const created = this.head.catalog.subjectsOf(root).map((subject) => this.head.create(subject));
        const readsCrd = ({ subject }) => this.changedKeys.has(`${catalog/* CRD */.m}/${subject.kind.group}`);
        if (!this.rulesChanged && !created.some((admitted) => this.readsChangedData(admitted) || readsCrd(admitted)))
            return;
        const { diagnostics } = root.render();
        this.enterRoot(root, created.length, diagnostics, diagnostics);
        for (const admitted of created)
            this.resources.review({ head: admitted.subject, base: admitted.subject, change: 'unchanged' }, admitted);
    }
    enterRoot(root, resources, diagnostics, before) {
        const { ledger, head } = this;
        ledger.reviewed.add(root);
        const isPolicyFault = (diagnostic) => head.rules.diagnostics.some(({ location, message }) => message === diagnostic.message && location.file === diagnostic.location.file);
        // A file that is only warned of, such as a stray patch, is no root.
        const faults = diagnostics.filter(({ severity }) => root.source.type !== 'file' || severity === 'error');
        if (resources > 0 || !faults.every(isPolicyFault))
            ledger.addRoot(head.plan.name, root.path);
        ledger.addDiagnostics(diagnostics, before, root.path);
        if (resources === 0 || (0,world/* hasPolicies */.nT)(head.rules))
            return;
        const message = `The cluster "${head.plan.name}" has no policies, so its resources were not evaluated. Name them under "policies" in .preadmit.yaml.`;
        const at = head.plan.config.policies?.[0]?.at ?? head.plan.roots()[0]?.source.location ?? root.source.location;
        ledger.addDiagnostic((0,diagnostic/* warningAt */.MK)('not-rendered', at, message), this.base && !(0,world/* hasPolicies */.nT)(this.base.rules) ? 'existing' : 'new', root.path);
    }
}
function rendersLess({ head, base }) {
    const before = base?.render().diagnostics ?? [];
    return (head?.render().diagnostics ?? []).some(({ severity, code, message }) => (severity === 'error' || code === 'not-rendered') && !before.some((old) => old.message === message));
}
function namesThatDiffer(head, base) {
    const missingFrom = (documents, others) => {
        const byKey = (0,group_by/* groupBy */.$)(others, policy_sources/* policyKeyOf */.ZB);
        return documents.filter((one) => !byKey.get((0,policy_sources/* policyKeyOf */.ZB)(one))?.some((other) => (0,json/* jsonEquals */.A)(one.value, other.value)));
    };
    return [...missingFrom(head, base), ...missingFrom(base, head)].map(({ value }) => (0,model_resource/* idOf */.TH)(value).name);
}

// EXTERNAL MODULE: ./src/check/ledger.ts
var check_ledger = __webpack_require__(4647);
;// CONCATENATED MODULE: ./src/check/review.ts





/** Judges the head's resources, and labels what is found by what the base's own policies find in the base's. */
function review({ sides, head, base, scope, everything, focus, gate }) {
    const ledger = new check_ledger/* Ledger */.O(gate);
    const reaches = sides.base && base && (0,root_pairs/* reachesOf */.Zg)(head, base, sides.base);
    const among = everything ? undefined : (reaches?.focus ?? focus);
    for (const judge of head.judges) {
        const pairing = { judge, world: head, base: base && (0,root_pairs/* counterpartOf */.rY)(judge, head, base), reaches };
        new ClusterReview(pairing, ledger, {
            scope,
            everything,
            among: base && !pairing.base ? undefined : among,
            onProgress: gate.onProgress,
        }).run();
    }
    for (const root of head.plan.unclustered(among).filter(scope))
        enterUnclustered(root, head, base, reaches, ledger);
    return ledger;
}
function enterUnclustered(root, head, base, reaches, ledger) {
    const before = base?.plan.unclustered(new Set([root.path])).find(({ key }) => key === root.key);
    if (before && reaches && !reaches.head.covers(root.source.inputs) && !reaches.base.covers(before.source.inputs))
        return;
    const { resources, diagnostics } = root.render();
    const lineOf = ({ node: { origin } }) => `${origin.file}:${origin.line}`;
    const policyData = new Set(head.judges.flatMap(({ rules }) => rules.data.map(lineOf)));
    if (diagnostics.length === 0 &&
        resources.every((resource) => (0,kinds/* engineOf */.ky)(resource.node.value) || policyData.has(lineOf(resource))))
        return;
    const message = `${root.path} belongs to no cluster, so it was not checked. Add it to a cluster's "paths", or to "ignore".`;
    ledger.addDiagnostic((0,diagnostic/* warningAt */.MK)('not-rendered', root.source.location, message), before ? 'existing' : 'new', root.path);
}

// EXTERNAL MODULE: ./src/check/scope.ts
var check_scope = __webpack_require__(7340);
// EXTERNAL MODULE: ./src/check/sides.ts + 7 modules
var check_sides = __webpack_require__(3801);
;// CONCATENATED MODULE: ./src/check/source-lines.ts

/** Looks up the text of lines that locations name. */
class SourceLines {
    constructor(tree, stdin) {
        this.tree = tree;
        this.stdin = stdin;
        this.files = new Map();
    }
    /** Undefined for a file that the tree does not hold, such as a remote one. */
    at({ file, line }) {
        const lines = this.files.get(file) ?? this.read(file)?.text.split(/\r\n?|\n/) ?? [];
        this.files.set(file, lines);
        return lines[line - 1];
    }
    read(file) {
        try {
            return file === this.stdin?.name ? this.stdin : this.tree.read(file);
        }
        catch (error) {
            if (error instanceof diagnostic/* InputError */.dz)
                return undefined;
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/model/overlay-tree.ts
var overlay_tree = __webpack_require__(9362);
// EXTERNAL MODULE: ./src/yaml/scalars.ts
var scalars = __webpack_require__(3922);
;// CONCATENATED MODULE: ./src/check/suggestions.ts







/** Each one is tried by rendering and judging its roots again, and a review with more would be noise. */
const MOST_SUGGESTIONS = 10;
/** One-line edits to changed files, each seen to mend its failures and to cause none. */
function findSuggestions(ledger, worlds, head) {
    const lines = new SourceLines(head.side.tree);
    const edits = [...ledger.mendable].flatMap(([result, mendable]) => {
        const line = worlds.sides.base?.changed.has(result.location.file) ? lines.at(result.location) : undefined;
        const text = line === undefined ? undefined : rewritten(line, mendable);
        return text === undefined ? [] : [{ result, text }];
    });
    const urgentFirst = edits.sort((a, b) => Number(b.result.blocking) - Number(a.result.blocking));
    const groups = (0,group_by/* groupBy */.$)(urgentFirst, ({ result: { location }, text }) => `${location.file}\0${location.line}\0${text}`);
    const suggestions = new Map();
    for (const group of [...groups.values()].slice(0, MOST_SUGGESTIONS)) {
        const [first] = group;
        if (!first)
            continue;
        const failures = group.map(({ result }) => result);
        const edited = withLine(worlds.sides, first.result.location, first.text);
        const roots = new Set(failures.map(({ root }) => root));
        const before = new Set(problemsIn(ledger));
        const after = review({
            sides: { workspace: worlds.sides.workspace, head: edited },
            head: worlds.sideUnder(edited, head),
            base: undefined,
            scope: ({ path }) => roots.has(path),
            everything: false,
            focus: roots,
            gate: { failOn: 'new', strict: false },
        });
        const remaining = new Set(problemsIn(after));
        const mends = after.resources > 0 && [...remaining].every((key) => before.has(key));
        // The review makes no UPDATE, so it cannot vouch for a failure that only an UPDATE shows.
        for (const failure of mends ? failures : []) {
            if (failure.operation === 'CREATE' && !remaining.has(problemKey(failure)))
                suggestions.set(failure, first.text);
        }
    }
    return suggestions;
}
/** Replaces the value where the line plainly spells it out, keeping its quotes and any comment. */
function rewritten(line, { node, value }) {
    if (node.kind !== 'scalar' || node.text === '' || node.origin.via)
        return undefined;
    const quote = node.style === 'double' ? '"' : node.style === 'single' ? "'" : '';
    const old = `${quote}${node.text}${quote}`;
    const starts = [];
    for (let at = line.indexOf(old); at >= 0; at = line.indexOf(old, at + 1)) {
        if (/[:[,-]\s*$/.test(line.slice(Math.max(at - 20, 0), at)) && /^\s*($|[,\]}#])/.test(line.slice(at + old.length)))
            starts.push(at);
    }
    const [start] = starts;
    if (start === undefined || starts.length > 1)
        return undefined;
    const isPlainSafe = typeof value === 'string' &&
        quote === '' &&
        /^[\w./][\w./:@-]*$/.test(value) &&
        !value.endsWith(':') &&
        !(0,scalars/* resolveNonString */.p)(value, 'kubectl') &&
        !(0,scalars/* resolveNonString */.p)(value, 'kustomize');
    return line.slice(0, start) + (isPlainSafe ? value : JSON.stringify(value)) + line.slice(start + old.length);
}
function withLine({ head, workspace }, { file, line }, text) {
    const lines = head.tree.read(file)?.text.split(/\r\n?|\n/) ?? [];
    const bytes = Buffer.from(lines.with(line - 1, text).join('\n'));
    const tree = (0,overlay_tree/* overlayTree */.t)(head.tree, new Map([[file, { type: 'file', bytes: () => bytes }]]));
    return new check_sides/* Side */.m(tree, workspace, { side: head, changed: new Set([file]) });
}
function problemKey({ cluster, root, resource, policy, rule, field }) {
    return [cluster, root, (0,model_resource/* describeResource */.w9)(resource), policy, rule, field].join('\0');
}
function problemsIn({ results, diagnostics }) {
    return [
        ...results
            .filter(({ outcome, change }) => ['failed', 'error', 'unevaluated'].includes(outcome) && change !== 'fixed')
            .map(problemKey),
        ...diagnostics
            .filter(({ severity, change }) => severity === 'error' && change !== 'fixed')
            .map(({ message }) => message),
    ];
}

;// CONCATENATED MODULE: ./src/check/run-check.ts













/** The whole check. Throws a `SetupError` when it cannot do its job. */
async function runCheck(settings) {
    if (settings.stdin && settings.base)
        throw new diagnostic/* SetupError */.w3('Piped manifests have no base to compare with. Drop --base or "-".');
    const sides = (0,check_sides/* openSides */.P)(settings);
    const worlds = new world/* Worlds */.mg(sides);
    const baseBinds = settings.policiesFrom === 'base' && sides.base !== undefined;
    const own = await worlds.own(sides.head, !baseBinds);
    const base = sides.base && (await worlds.own(sides.base.side, baseBinds));
    const head = base ? worlds.withEmptiedClusters(baseBinds ? worlds.sideUnder(sides.head, base) : own, base) : own;
    const all = base ? [head, base] : [head];
    const scope = (0,check_scope/* scopeOf */.O)(worlds, all);
    (0,world/* requireConfiguredPaths */.G8)(head, base);
    // A change that breaks the only policies is at fault itself, which only the review can show.
    if (!base?.judges.some(({ rules }) => (0,world/* hasPolicies */.nT)(rules)))
        (0,world/* requirePolicies */.Qe)(head, settings);
    const configChanged = base !== undefined && head.config.fingerprint !== base.config.fingerprint;
    const ledger = review({ sides, head, base, scope, everything: configChanged, gate: settings });
    if (!ledger.diagnostics.some(({ severity, change }) => severity === 'error' && change === 'new'))
        (0,world/* requirePolicies */.Qe)(head, settings);
    for (const world of baseBinds ? [own, head] : [own])
        enterPolicyMistakes(ledger, world, base);
    if (worlds.stdin && ledger.resources === 0 && ledger.diagnostics.every(({ blocking }) => !blocking)) {
        throw new diagnostic/* SetupError */.w3('Standard input holds no Kubernetes resources. Check the command that feeds it.');
    }
    if (base && !baseBinds && (configChanged || rulesDiffer(head, base)))
        enterWeakenings(ledger, worlds, head, base);
    return assembleReport(ledger, {
        base: sides.base?.commit,
        redaction: new redaction/* Redaction */.k(all, [...ledger.reviewed]),
        lines: new SourceLines(sides.head.tree, worlds.stdin),
        suggestions: settings.suggestions ? findSuggestions(ledger, worlds, head) : new Map(),
    });
}
function rulesDiffer(head, base) {
    return head.judges.some((judge) => {
        const before = (0,root_pairs/* counterpartOf */.rY)(judge, head, base);
        return !before || !(0,rules/* sameRules */.G)(judge.rules, before.rules);
    });
}
/** Judges the head once more, by the base's rules, to see what the change's own rules let in. */
function enterWeakenings(ledger, worlds, head, base) {
    const { sides } = worlds;
    const bound = worlds.sideUnder(sides.head, base);
    const gate = { failOn: ledger.gate.failOn, strict: false };
    const underBase = review({
        sides,
        head: bound,
        base,
        scope: (0,check_scope/* scopeOf */.O)(worlds, [bound, head, base]),
        everything: true,
        gate,
    });
    for (const warning of weakenings(ledger.results, underBase.results, head, base))
        ledger.addDiagnostic(warning, 'new');
}
/** An old mistake blocks too when the change edits its policy, or when it leaves a cluster with no policy at all. */
function enterPolicyMistakes(ledger, head, base) {
    for (const judge of head.judges) {
        const { diagnostics, policies, documents } = judge.rules;
        const before = base && ((0,root_pairs/* counterpartOf */.rY)(judge, head, base) ?? base.judges.at(-1));
        const checkedNothing = policies.policies.every(({ isUnloaded }) => isUnloaded) &&
            ledger.roots.some(({ cluster }) => cluster === judge.plan.name);
        const edited = new Set(documents.filter(({ value }) => ledger.changedPolicies.has((0,model_resource/* idOf */.TH)(value).name)).map(({ origin }) => origin.file));
        ledger.addDiagnostics(diagnostics, before?.rules.diagnostics ?? [], undefined, ({ location }) => checkedNothing || edited.has(location.file));
    }
}

// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/check-flags.ts
var check_flags = __webpack_require__(3284);
// EXTERNAL MODULE: ./src/cli/output.ts + 3 modules
var output = __webpack_require__(1287);
;// CONCATENATED MODULE: ./src/cli/commands/check.ts





const HELP = `Render manifests, evaluate policies and report.

Usage: preadmit check [PATH...] [FLAGS]

PATH is a folder, file or glob that narrows the roots. "-" reads rendered manifests from standard input.

Flags:
  --base REF              Check what differs from the merge base of REF and HEAD. Default: check everything
  --policies-from SIDE    head or base: whose policies and configuration judge the change. Default: head
  --fail-on WHICH         new, all or never. Default: new
  --strict                Whatever was not evaluated or rendered blocks too, and so does a weakened gate
${check_flags/* JUDGING_HELP */.FJ}
${output/* OUTPUT_HELP */.IG}
  --badge FILE            Write a status badge of a full scan: shields JSON for a .json file, else SVG

Examples:
  preadmit check --base main
  preadmit check apps/shop --policies builtin:pod-security-restricted
  helm template ./chart | preadmit check - --policies policies
  preadmit check --format sarif --output preadmit.sarif

Exit codes: 0 passed, 1 something blocks, 2 could not run.
`;
async function run(args) {
    const { values: flags, positionals } = (0,cli_arguments/* parseArguments */.W)(args, {
        ...check_flags/* JUDGING_FLAGS */.ZL,
        ...check_flags/* GATE_FLAGS */.yd,
        ...output/* OUTPUT_FLAGS */.Qf,
        badge: { type: 'string' },
    });
    const format = (0,output/* formatFrom */.Kv)(flags.format);
    if (flags.badge !== undefined && flags.base !== undefined) {
        throw new diagnostic/* SetupError */.w3('A badge speaks for the whole repository, so it needs a full scan. Drop --base.');
    }
    const report = await runCheck({ ...(0,check_flags/* settingsFrom */.ms)(flags, positionals), onProgress: (0,output/* progressMeter */.Pg)() });
    await (0,output/* printReport */.Y_)(report, format, flags.output);
    if (flags.badge !== undefined) {
        const { badgeJson, badgeSvg } = await __webpack_require__.e(/* import() */ 793).then(__webpack_require__.bind(__webpack_require__, 793));
        (0,output/* writeFile */._h)(flags.badge, [/\.json$/i.test(flags.badge) ? badgeJson(report) : badgeSvg(report)]);
    }
    return report.conclusion === 'pass' ? 0 : 1;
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
