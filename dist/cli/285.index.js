export const id = 285;
export const ids = [285];
export const modules = {

/***/ 125:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sizeOf),
/* harmony export */   e: () => (/* binding */ checkGrowth)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _patch_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6417);


const sizes = new WeakMap();
/** Counts a shared part once for each place that it appears in, but measures it only once. */
function sizeOf(node) {
    if (node.kind === 'scalar')
        return { values: 1, characters: node.text.length, depth: 0 };
    let size = sizes.get(node);
    if (size)
        return size;
    size = { values: 1, characters: 0, depth: 1 };
    for (const child of node.kind === 'map' ? node.entries.values() : node.items) {
        const { values, characters, depth } = sizeOf(child);
        size.values += values;
        size.characters += characters;
        size.depth = Math.max(size.depth, depth + 1);
    }
    sizes.set(node, size);
    return size;
}
/** Copying a value into itself doubles it at no cost, so a few copies could stand for more than any memory holds. */
function checkGrowth(result, at) {
    const { values, characters, depth } = sizeOf(result);
    if (depth > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nesting)
        throw new _patch_error_js__WEBPACK_IMPORTED_MODULE_1__/* .PatchError */ .D(`the result would nest deeper than ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nesting} levels`, at, true);
    if (values > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.valuesPerFile || characters > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.fileBytes)
        throw new _patch_error_js__WEBPACK_IMPORTED_MODULE_1__/* .PatchError */ .D('the result would be larger than a file may be', at, true);
}


/***/ }),

/***/ 291:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ applyJsonPatch)
/* harmony export */ });
/* harmony import */ var fast_json_patch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5952);
/* harmony import */ var fast_json_patch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(fast_json_patch__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7979);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _model_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2909);
/* harmony import */ var _growth_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(125);
/* harmony import */ var _patch_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6417);






