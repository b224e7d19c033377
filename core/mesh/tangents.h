#pragma once

#include <glm/vec4.hpp>

#include "core/mesh/merge.h"

namespace ashlar {

/// One for each of the job's vertices: along the texture's u, with glTF's sign.
void copyTangents(const MergeJob& job, const Model& model, std::span<glm::vec4> to);

}  // namespace ashlar
