#pragma once

#include "core/mesh/model.h"

namespace ashlar {

/// Judges the finished mesh, mostly by tracing rays at it from outside, and traces each fault to its placement.
/// The rays are the same every time. It takes some tenths of a second, so it is not part of `checkPlan`.
///
/// The rules are mesh-leak, mesh-back-face, mesh-coplanar, mesh-buried, mesh-degenerate, mesh-overhang and
/// mesh-floating.
std::vector<Finding> checkMesh(const Plan& plan, const Model& model);

/// Compiles the plan, and adds what `checkMesh` finds to its findings.
void addMeshFindings(Plan& plan, Lod lod = Lod::Full);

}  // namespace ashlar