const DIALECTS = {
    kustomize: { looseSyntax: true, missingKeyIsNull: true, addNeedsPath: true },
    kyverno: { looseSyntax: true, addCreatesParents: true, removeIgnoresMissing: true },
    strict: {},
};
/** Creating a list pads it with nulls up to the index asked for. */
const MAX_PADDING = 10_000;
/** Applies the operations in order. What they write keeps the origin that it has in the patch. */
function applyJsonPatch(target, operations, dialect) {
    return operations.reduce((document, source) => new Operation(source, DIALECTS[dialect]).applyTo(document), target);
}
class Operation {
    constructor(source, allows) {
        this.source = source;
        this.allows = allows;
        this.origin = source.origin;
        this.name = this.text('op');
    }
    applyTo(document) {
        const path = this.pointer('path');
        switch (this.name) {
            case 'add':
                if (path.length === 0 && this.allows.addNeedsPath)
                    throw this.failure('the path is empty');
                return this.add(document, path, this.value(), this.allows.addCreatesParents);
            case 'remove':
                return this.allows.removeIgnoresMissing && !this.find(document, path) ? document : this.remove(document, path);
            case 'replace':
                return this.replace(document, path, this.value());
            case 'move':
            case 'copy':
                return this.transfer(document, this.pointer('from'), path);
            case 'test':
                if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonEquals */ .A)(this.read(document, path, this.allows.looseSyntax).value, this.value().value))
                    return document;
                throw this.failure('the value differs');
            default:
                throw new _patch_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PatchError */ .D(`"${this.name}" is not one of add, remove, replace, move, copy and test`, this.origin);
        }
    }
    add(document, path, value, createParents = false) {
        return this.edit(document, path, value, createParents, (parent, step) => {
            if (parent.kind === 'map')
                return parent.with(step, value);
            const index = step === '-' ? parent.items.length : this.indexOf(step, parent.items.length + 1);
            if (index === undefined)
                throw this.failure(`the list has no position ${step}`);
            return new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ListNode */ .v5(parent.items.toSpliced(index, 0, value), parent.origin);
        });
    }
    remove(document, path) {
        return this.edit(document, path, undefined, false, (parent, step) => {
            if (!this.child(parent, step))
                throw this.missing(path);
            if (parent.kind === 'map')
                return parent.without(step);
            return new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ListNode */ .v5(parent.items.toSpliced(Number(step), 1), parent.origin);
        });
    }
    replace(document, path, value) {
        return this.edit(document, path, value, false, (parent, step) => {
            const mayAdd = parent.kind === 'map' && this.allows.missingKeyIsNull;
            if (!mayAdd && !this.child(parent, step))
                throw this.missing(path);
            return withChild(parent, step, value);
        });
    }
    transfer(document, from, path) {
        const moves = this.name === 'move';
        const value = this.read(document, from, !moves && this.allows.missingKeyIsNull);
        const result = this.add(moves ? this.remove(document, from) : document, path, value);
        (0,_growth_js__WEBPACK_IMPORTED_MODULE_2__/* .checkGrowth */ .e)(result, this.origin);
        return result;
    }
    /** Rebuilds the path down to the parent of its last step. An empty path gives `whole`. */
    edit(document, path, whole, createParents, change) {
        const descend = (node, depth) => {
            const step = path[depth] ?? '';
            const parent = createParents && (!node || isNull(node)) ? this.newParent(step) : node;
            if (!parent || parent.kind === 'scalar')
                throw this.missing(path.slice(0, depth), parent !== undefined);
            if (depth === path.length - 1)
                return change(parent, step);
            const child = this.child(parent, step);
            const changed = descend(child, depth + 1);
            if (child || parent.kind === 'map')
                return withChild(parent, step, changed);
            return new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ListNode */ .v5([...this.padded(parent.items, step), changed], parent.origin);
        };
        if (path.length > 0)
            return descend(document, 0);
        if (!whole)
            throw this.failure('the whole document cannot be removed');
        return whole;
    }
    newParent(step) {
        if (step !== '-' && !/^[-+]?\d+$/.test(step))
            return new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .MapNode */ .pA(new Map(), this.origin);
        return new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ListNode */ .v5(this.padded([], step), this.origin);
    }
    padded(items, step) {
        const length = step === '-' || step === '-1' ? items.length : Number(step);
        if (!(length >= 0 && length <= MAX_PADDING))
            throw this.failure(`the list has no position ${step}`);
        return Array.from({ length }, (_, index) => items[index] ?? new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ScalarNode */ .p(null, this.origin));
    }
    find(document, path) {
        return path.reduce((node, step) => this.child(node, step), document);
    }
    read(document, path, missingKeyIsNull = false) {
        const found = this.find(document, path);
        if (found)
            return found;
        if (!missingKeyIsNull || this.find(document, path.slice(0, -1))?.kind !== 'map')
            throw this.missing(path);
        return new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ScalarNode */ .p(null, this.origin);
    }
    child(parent, step) {
        if (parent?.kind !== 'list')
            return (0,_model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(parent, step);
        const index = this.indexOf(step, parent.items.length);
        return index === undefined ? undefined : parent.items[index];
    }
    indexOf(step, length) {
        if (!(this.allows.looseSyntax ? /^[-+]?\d+$/ : /^(0|[1-9]\d*)$/).test(step))
            return undefined;
        const index = Number(step) < 0 ? Number(step) + length : Number(step);
        return index >= 0 && index < length ? index : undefined;
    }
    value() {
        const value = (0,_model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(this.source, 'value');
        if (!value && !this.allows.looseSyntax)
            throw this.failure('it has no "value"');
        return value ?? new _model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .ScalarNode */ .p(null, this.origin);
    }
    text(key) {
        const node = (0,_model_node_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(this.source, key);
        if (node?.kind === 'scalar' && typeof node.value === 'string')
            return node.value;
        throw new _patch_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PatchError */ .D(`an operation needs a string "${key}"`, this.origin);
    }
    pointer(key) {
        const [head, ...steps] = this.text(key).split('/');
        // Go's library drops whatever comes before the first slash.
        if (head !== '' && (steps.length === 0 || !this.allows.looseSyntax))
            throw this.failure(`"${key}" must start with a slash`);
        if (steps.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting)
            throw new _patch_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PatchError */ .D(`a path may have at most ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting} steps`, this.origin, true);
        return steps.map((fast_json_patch__WEBPACK_IMPORTED_MODULE_0___default().unescapePathComponent));
    }
    missing(path, isScalar = false) {
        const pointer = `/${path.map((fast_json_patch__WEBPACK_IMPORTED_MODULE_0___default().escapePathComponent)).join('/')}`;
        return this.failure(`${pointer} ${isScalar ? 'is not a map or a list' : 'does not exist'}`);
    }
    failure(reason) {
        return new _patch_error_js__WEBPACK_IMPORTED_MODULE_3__/* .PatchError */ .D(`${this.name} at "${this.text('path')}" failed: ${reason}`, this.origin);
    }
}
function isNull(node) {
    return node.kind === 'scalar' && node.value === null;
}
function withChild(parent, step, child) {
    return parent.kind === 'map' ? parent.with(step, child) : parent.with(Number(step), child);
}


/***/ }),

/***/ 5470:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ builtinDefinition),
  L: () => (/* binding */ builtinSchema)
});

