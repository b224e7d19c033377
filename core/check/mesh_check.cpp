#include "core/check/mesh_check.h"

#include "core/check/mesh_rules.h"

namespace ashlar {

std::vector<Finding> checkMesh(const Plan& plan, const Model& model) {
  std::vector<Finding> findings;
  const Tracer tracer(model);
  checkWhatRaysSee(plan, model, tracer, findings);
  checkBuriedShare(plan, model, tracer, findings);
  checkPrototypes(plan, model, findings);
  checkFloating(plan, model, findings);
  for (Finding& finding : findings) finding.region = {finding.region.plan.snapped(), finding.region.y.snapped()};
  std::ranges::sort(findings, {}, [](const Finding& finding) { return std::tie(finding.rule, finding.message); });
  return findings;
}

void addMeshFindings(Plan& plan, const Model& model) {
  std::ranges::move(checkMesh(plan, model), std::back_inserter(plan.findings));
}

}  // namespace ashlar
