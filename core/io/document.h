#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <variant>

#include "core/plan/plan.h"

namespace ashlar {

/// What a user works on: settings as requested, or a plan that is taken as it stands.
using Document = std::variant<Settings, Plan>;

/// Reads settings, a plan (Ashlar's or the peer's) or an archetype from JSON. Settings are laid over `base`, and an
/// archetype is added to it.
Document readDocument(std::string_view text, Settings base = {});

/// The same from a file, which may also be a PNG or GLB that Ashlar wrote. Throws InputError naming the file.
Document openDocument(const std::filesystem::path& path, Settings base = {});

/// The format that a readable JSON file is in. Nothing for a picture, a model or the peer's plan.
std::optional<std::string> formatOfFile(const std::filesystem::path& path);

/// As requested, or as a plan has them.
const Settings& settingsOf(const Document& document);

/// The JSON that pictures and models carry, and that `readDocument` reads back.
std::string documentText(const Document& document);

/// The document's plan, generated or copied, with its findings.
Plan checkedPlanOf(const Document& document);

}  // namespace ashlar
