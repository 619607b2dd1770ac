export const id = 157;
export const ids = [157];
export const modules = {

/***/ 5157:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BUILTIN_POLICIES: () => (/* binding */ BUILTIN_POLICIES),
/* harmony export */   builtinPolicy: () => (/* binding */ builtinPolicy)
/* harmony export */ });
/* harmony import */ var _model_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2909);

const LEVELS = new Map([
    ['builtin:pod-security-baseline', 'baseline'],
    ['builtin:pod-security-restricted', 'restricted'],
]);
const BUILTIN_POLICIES = [...LEVELS.keys()];
/** The enforced ClusterPolicy that a name such as `builtin:pod-security-baseline` stands for. */
function builtinPolicy(name) {
    const level = LEVELS.get(name);
    if (level === undefined)
        return undefined;
    const rule = {
        name: level,
        match: { any: [{ resources: { kinds: ['Pod'] } }] },
        validate: { failureAction: 'Enforce', podSecurity: { level, version: 'latest' } },
    };
    const policy = {
        apiVersion: 'kyverno.io/v1',
        kind: 'ClusterPolicy',
        metadata: { name: `pod-security-${level}` },
        spec: { rules: [rule] },
    };
    return (0,_model_node_js__WEBPACK_IMPORTED_MODULE_0__/* .nodeOf */ .E7)(policy, { file: name, line: 1 });
}


/***/ })

};
