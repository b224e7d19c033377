#pragma once

#include "core/mesh/model.h"

namespace ashlar {

/// Judges the finished mesh, mostly by tracing rays at it from outside, and traces each fault to its placement.
/// The rays are the same every time. It takes some tenths of a second, so it is not part of `checkPlan`.
///
/// `meshInvariants()` lists its rules.
std::vector<Finding> checkMesh(const Plan& plan, const Model& model);

/// Adds what `checkMesh` finds to the plan's findings.
void addMeshFindings(Plan& plan, const Model& model);

}  // namespace ashlar
