#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/json.h"
#include "core/settings/settings.h"

namespace ashlar {

inline constexpr std::string_view kArchetypeFormat = "ashlar-archetype";

/// The built-in archetypes, then the user's own. The names live as long as `settings`.
std::vector<std::string_view> archetypeNames(const Settings& settings);

/// The archetype that the settings name. One of the user's own hides a built-in one of the same name.
const Archetype& archetypeOf(const Settings& settings);

/// That archetype's JSON, and then its ancestors'. The documents go into `parsed`.
std::vector<JsonView> lineageOf(const Settings& settings, std::deque<JsonDocument>& parsed);

/// Adds archetypes by name. Each may inherit from another of them, from one already there, or from a built-in one.
void addArchetypes(Settings& settings, const std::vector<std::pair<std::string_view, JsonView>>& named);

/// Adds the archetype in an archetype file, and selects it.
void useArchetypeFile(Settings& settings, JsonView file);

}  // namespace ashlar
