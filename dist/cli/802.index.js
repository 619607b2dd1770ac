export const id = 802;
export const ids = [802];
export const modules = {

/***/ 7705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ departures)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);
/* harmony import */ var _jmespath_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2949);


/**
 * Where a value departs from an assertion tree. A map in the tree asserts only its own keys; `(expression)` as a key
 * or a value is JMESPath; `~.key` asserts each item; and `\text\` is literal. Throws what a bad expression throws.
 */
function departures(tree, value, path = []) {
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(tree))
        return Object.entries(tree).flatMap(([key, subtree]) => underKey(key, subtree, value, path));
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(tree)) {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(value) || value.length !== tree.length)
            return [departure(path, `a list of ${tree.length}`, value)];
        return tree.flatMap((subtree, index) => departures(subtree, value[index], [...path, index]));
    }
    const expected = typeof tree === 'string' ? interpret(tree, value, (text) => text) : tree;
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEquals */ .A)(expected, value ?? null) ? [] : [departure(path, JSON.stringify(expected), value)];
}
function underKey(key, subtree, parent, path) {
    const [loop = ''] = /^~\w*\./.exec(key) ?? [];
    const statement = key.slice(loop.length).replace(/->\w+$/, '');
    const value = interpret(statement, parent, (name) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .field */ .ZZ)(parent, name));
    const here = [...path, key];
    if (!loop)
        return departures(subtree, value, here);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(value) && !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return [departure(here, 'a list or a map', value)];
    return Object.values(value).flatMap((item, index) => departures(subtree, item, [...here, index]));
}
function interpret(text, current, plain) {
    const inner = text.slice(1, -1);
    if (text.startsWith('(') && text.endsWith(')'))
        return (0,_jmespath_index_js__WEBPACK_IMPORTED_MODULE_0__/* .compileQuery */ .YM)(inner).run(current ?? null);
    return plain(text.length > 1 && text.startsWith('\\') && text.endsWith('\\') ? inner : text);
}
function departure(path, expected, value) {
    return `${(0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .describePath */ .NH)(path)} is ${value === undefined ? 'missing' : JSON.stringify(value)}, not ${expected}.`;
}


/***/ }),

/***/ 1110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   Ep: () => (/* binding */ parseGoFloat),
/* harmony export */   Pl: () => (/* binding */ goJson),
/* harmony export */   YM: () => (/* binding */ goDecimal),
/* harmony export */   _y: () => (/* binding */ goText),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   t$: () => (/* binding */ goFloat)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7979);

// Kyverno compares and substitutes values as the text that Go prints for them.
/** Go's `%v` of a float: the shortest digits, with an exponent from a million up (`3e+07`) and below 0.0001. */
function goFloat(value) {
    if (!Number.isFinite(value))
        return Number.isNaN(value) ? 'NaN' : `${value > 0 ? '+' : '-'}Inf`;
    const size = Math.abs(value);
    if (size === 0 || (size >= 1e-4 && size < 1e6))
        return String(value);
    return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
}
/** Go's `FormatFloat(value, 'f', -1, 64)`: the shortest digits, and never an exponent. */
function goDecimal(value) {
    const [mantissa = '', exponent] = String(Math.abs(value)).split('e');
    if (exponent === undefined)
        return String(value);
    const digits = mantissa.replace('.', '');
    const power = Number(exponent);
    return (value < 0 ? '-' : '') + (power > 0 ? digits.padEnd(power + 1, '0') : `0.${'0'.repeat(-power - 1)}${digits}`);
}
/** Go's `%v` of a decoded JSON value: `[a b]`, `map[k:v]`, `<nil>`. */
function goText(value) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'number')
        return goFloat(value);
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(value))
        return `[${value.map(goText).join(' ')}]`;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return value === null ? '<nil>' : String(value);
    const entries = sortedEntries(value).map(([key, child]) => `${key}:${goText(child)}`);
    return `map[${entries.join(' ')}]`;
}
/** Go's `json.Marshal`: keys are sorted, and `<`, `>` and `&` are escaped. */
function goJson(value) {
    if (typeof value === 'string')
        return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
    if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(value))
        return `[${value.map(goJson).join(',')}]`;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return JSON.stringify(value);
    const entries = sortedEntries(value).map(([key, child]) => `${goJson(key)}:${goJson(child)}`);
    return `{${entries.join(',')}}`;
}
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
/** Go orders text by code point, where JavaScript's `<` goes by UTF-16 unit. */
function compareText(a, b) {
    if (a === b)
        return 0;
    let at = 0;
    while (a.charCodeAt(at) === b.charCodeAt(at))
        at++;
    return (a.codePointAt(at) ?? -1) < (b.codePointAt(at) ?? -1) ? -1 : 1;
}
function sortedEntries(object) {
    return Object.entries(object).sort(([a], [b]) => compareText(a, b));
}
/** Go's `ParseFloat` for decimal text, with `Inf` and `NaN`; undefined for anything else. */
function parseGoFloat(text) {
    if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text)) {
        const value = Number(text);
        return Number.isFinite(value) ? value : undefined;
    }
    if (/^[+-]?inf(?:inity)?$/i.test(text))
        return text[0] === '-' ? -Infinity : Infinity;
    return /^nan$/i.test(text) ? Number.NaN : undefined;
}


