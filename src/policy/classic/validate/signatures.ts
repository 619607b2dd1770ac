import { imageInfoOf } from '../../../kube/image-reference.js';
import { wildcardMatches } from '../../../kube/wildcard.js';
import { field, type JsonObject, listAt, stringAt, stringsAt } from '../../../model/json.js';
import { ruleError, unknown } from '../fault.js';
import { NOTHING, skipped } from '../finding.js';
import { followsCli } from '../subject.js';
import { imagesIn } from '../variables/images.js';
import { compileTemplate } from '../variables/template.js';
import type { Check } from './check.js';

/** Signatures live in registries, so all that can be told here is whether any image would need one. */
export function compileVerifyImages(rule: JsonObject): Check {
  const entries = listAt(rule, 'verifyImages').map((entry) => ({
    covered: compileTemplate([...listAt(entry, 'imageReferences'), stringAt(entry, 'image') ?? null]),
    exempt: stringsAt(entry, 'skipImageReferences'),
  }));
  return (bindings) => {
    const { object, request } = bindings.subject;
    if (request.operation === 'DELETE') return NOTHING;
    const images = imagesIn(object, field(rule, 'imageExtractors')).map(({ reference }) => {
      const info = imageInfoOf(reference);
      if (!info) throw ruleError(`"${reference}" is not a valid image reference.`);
      return info.reference;
    });
    const covered = images.filter((image) => {
      const matches = (pattern: string) => wildcardMatches(pattern, image);
      return entries.some(
        (entry) => stringsAt(entry.covered.fill(bindings)).some(matches) && !entry.exempt.some(matches),
      );
    });
    if (covered.length === 0)
      return followsCli(bindings.subject) ? NOTHING : skipped('No image matches imageReferences.');
    throw unknown(
      `Verifying ${[...new Set(covered)].join(', ')} needs the image registry. Check it with cosign or notation.`,
    );
  };
}

export const verifyManifest: Check = () => {
  throw unknown("A manifest's signature is not verified here. Check it with kubectl sigstore verify.");
};
