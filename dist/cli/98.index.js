export const id = 98;
export const ids = [98];
export const modules = {

/***/ 4098:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HELP: () => (/* binding */ HELP),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/discovery/policy-sources.ts
var policy_sources = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/model/diagnostic.ts
var diagnostic = __webpack_require__(3302);
// EXTERNAL MODULE: ./src/policy/admission/compile.ts + 1 modules
var compile = __webpack_require__(703);
// EXTERNAL MODULE: ./src/check/ledger.ts
var check_ledger = __webpack_require__(4647);
// EXTERNAL MODULE: ./src/check/named-policies.ts
var named_policies = __webpack_require__(9372);
// EXTERNAL MODULE: ./src/check/sides.ts + 7 modules
var check_sides = __webpack_require__(3801);
// EXTERNAL MODULE: ./src/check/world.ts + 12 modules
var world = __webpack_require__(8353);
;// CONCATENATED MODULE: ./src/check/run-lint.ts







/** Reports the mistakes in `settings.policies`, or in the policies of every cluster. No resource is needed. */
async function runLint(settings) {
    const sides = (0,check_sides/* openSides */.P)(settings);
    const linted = settings.policies.length > 0
        ? [await lintNamed(sides)]
        : (await new world/* Worlds */.mg(sides).own(sides.head, true)).judges.map(({ rules }) => rules);
    const ledger = new check_ledger/* Ledger */.O(settings);
    for (const { diagnostics } of linted)
        ledger.addDiagnostics(diagnostics, []);
    const documents = new Set(linted.flatMap((rules) => rules.documents.map(({ origin }) => `${origin.file}:${origin.line}`))).size;
    const diagnostics = ledger.diagnostics.map((diagnostic) => ({
        ...diagnostic,
        blocking: diagnostic.blocking || settings.strict,
    }));
    if (documents === 0 && diagnostics.length === 0)
        throw new diagnostic/* SetupError */.w3('Found no policies to lint. Name the file or folder that holds them.');
    const report = {
        conclusion: diagnostics.some(({ blocking }) => blocking) ? 'fail' : 'pass',
        summary: { resources: 0, failed: 0, mutated: 0, excluded: 0, unevaluated: 0 },
        roots: [],
        results: [],
        diagnostics,
        changedPolicies: [],
        renderedChanges: [],
    };
    return { report, documents };
}
async function lintNamed(sides) {
    const named = (0,named_policies/* namedByFlags */.g)(sides, sides.workspace.settings.policies);
    const { documents, diagnostics } = (0,policy_sources/* policyDocumentsIn */.m6)(await (0,named_policies/* renderNamed */.i)(sides, sides.head, named, true));
    return { documents, diagnostics: [...diagnostics, ...(await (0,compile/* compilePolicies */.G)(documents)).diagnostics] };
}

// EXTERNAL MODULE: ./src/system/log.ts
var log = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/check-flags.ts
var check_flags = __webpack_require__(3284);
// EXTERNAL MODULE: ./src/cli/output.ts + 3 modules
var output = __webpack_require__(1287);
;// CONCATENATED MODULE: ./src/cli/commands/lint.ts





const HELP = `Report mistakes in policies, with no resources needed.

Usage: preadmit lint [PATH...] [FLAGS]

PATH is a file, folder, glob or kustomization of policies. Default: the repository's own.

Flags:
  --strict                Warnings fail too
  --config FILE           Default: .preadmit.yaml
  --allow-remote HOST     A host that bases and charts may be fetched from. Repeatable
${output/* OUTPUT_HELP */.IG}

Examples:
  preadmit lint
  preadmit lint policies --strict

Exit codes: 0 no errors, 1 errors, 2 could not run.
`;
async function run(args) {
    const { values: flags, positionals } = (0,cli_arguments/* parseArguments */.W)(args, {
        ...check_flags/* JUDGING_FLAGS */.ZL,
        ...output/* OUTPUT_FLAGS */.Qf,
        strict: { type: 'boolean' },
    });
    const format = (0,output/* formatFrom */.Kv)(flags.format);
    const { report, documents } = await runLint((0,check_flags/* settingsFrom */.ms)({ ...flags, policies: [...(flags.policies ?? []), ...positionals] }, []));
    if (format !== 'text')
        await (0,output/* printReport */.Y_)(report, format, flags.output);
    else {
        const lines = report.diagnostics.map(({ location, severity, code, message }) => `${location.file}:${location.line}: ${severity} ${code}: ${message}\n`);
        const errors = report.diagnostics.filter(({ severity }) => severity === 'error').length;
        const text = (0,log/* defuse */.VP)(`${lines.join('')}Policies: ${documents}. Errors: ${errors}. Warnings: ${lines.length - errors}.\n`);
        if (flags.output === undefined)
            (0,log/* writeOut */.sD)(text);
        else
            (0,output/* writeFile */._h)(flags.output, [text]);
    }
    return report.conclusion === 'pass' ? 0 : 1;
}


/***/ })

};
