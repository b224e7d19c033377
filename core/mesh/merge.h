#pragma once

#include "core/mesh/model.h"

namespace ashlar {

/// Copies every instance into world space, as one indexed mesh for each slot. Reuses the memory of `merged`.
/// The result is the same on any number of threads.
void merge(const Model& model, SlotMeshes& merged);

}  // namespace ashlar