;// CONCATENATED MODULE: ./src/kube/patch/tables/merge-keys.json
const merge_keys_namespaceObject = /*#__PURE__*/JSON.parse('{"E":{"admissionregistration.k8s.io/v1":{"MutatingWebhookConfiguration":"admissionregistration.v1.MutatingWebhookConfiguration","ValidatingWebhookConfiguration":"admissionregistration.v1.ValidatingWebhookConfiguration"},"admissionregistration.k8s.io/v1beta1":{"MutatingWebhookConfiguration":"admissionregistration.v1beta1.MutatingWebhookConfiguration","ValidatingWebhookConfiguration":"admissionregistration.v1beta1.ValidatingWebhookConfiguration"},"apiextensions.k8s.io/v1":{"CustomResourceDefinition":"MetadataOnly"},"apiextensions.k8s.io/v1beta1":{"CustomResourceDefinition":"MetadataOnly"},"apiregistration.k8s.io/v1":{"APIService":"apiregistration.v1.APIService"},"apiregistration.k8s.io/v1beta1":{"APIService":"apiregistration.v1beta1.APIService"},"apps/v1":{"ControllerRevision":"MetadataOnly","DaemonSet":"apps.v1.DaemonSet","Deployment":"apps.v1.Deployment","ReplicaSet":"apps.v1.ReplicaSet","StatefulSet":"apps.v1.StatefulSet"},"authentication.k8s.io/v1":{"TokenRequest":"MetadataOnly","TokenReview":"MetadataOnly"},"authentication.k8s.io/v1beta1":{"TokenReview":"MetadataOnly"},"authorization.k8s.io/v1":{"LocalSubjectAccessReview":"MetadataOnly","SelfSubjectAccessReview":"MetadataOnly","SelfSubjectRulesReview":"MetadataOnly","SubjectAccessReview":"MetadataOnly"},"authorization.k8s.io/v1beta1":{"LocalSubjectAccessReview":"MetadataOnly","SelfSubjectAccessReview":"MetadataOnly","SelfSubjectRulesReview":"MetadataOnly","SubjectAccessReview":"MetadataOnly"},"autoscaling/v1":{"HorizontalPodAutoscaler":"MetadataOnly","Scale":"MetadataOnly"},"autoscaling/v2beta1":{"HorizontalPodAutoscaler":"MetadataOnly"},"autoscaling/v2beta2":{"HorizontalPodAutoscaler":"MetadataOnly"},"batch/v1":{"CronJob":"batch.v1.CronJob","Job":"batch.v1.Job"},"batch/v1beta1":{"CronJob":"batch.v1beta1.CronJob"},"certificates.k8s.io/v1":{"CertificateSigningRequest":"MetadataOnly"},"certificates.k8s.io/v1beta1":{"CertificateSigningRequest":"MetadataOnly"},"coordination.k8s.io/v1":{"Lease":"MetadataOnly"},"coordination.k8s.io/v1beta1":{"Lease":"MetadataOnly"},"discovery.k8s.io/v1":{"EndpointSlice":"MetadataOnly"},"discovery.k8s.io/v1beta1":{"EndpointSlice":"MetadataOnly"},"events.k8s.io/v1":{"Event":"MetadataOnly"},"events.k8s.io/v1beta1":{"Event":"MetadataOnly"},"extensions/v1beta1":{"Ingress":"MetadataOnly"},"flowcontrol.apiserver.k8s.io/v1beta1":{"FlowSchema":"MetadataOnly","PriorityLevelConfiguration":"MetadataOnly"},"kustomize.config.k8s.io/v1beta1":{"Kustomization":"kustomize.v1beta1.Kustomization"},"networking.k8s.io/v1":{"Ingress":"MetadataOnly","IngressClass":"MetadataOnly","NetworkPolicy":"MetadataOnly"},"networking.k8s.io/v1beta1":{"Ingress":"MetadataOnly","IngressClass":"MetadataOnly"},"node.k8s.io/v1":{"RuntimeClass":"MetadataOnly"},"node.k8s.io/v1beta1":{"RuntimeClass":"MetadataOnly"},"policy/v1":{"PodDisruptionBudget":"policy.v1.PodDisruptionBudget"},"policy/v1beta1":{"Eviction":"MetadataOnly","PodDisruptionBudget":"policy.v1beta1.PodDisruptionBudget","PodSecurityPolicy":"MetadataOnly"},"rbac.authorization.k8s.io/v1":{"ClusterRole":"MetadataOnly","ClusterRoleBinding":"MetadataOnly","Role":"MetadataOnly","RoleBinding":"MetadataOnly"},"rbac.authorization.k8s.io/v1beta1":{"ClusterRole":"MetadataOnly","ClusterRoleBinding":"MetadataOnly","Role":"MetadataOnly","RoleBinding":"MetadataOnly"},"scheduling.k8s.io/v1":{"PriorityClass":"MetadataOnly"},"scheduling.k8s.io/v1beta1":{"PriorityClass":"MetadataOnly"},"storage.k8s.io/v1":{"CSIDriver":"MetadataOnly","CSINode":"storage.v1.CSINode","StorageClass":"MetadataOnly","VolumeAttachment":"MetadataOnly"},"storage.k8s.io/v1beta1":{"CSIDriver":"MetadataOnly","CSINode":"storage.v1beta1.CSINode","CSIStorageCapacity":"MetadataOnly","StorageClass":"MetadataOnly","VolumeAttachment":"MetadataOnly"},"v1":{"Binding":"MetadataOnly","ComponentStatus":"core.v1.ComponentStatus","ConfigMap":"MetadataOnly","Endpoints":"MetadataOnly","Event":"MetadataOnly","LimitRange":"MetadataOnly","Namespace":"core.v1.Namespace","Node":"core.v1.Node","PersistentVolume":"MetadataOnly","PersistentVolumeClaim":"core.v1.PersistentVolumeClaim","Pod":"core.v1.Pod","PodTemplate":"core.v1.PodTemplate","ReplicationController":"core.v1.ReplicationController","ResourceQuota":"MetadataOnly","Secret":"MetadataOnly","Service":"core.v1.Service","ServiceAccount":"core.v1.ServiceAccount"}},"g":{"MetadataOnly":{"metadata":{"type":"meta.v1.ObjectMeta"}},"admissionregistration.v1.MutatingWebhookConfiguration":{"metadata":{"type":"meta.v1.ObjectMeta"},"webhooks":{"keys":["name"]}},"admissionregistration.v1.ValidatingWebhookConfiguration":{"metadata":{"type":"meta.v1.ObjectMeta"},"webhooks":{"keys":["name"]}},"admissionregistration.v1beta1.MutatingWebhookConfiguration":{"metadata":{"type":"meta.v1.ObjectMeta"},"webhooks":{"keys":["name"]}},"admissionregistration.v1beta1.ValidatingWebhookConfiguration":{"metadata":{"type":"meta.v1.ObjectMeta"},"webhooks":{"keys":["name"]}},"apiregistration.v1.APIService":{"metadata":{"type":"meta.v1.ObjectMeta"},"status":{"type":"apiregistration.v1.APIServiceStatus"}},"apiregistration.v1.APIServiceStatus":{"conditions":{"keys":["type"]}},"apiregistration.v1beta1.APIService":{"metadata":{"type":"meta.v1.ObjectMeta"},"status":{"type":"apiregistration.v1beta1.APIServiceStatus"}},"apiregistration.v1beta1.APIServiceStatus":{"conditions":{"keys":["type"]}},"apps.v1.DaemonSet":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"apps.v1.DaemonSetSpec"},"status":{"type":"apps.v1.DaemonSetStatus"}},"apps.v1.DaemonSetSpec":{"template":{"type":"core.v1.PodTemplateSpec"}},"apps.v1.DaemonSetStatus":{"conditions":{"keys":["type"]}},"apps.v1.Deployment":{"status":{"type":"apps.v1.DeploymentStatus"},"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"apps.v1.DeploymentSpec"}},"apps.v1.DeploymentSpec":{"template":{"type":"core.v1.PodTemplateSpec"}},"apps.v1.DeploymentStatus":{"conditions":{"keys":["type"]}},"apps.v1.ReplicaSet":{"spec":{"type":"apps.v1.ReplicaSetSpec"},"status":{"type":"apps.v1.ReplicaSetStatus"},"metadata":{"type":"meta.v1.ObjectMeta"}},"apps.v1.ReplicaSetSpec":{"template":{"type":"core.v1.PodTemplateSpec"}},"apps.v1.ReplicaSetStatus":{"conditions":{"keys":["type"]}},"apps.v1.StatefulSet":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"apps.v1.StatefulSetSpec"},"status":{"type":"apps.v1.StatefulSetStatus"}},"apps.v1.StatefulSetSpec":{"template":{"type":"core.v1.PodTemplateSpec"}},"apps.v1.StatefulSetStatus":{"conditions":{"keys":["type"]}},"batch.v1.CronJob":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"batch.v1.CronJobSpec"}},"batch.v1.CronJobSpec":{"jobTemplate":{"type":"batch.v1.JobTemplateSpec"}},"batch.v1.Job":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"batch.v1.JobSpec"},"status":{"type":"batch.v1.JobStatus"}},"batch.v1.JobSpec":{"template":{"type":"core.v1.PodTemplateSpec"}},"batch.v1.JobStatus":{"conditions":{"keys":["type"]}},"batch.v1.JobTemplateSpec":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"batch.v1.JobSpec"}},"batch.v1beta1.CronJob":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"batch.v1beta1.CronJobSpec"}},"batch.v1beta1.CronJobSpec":{"jobTemplate":{"type":"batch.v1beta1.JobTemplateSpec"}},"batch.v1beta1.JobTemplateSpec":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"batch.v1.JobSpec"}},"core.v1.ComponentStatus":{"conditions":{"keys":["type"]},"metadata":{"type":"meta.v1.ObjectMeta"}},"core.v1.Container":{"volumeMounts":{"keys":["mountPath"]},"volumeDevices":{"keys":["devicePath"]},"env":{"keys":["name"]},"ports":{"keys":["containerPort","protocol"]}},"core.v1.EphemeralContainer":{"volumeDevices":{"keys":["devicePath"]},"volumeMounts":{"keys":["mountPath"]},"env":{"keys":["name"]}},"core.v1.EphemeralVolumeSource":{"volumeClaimTemplate":{"type":"MetadataOnly"}},"core.v1.Namespace":{"status":{"type":"core.v1.NamespaceStatus"},"metadata":{"type":"meta.v1.ObjectMeta"}},"core.v1.NamespaceStatus":{"conditions":{"keys":["type"]}},"core.v1.Node":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"core.v1.NodeSpec"},"status":{"type":"core.v1.NodeStatus"}},"core.v1.NodeSpec":{"podCIDRs":{"keys":[]}},"core.v1.NodeStatus":{"conditions":{"keys":["type"]},"addresses":{"keys":["type"]}},"core.v1.PersistentVolumeClaim":{"metadata":{"type":"meta.v1.ObjectMeta"},"status":{"type":"core.v1.PersistentVolumeClaimStatus"}},"core.v1.PersistentVolumeClaimStatus":{"conditions":{"keys":["type"]}},"core.v1.Pod":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"core.v1.PodSpec"},"status":{"type":"core.v1.PodStatus"}},"core.v1.PodSpec":{"ephemeralContainers":{"type":"core.v1.EphemeralContainer","keys":["name"]},"initContainers":{"type":"core.v1.Container","keys":["name"]},"hostAliases":{"keys":["ip"]},"imagePullSecrets":{"keys":["name"]},"topologySpreadConstraints":{"keys":["topologyKey","whenUnsatisfiable"]},"volumes":{"type":"core.v1.Volume","keys":["name"]},"containers":{"type":"core.v1.Container","keys":["name"]}},"core.v1.PodStatus":{"conditions":{"keys":["type"]},"podIPs":{"keys":["ip"]}},"core.v1.PodTemplate":{"metadata":{"type":"meta.v1.ObjectMeta"},"template":{"type":"core.v1.PodTemplateSpec"}},"core.v1.PodTemplateSpec":{"spec":{"type":"core.v1.PodSpec"},"metadata":{"type":"meta.v1.ObjectMeta"}},"core.v1.ReplicationController":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"core.v1.ReplicationControllerSpec"},"status":{"type":"core.v1.ReplicationControllerStatus"}},"core.v1.ReplicationControllerSpec":{"template":{"type":"core.v1.PodTemplateSpec"}},"core.v1.ReplicationControllerStatus":{"conditions":{"keys":["type"]}},"core.v1.Service":{"status":{"type":"core.v1.ServiceStatus"},"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"core.v1.ServiceSpec"}},"core.v1.ServiceAccount":{"metadata":{"type":"meta.v1.ObjectMeta"},"secrets":{"keys":["name"]}},"core.v1.ServiceSpec":{"ports":{"keys":["port","protocol"]}},"core.v1.ServiceStatus":{"conditions":{"keys":["type"]}},"core.v1.Volume":{"ephemeral":{"type":"core.v1.EphemeralVolumeSource"}},"kustomize.v1beta1.Kustomization":{"configMapGenerator":{"keys":["name"]},"secretGenerator":{"keys":["name"]}},"meta.v1.ObjectMeta":{"finalizers":{"keys":[]},"ownerReferences":{"keys":["uid"]}},"policy.v1.PodDisruptionBudget":{"metadata":{"type":"meta.v1.ObjectMeta"},"status":{"type":"policy.v1.PodDisruptionBudgetStatus"}},"policy.v1.PodDisruptionBudgetStatus":{"conditions":{"keys":["type"]}},"policy.v1beta1.PodDisruptionBudget":{"metadata":{"type":"meta.v1.ObjectMeta"},"status":{"type":"policy.v1beta1.PodDisruptionBudgetStatus"}},"policy.v1beta1.PodDisruptionBudgetStatus":{"conditions":{"keys":["type"]}},"storage.v1.CSINode":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"storage.v1.CSINodeSpec"}},"storage.v1.CSINodeSpec":{"drivers":{"keys":["name"]}},"storage.v1beta1.CSINode":{"metadata":{"type":"meta.v1.ObjectMeta"},"spec":{"type":"storage.v1beta1.CSINodeSpec"}},"storage.v1beta1.CSINodeSpec":{"drivers":{"keys":["name"]}}}}');
;// CONCATENATED MODULE: ./src/kube/patch/merge-schema.ts

