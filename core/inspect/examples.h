#pragma once

#include <span>
#include <string_view>

#include "core/mesh/model.h"

namespace ashlar {

using MeshDamage = void (*)(Model&);

/// A classic way for a generator to go wrong. It damages a sound plan or mesh afterwards, and the ordinary checks
/// must find it.
struct Example {
  std::string_view name;
  std::string_view symptom;
  std::string_view rule;      ///< that catches it
  std::string_view settings;  ///< of the sound building, as JSON
  void (*damagePlan)(Plan&);
  MeshDamage damageMesh = nullptr;

  /// With no findings yet.
  [[nodiscard]] Plan plan() const;
};

std::span<const Example> examples();

}  // namespace ashlar
