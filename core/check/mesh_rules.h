#pragma once

#include <fmt/core.h>

#include "core/inspect/subject.h"
#include "core/mesh/tracer.h"

// The parts of `checkMesh`.
namespace ashlar {

void checkWhatRaysSee(const Plan& plan, const Model& model, const Tracer& tracer, std::vector<Finding>& findings);
void checkBuriedShare(const Plan& plan, const Model& model, const Tracer& tracer, std::vector<Finding>& findings);
void checkPrototypes(const Plan& plan, const Model& model, std::vector<Finding>& findings);
void checkFloating(const Plan& plan, const Model& model, std::vector<Finding>& findings);

}  // namespace ashlar
