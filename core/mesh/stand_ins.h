#pragma once

#include "core/kit/module.h"

// Builders for what stands in for a part of the building, or beside it.
namespace ashlar {

/// A plain box, for showing the mass alone.
const Module& blockModule();

/// At the lowest detail: a stone box for what is stout, and a pyramid for what is slender.
const Module& shaftModule();
const Module& spireModule();

/// A person, for scale.
const Module& personModule();

/// A marked box, in place of a module that has no builder.
const Module& placeholderModule();

}  // namespace ashlar
