#pragma once

#include <span>

#include "core/archetype/archetype.h"
#include "core/io/json.h"

namespace ashlar {

/// Reads an archetype from its own JSON followed by its ancestors'. Its rules come before those it inherits, except
/// that a rule with an inherited rule's name takes that rule's place.
Archetype readArchetype(std::span<const JsonView> lineage);

}  // namespace ashlar