const KINDS = merge_keys_namespaceObject.E;
const TYPES = merge_keys_namespaceObject.g;
function row(rows, name) {
    return Object.hasOwn(rows, name) ? Object.entries(rows[name] ?? {}) : [];
}
class BuiltinSchema {
    constructor(type = '', keys = undefined) {
        this.type = type;
        this.keys = keys;
        this.fields = undefined;
    }
    field(name) {
        this.fields ??= new Map(row(TYPES, this.type).map(([key, { type, keys }]) => [key, new BuiltinSchema(type, keys)]));
        return this.fields.get(name);
    }
}
const byApiVersion = new Map();
/** kustomize and Kyverno know the kinds of Kubernetes 1.21, by their exact apiVersion. */
const builtinSchema = (apiVersion, kind) => {
    let kinds = byApiVersion.get(apiVersion);
    if (!kinds) {
        kinds = new Map(row(KINDS, apiVersion).map(([name, type]) => [name, new BuiltinSchema(type)]));
        byApiVersion.set(apiVersion, kinds);
    }
    return kinds.get(kind);
};
/** A type by its OpenAPI name, such as `io.k8s.api.core.v1.Container`. */
function builtinDefinition(name) {
    const type = name.split('.').slice(-3).join('.');
    return Object.hasOwn(TYPES, type) ? new BuiltinSchema(type) : undefined;
}


