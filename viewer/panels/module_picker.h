#pragma once

#include "core/archetype/archetype.h"
#include "viewer/app/session.h"

namespace ashlar {

/// A button that opens a sheet of the modules that the table takes. Returns the one that was clicked, if any.
const Module* pickModule(Session& session, const std::string& label, RuleTable table, std::string_view current);

}  // namespace ashlar