/***/ }),

/***/ 3163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ compileRegex),
/* harmony export */   J: () => (/* binding */ RegexSyntaxError)
/* harmony export */ });
/* harmony import */ var _model_late_package_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(920);

const re2 = (0,_model_late_package_js__WEBPACK_IMPORTED_MODULE_0__/* .latePackage */ .H)('#re2js');
class RegexSyntaxError extends Error {
}
/** Patterns can be built from resource data, so the cache must not grow without end. */
const CACHE_SIZE = 2000;
const compiled = new Map();
/** Compiles a pattern in Go's syntax. Matching takes linear time, so any pattern from a repository is safe. */
function compileRegex(pattern) {
    let regex = compiled.get(pattern);
    if (regex)
        return regex;
    const engine = re2().RE2JS;
    try {
        regex = engine.compile(pattern);
    }
    catch (error) {
        throw new RegexSyntaxError(error instanceof Error ? error.message : String(error));
    }
    if (compiled.size >= CACHE_SIZE)
        compiled.clear();
    compiled.set(pattern, regex);
    return regex;
}


/***/ }),

/***/ 7983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeCheck: () => (/* binding */ judgeCheck)
/* harmony export */ });
/* harmony import */ var _lang_assertion_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7705);
/* harmony import */ var _lang_jmespath_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2949);
/* harmony import */ var _model_origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1579);
/* harmony import */ var _model_resource_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7813);
/* harmony import */ var _test_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4659);





function judgeCheck(check, subjects) {
    const about = { location: (0,_model_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .locationOf */ .hD)(check.origin), policy: 'check' };
    try {
        const findings = subjects
            .filter(({ object, isTarget }) => !isTarget && fits(check.match.resource, object))
            .flatMap(({ id, responses }) => responses
            .filter((response) => isPicked(check, response))
            .map((response) => ({
            ...about,
            policy: response.policy.name,
            rule: response.rule,
            resource: (0,_model_resource_js__WEBPACK_IMPORTED_MODULE_4__/* .describeResource */ .w9)(id),
            ...judge(check, response),
        })));
        return findings.length > 0 ? findings : [{ ...about, ...(0,_test_result_js__WEBPACK_IMPORTED_MODULE_2__/* .unchecked */ .VJ)('No result fits its "match".') }];
    }
    catch (error) {
        if (!(error instanceof _lang_jmespath_index_js__WEBPACK_IMPORTED_MODULE_1__/* .QuerySyntaxError */ .su || error instanceof _lang_jmespath_index_js__WEBPACK_IMPORTED_MODULE_1__/* .QueryError */ .lr || error instanceof _lang_jmespath_index_js__WEBPACK_IMPORTED_MODULE_1__/* .UnknownKeyError */ .u9))
            throw error;
        return [{ ...about, ...(0,_test_result_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(`An expression cannot be evaluated: ${error.message}`) }];
    }
}
/** A misspelt key picks nothing, which is reported. */
function fits(tree, value) {
    try {
        return tree === undefined || (0,_lang_assertion_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .departures */ .w)(tree, value).length === 0;
    }
    catch (error) {
        if (error instanceof _lang_jmespath_index_js__WEBPACK_IMPORTED_MODULE_1__/* .UnknownKeyError */ .u9)
            return false;
        throw error;
    }
}
function isPicked({ match }, { status, policy, rule = '' }) {
    return status !== 'excluded' && fits(match.policy, policy.node.value) && fits(match.rule, { name: rule });
}
function judge(check, { rule = '', type, status, message }) {
    if (status === 'unevaluated')
        return (0,_test_result_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(`Not evaluated. ${message}`);
    const result = { name: rule, ruleType: type, status: status === 'warn' ? 'fail' : status, message };
    const found = check.assert === undefined ? [] : (0,_lang_assertion_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .departures */ .w)(check.assert, result);
    if (found.length > 0)
        return (0,_test_result_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(found.join(' '));
    if (check.error !== undefined && fits(check.error, result))
        return (0,_test_result_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)('The result fits "error", and must not.');
    return _test_result_js__WEBPACK_IMPORTED_MODULE_2__/* .PASSED */ .f5;
}


/***/ })

};