/***/ }),

/***/ 6417:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ PatchError)
/* harmony export */ });
/** A patch cannot be applied. The message names paths and never quotes a value. */
class PatchError extends Error {
    constructor(message, 
    /** The part of the patch at fault. */
    origin, 
    /** Whether the patch is sound, but its result would be too large or too deep. */
    exceedsLimit = false) {
        super(message);
        this.origin = origin;
        this.exceedsLimit = exceedsLimit;
    }
}


/***/ }),

/***/ 7743:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ inStyleOf),
  X: () => (/* binding */ strategicMerge)
});

// EXTERNAL MODULE: ./src/model/json.ts
var json = __webpack_require__(7979);
// EXTERNAL MODULE: ./src/model/node.ts
var model_node = __webpack_require__(2909);
// EXTERNAL MODULE: ./src/yaml/write-folded.ts
var write_folded = __webpack_require__(9887);
// EXTERNAL MODULE: ./src/model/group-by.ts
var group_by = __webpack_require__(1354);
;// CONCATENATED MODULE: ./src/kube/patch/merge-lists.ts


function textOf(node) {
    return node?.kind === 'scalar' && node.value !== null ? node.text : '';
}
function isBlank(item) {
    return item.kind === 'map' ? item.entries.size === 0 : item.kind === 'scalar' && item.value === null;
}
/** Merges two lists whose items are identified by `keys`, in the order and with the losses that kustomize has. */
function mergeItems(target, patch, keys, mergeItem) {
    const stated = keys.filter((key) => [target, patch].some((items) => items.some((item) => textOf((0,model_node/* childOf */.GG)(item, key)))));
    const [primary = keys[0], secondary] = stated;
    if (primary === undefined)
        return mergeByKey(target, patch, textOf, (own, patched) => own ?? patched);
    if (secondary !== undefined)
        return mergeByTwoKeys(target, patch, primary, secondary, mergeItem);
    // A key that is there but blank still identifies its item.
    const identify = (item) => ((0,model_node/* childOf */.GG)(item, primary) ? `=${textOf((0,model_node/* childOf */.GG)(item, primary))}` : '');
    return mergeByKey(target, patch, identify, mergeItem);
}
/** The patch's items come first. Of items that share a key, the target's last one stays, unpatched. */
function mergeByKey(target, patch, identify, mergeItem) {
    const keyless = target.findLast((item) => identify(item) === '' && !isBlank(item));
    if (keyless)
        return [keyless];
    const own = (0,group_by/* groupBy */.$)(target, identify);
    const patched = (0,group_by/* groupBy */.$)(patch, identify);
    const merged = [];
    for (const id of new Set([...patched.keys(), ...own.keys()])) {
        // An item without its key matches, and so removes, every item of the target that is not yet merged.
        if (id === '')
            own.clear();
        else {
            const [first, ...repeats] = own.get(id) ?? [];
            const item = mergeItem(first, patched.get(id)?.[0]);
            if (item)
                merged.push(patched.has('') ? item : (repeats.at(-1) ?? item));
        }
    }
    return merged;
}
/** New items come first, and the target's keep their order. Sides that differ in stating `secondary` do not merge. */
function mergeByTwoKeys(target, patch, primary, secondary, mergeItem) {
    const major = (item) => textOf((0,model_node/* childOf */.GG)(item, primary));
    const minor = (item) => textOf((0,model_node/* childOf */.GG)(item, secondary));
    const identify = (item) => `${major(item)}\n${minor(item)}`;
    const fullyStated = new Set([...target, ...patch].filter(minor).map(major));
    const isShadowed = (item) => !minor(item) && fullyStated.has(major(item));
    const own = (0,group_by/* groupBy */.$)(target, identify);
    const patched = (0,group_by/* groupBy */.$)(patch, identify);
    const merged = [];
    for (const [id, [item]] of patched) {
        const added = item && !own.has(id) && !isShadowed(item) && mergeItem(undefined, item);
        if (added)
            merged.push(added);
    }
    const deleted = new Set();
    for (const item of target) {
        const id = identify(item);
        if (isBlank(item) || deleted.has(id))
            continue;
        const result = own.get(id)?.[0] === item && !isShadowed(item) ? mergeItem(item, patched.get(id)?.[0]) : item;
        if (result || !minor(item))
            merged.push(result ?? (item.kind === 'map' ? item.without('$patch') : item));
        else
            deleted.add(id);
    }
    // An item displaces the earlier ones that it matches, and one that leaves out `secondary` matches them all.
    const later = new Set();
    const survives = (item) => {
        const displaced = later.has(identify(item)) || later.has(`${major(item)}\n`);
        later.add(identify(item));
        return !displaced;
    };
    return merged.reverse().filter(survives).reverse();
}

