export const id = 983;
export const ids = [983];
export const modules = {

/***/ 7705:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ departures)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7979);
/* harmony import */ var _jmespath_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3746);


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

/***/ 7983:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeCheck: () => (/* binding */ judgeCheck)
/* harmony export */ });
/* harmony import */ var _lang_assertion_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7705);
/* harmony import */ var _lang_jmespath_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3746);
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