// EXTERNAL MODULE: ./src/kube/patch/merge-schema.ts + 1 modules
var merge_schema = __webpack_require__(5470);
// EXTERNAL MODULE: ./src/kube/patch/patch-error.ts
var patch_error = __webpack_require__(6417);
;// CONCATENATED MODULE: ./src/kube/patch/strategic-merge.ts






const DIRECTIVE = '$patch';
/**
 * Applies a strategic merge patch as kustomize does; undefined when the patch deletes the target. A map or list that
 * is merged into keeps its origin, and so does a merge key.
 */
function strategicMerge(target, patch, options = {}) {
    return new Merge(options).maps(target, patch, undefined);
}
/** A scalar that overwrites another takes over its quotes, which turn a number or a boolean into a string. */
function inStyleOf(old, next) {
    if (old.style === next.style)
        return next;
    const { text, origin, textLine } = next;
    if (old.style === 'plain' && next.tag !== 'str')
        return new model_node/* ScalarNode */.p(next.value, origin, next.tag, text);
    return new model_node/* ScalarNode */.p(old.style === 'folded' ? (0,write_folded/* afterRefolding */.v)(text) : text, origin, 'str', text, old.style, textLine);
}
function isNull(node) {
    return node?.kind === 'scalar' && node.value === null;
}
function directiveOf(node) {
    const directive = (0,model_node/* childOf */.GG)(node, DIRECTIVE);
    if (!directive)
        return 'merge';
    const { value } = directive;
    if (value === 'merge' || value === 'replace' || value === 'delete')
        return value;
    throw new patch_error/* PatchError */.D(`${DIRECTIVE} must be merge, replace or delete`, directive.origin);
}
/** Walks the whole target, not only what the patch names: bare nulls and repeated keys go from everywhere. */
class Merge {
    constructor(options) {
        this.options = options;
        this.path = [];
    }
    maps(target, patch, given) {
        const directive = directiveOf(patch);
        if (directive === 'delete')
            return undefined;
        const changes = patch?.without(DIRECTIVE);
        const own = directive === 'replace' ? undefined : target;
        const base = own ?? changes;
        if (!base)
            return undefined;
        const schema = given ?? this.schemaOfObject(target) ?? this.schemaOfObject(patch);
        let entries;
        const mergeField = (key, old) => {
            const change = changes?.get(key);
            if (!change && old?.kind === 'scalar' && old.value !== null)
                return;
            this.path.push(key);
            const merged = this.values(own && old, change, schema?.field(key));
            this.path.pop();
            if (merged === old)
                return;
            entries ??= new Map(base.entries);
            if (merged)
                entries.set(key, merged);
            else
                entries.delete(key);
        };
        base.entries.forEach((old, key) => {
            mergeField(key, old);
        });
        if (own && changes)
            for (const key of changes.entries.keys())
                if (!own.entries.has(key))
                    mergeField(key);
        return entries ? new model_node/* MapNode */.pA(entries, base.origin) : base;
    }
    values(target, patch, given) {
        if (isNull(patch))
            return undefined;
        if (isNull(target))
            return patch ? this.values(undefined, patch, given) : target.text === '' ? undefined : target;
        if (target && patch && target.kind !== patch.kind) {
            const problem = `${(0,json/* describePath */.NH)(this.path)} is a ${patch.kind} in the patch, but a ${target.kind} in the resource`;
            throw new patch_error/* PatchError */.D(problem, patch.origin);
        }
        if (target?.kind === 'scalar')
            return patch?.kind === 'scalar' ? this.scalars(target, patch) : target;
        if (patch?.kind === 'scalar')
            return patch;
        const { schemaOfField } = this.options;
        const schema = (target && schemaOfField?.(target)) ?? (patch && schemaOfField?.(patch)) ?? given;
        if (target?.kind !== 'list' && patch?.kind !== 'list')
            return this.maps(target, patch, schema);
        return target?.kind === 'map' || patch?.kind === 'map' ? undefined : this.lists(target, patch, schema);
    }
    scalars(target, patch) {
        const impliesQuotes = this.options.stringsAreQuoted && target.tag === 'str' && patch.tag !== 'str';
        return impliesQuotes ? new model_node/* ScalarNode */.p(patch.text, patch.origin) : inStyleOf(target, patch);
    }
    lists(target, patch, schema) {
        const keys = schema?.keys;
        if (!keys)
            return patch ?? target;
        // Only an item that holds nothing else speaks for the list, and only when the target has that list.
        const marked = target && patch?.items.find((item) => (0,model_node/* childOf */.GG)(item, DIRECTIVE));
        const marker = marked?.kind === 'map' && marked.entries.size === 1 ? marked : undefined;
        const directive = directiveOf(marker);
        const base = directive === 'replace' ? patch : (target ?? patch);
        if (!base || directive === 'delete')
            return undefined;
        const changes = patch?.items.filter((item) => item !== marker) ?? [];
        const items = mergeItems(base === target ? target.items : changes, changes, keys, (own, patched) => this.items(base === target ? own : undefined, patched, schema, keys));
        const isSame = items.length === base.items.length && items.every((item, index) => item === base.items[index]);
        return isSame ? base : new model_node/* ListNode */.v5(items, base.origin);
    }
    items(target, patch, schema, keys) {
        // kustomize builds the replacement of an item, and then puts the old item back over it.
        if (target && directiveOf(patch) === 'replace')
            return target;
        let changes = patch;
        for (const key of keys) {
            if (changes?.kind === 'map' && (0,model_node/* childOf */.GG)(target, key)?.value === changes.get(key)?.value)
                changes = changes.without(key);
        }
        return this.values(target, changes, schema);
    }
    /** An object nested in a custom resource is merged by the schema of its own kind. */
    schemaOfObject(object) {
        const kind = object?.get('kind');
        const apiVersion = kind && object?.get('apiVersion');
        if (kind?.kind !== 'scalar' || apiVersion?.kind !== 'scalar')
            return undefined;
        return (this.options.schemaOf ?? merge_schema/* builtinSchema */.L)(apiVersion.text, kind.text);
    }
}


/***/ }),

/***/ 9887:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ afterRefolding)
/* harmony export */ });
/* harmony import */ var _write_string_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8040);

const isIndented = (line) => line.startsWith(' ') || line.startsWith('\t');
/**
 * What a folded (`>`) string becomes when Go's YAML library writes it and reads it back, as kustomize does with every
 * resource. The library decides by the first line alone whether line breaks need doubling, which adds a blank line
 * before each indented one, or else joins lines.
 */
function afterRefolding(text) {
    if (!text.includes('\n') || (0,_write_string_js__WEBPACK_IMPORTED_MODULE_0__/* .styleFor */ .j9)(text.replaceAll('\t', 'x')) !== 'literal')
        return text;
    // Lines at even positions, and the runs of line breaks between them at odd ones.
    const parts = text.split(/(\n+)/);
    const doublesBreaks = !isIndented(parts[0] || (parts[2] ?? ''));
    return parts
        .map((part, index) => {
        const [before, after = ''] = [parts[index - 1], parts[index + 1]];
        if (index % 2 === 0 || !before || isIndented(before))
            return part;
        if (after === '')
            return doublesBreaks && part.length > 1 ? `${part}\n` : part;
        if (isIndented(after))
            return doublesBreaks ? `${part}\n` : part;
        return doublesBreaks ? part : part.slice(1) || ' ';
    })
        .join('');
}


/***/ }),

/***/ 8040:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ fitsOnKeyLine),
/* harmony export */   TE: () => (/* binding */ writeKey),
/* harmony export */   UD: () => (/* binding */ readsAsOtherType),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   j9: () => (/* binding */ styleFor),
/* harmony export */   pS: () => (/* binding */ writeString)
/* harmony export */ });
/* harmony import */ var _scalars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3922);

/** A line is broken at the first space past this column. */
const WIDTH = 80;
const MAX_KEY_BYTES = 128;
const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const LINE_BREAK = /[\n\r\x85\u2028\u2029]/;
const SPACE_THEN_BREAK = / [\n\u2028\u2029]/;
const SYNTAX = /^(?:---|\.\.\.|[ #,[\]{}&*!|>'"%@`]|[-?](?: |$))|:(?: |$)| #| $/;
const SEXAGESIMAL = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
const NEEDS_ESCAPE = /[^\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]|["\\\u2028\u2029]/gu;
const ESCAPES = new Map(Object.entries({
    '\0': '0',
    '\x07': 'a',
    '\b': 'b',
    '\t': 't',
    '\n': 'n',
    '\v': 'v',
    '\f': 'f',
    '\r': 'r',
    '\x1b': 'e',
    '"': '"',
    '\\': '\\',
    '\x85': 'N',
    '\xa0': '_',
    '\u2028': 'L',
    '\u2029': 'P',
}));
/** Whether the text, unquoted, would be read as something other than a string in YAML 1.1 or 1.2. */
function readsAsOtherType(text) {
    return (0,_scalars_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePlain */ .R)(text, 'kubectl').tag !== 'str' || (0,_scalars_js__WEBPACK_IMPORTED_MODULE_0__/* .resolvePlain */ .R)(text, 'kustomize').tag !== 'str';
}
/** The style that Go's YAML library picks for a string. */
function styleFor(text) {
    if (UNPRINTABLE.test(text) || SPACE_THEN_BREAK.test(text))
        return 'double';
    if (text.includes('\n'))
        return text.endsWith(' ') ? 'double' : 'literal';
    if (LINE_BREAK.test(text) || readsAsOtherType(text) || SEXAGESIMAL.test(text))
        return 'double';
    return SYNTAX.test(text) ? 'single' : 'plain';
}
function fitsOnKeyLine(key) {
    return !LINE_BREAK.test(key) && (key.length * 3 <= MAX_KEY_BYTES || Buffer.byteLength(key) <= MAX_KEY_BYTES);
}
function writeKey(key) {
    return quote(key, styleFor(key));
}
/** A string that starts at `column` and whose further lines start at `indent`, up to and with its last line break. */
function writeString(text, column, indent) {
    const style = styleFor(text);
    if (style === 'literal')
        return literalBlock(text, indent);
    const quoted = quote(text, style);
    return `${column + quoted.length > WIDTH ? fold(quoted, style, column, indent) : quoted}\n`;
}
/** On one line; a block style counts as double quotes. */
function quote(text, style) {
    if (style === 'plain')
        return text;
    if (style === 'single')
        return `'${text.replaceAll("'", "''")}'`;
    // After a leading byte order mark, Go escapes every character.
    return `"${text.replace(text.startsWith('\ufeff') ? /./gsu : NEEDS_ESCAPE, escapeCharacter)}"`;
}
function escapeCharacter(character) {
    const short = ESCAPES.get(character);
    if (short !== undefined)
        return `\\${short}`;
    const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    if (hex.length <= 2)
        return `\\x${hex.padStart(2, '0')}`;
    return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}
function fold(quoted, style, column, indent) {
    const edge = style === 'plain' ? 0 : 1;
    let folded = '';
    let lineStart = 0;
    let startColumn = column;
    for (let at = quoted.indexOf(' '); at >= 0; at = quoted.indexOf(' ', at + 1)) {
        const isInside = at > edge && at < quoted.length - 1 - edge;
        if (!isInside || startColumn + at - lineStart <= WIDTH || quoted[at - 1] === ' ')
            continue;
        // Only double quotes can protect a space at the start of a line.
        const guard = quoted[at + 1] === ' ' ? '\\' : '';
        if (guard && style !== 'double')
            continue;
        folded += `${quoted.slice(lineStart, at)}\n${' '.repeat(indent)}${guard}`;
        lineStart = at + 1;
        startColumn = indent + guard.length;
    }
    return folded + quoted.slice(lineStart);
}
function literalBlock(text, indent) {
    const indentHint = /^[ \n]/.test(text) ? '2' : '';
    const endsLine = text.endsWith('\n');
    const chomping = !endsLine ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
    const margin = ' '.repeat(indent);
    return `|${indentHint}${chomping}\n${text.replace(/^(?=.)/gm, margin)}${endsLine ? '' : '\n'}`;
}


/***/ })

};
